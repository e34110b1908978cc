"""Jobs wait their turn here, since WeasyPrint lays out one at a time, and the last few are kept."""

import logging
import secrets
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock

import generator as rp
from generator.web.form import Entered
from generator.web.order import Errors, Order
from generator.web.results import Result, produce

KEPT = 8
WAITING = 4


class Busy(Exception):
    pass


class _Stopped(Exception):
    pass


@dataclass
class Ticket:
    """One job, from the form to its files. It has ended once it has a result or errors."""

    id: str
    folder: Path
    entered: Entered
    order: Order
    errors: Errors = field(default_factory=dict)
    result: Result | None = None
    progress: tuple[str, int, int] = ("Waiting its turn", 0, 0)
    stopping: bool = False

    @property
    def ended(self) -> bool:
        return bool(self.result or self.errors)

    def report(self, doing: str, done: int, total: int) -> None:
        if self.stopping:
            raise _Stopped
        self.progress = doing, done, total


class JobQueue:
    def __init__(self, scratch: Path, jobs: int = 1) -> None:
        self._scratch = scratch
        self._jobs = jobs
        self._tickets: dict[str, Ticket] = {}
        self._waiting: SimpleQueue[Ticket | None] = SimpleQueue()
        self._lock = Lock()

    def get(self, name: str) -> Ticket | None:
        return self._tickets.get(name)

    def tickets(self) -> Sequence[Ticket]:
        """The oldest first."""
        with self._lock:
            return list(self._tickets.values())

    def take(self, entered: Entered, order: Order, errors: Errors) -> Ticket:
        """An order with `errors` is only kept, so that its form and uploads can be shown again."""
        name = secrets.token_hex(8)
        ticket = Ticket(name, self._scratch / name, entered, order, errors)
        with self._lock:
            ended = [each for each in self._tickets.values() if each.ended]
            if len(self._tickets) - len(ended) >= WAITING:
                raise Busy
            if len(self._tickets) >= KEPT:
                oldest = min(ended, key=lambda each: each.result is not None)  # mistakes go before finished work
                shutil.rmtree(self._tickets.pop(oldest.id).folder, ignore_errors=True)
            self._tickets[name] = ticket
        if not errors:
            self._waiting.put(ticket)
        return ticket

    def work(self) -> None:
        """Make jobs until `close`. In the main thread, Ctrl-C ends even a long layout at once."""
        while True:
            with suppress(Empty):  # on Windows only a wait with a timeout hears Ctrl-C
                if not (ticket := self._waiting.get(timeout=0.5)):
                    return
                self._make(ticket)

    def close(self) -> None:
        for ticket in self.tickets():
            ticket.stopping = True
        self._waiting.put(None)

    def _make(self, ticket: Ticket) -> None:
        try:
            ticket.report("Reading the rules", 0, 0)
            ticket.folder.mkdir()
            ticket.result = produce(ticket.order, ticket.folder, self._jobs, ticket.report)
            return
        except _Stopped:
            errors = {"": ["Stopped, as you asked."]}
        except rp.UserError as error:
            errors = ticket.order.errors(error, ticket.folder)
        except Exception:  # one job's fault must not end the others
            logging.getLogger(__name__).exception("a job failed")
            errors = {"": ["rulepress has a fault of its own. The window that started it shows the details."]}
        shutil.rmtree(ticket.folder, ignore_errors=True)
        ticket.errors = errors
