"""Jobs wait their turn here, and are kept as the versions of their documents."""

import logging
import secrets
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock

import generator as rp
from generator.render import workers
from generator.web.making import Maker
from generator.web.messages import Errors, Message, errors_of
from generator.web.order import Order
from generator.web.results import Result
from generator.web.revising import Revision
from generator.web.uploads import Upload

DOCUMENTS = 20
VERSIONS = 30  # of one document
FAILURES = 8  # kept so that their forms and uploads can be shown again
WAITING = 4
_STOPPED = Message("Stopped, as you asked.", "note")
_OUR_FAULT = Message("rulepress has a fault of its own. The window that started it shows the details.")


class Busy(Exception):
    pass


class _Stopped(Exception):
    pass


@dataclass
class Ticket:
    """One job, from the form to its files. It has ended once it has a result or errors.

    `base` is the id of the job that was on screen, and `document` that of the first of its own line of versions.
    """

    id: str
    folder: Path
    order: Order
    document: str
    base: str = ""
    token: str = ""  # of the form that was sent
    time: str = field(default_factory=lambda: time.strftime("%H:%M"))
    errors: Errors = field(default_factory=dict)
    result: Result | None = None
    glimpse: Path | None = None
    progress: tuple[str, int, int] = ("Waiting its turn", 0, 0)
    is_stopped: bool = False

    @property
    def ended(self) -> bool:
        return bool(self.result or self.errors)

    def save(self) -> Upload | None:
        """As the job left it; or, if the job has failed, as it was opened."""
        if self.result and self.result.save:
            return self.result.save.read()
        opened = self.order.form.opened
        return opened.upload if opened else None

    def report(self, doing: str, done: int, total: int) -> None:
        if self.is_stopped:
            raise _Stopped
        self.progress = doing, done, total

    def show(self, glimpse: Path) -> None:
        self.glimpse = glimpse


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

    def take(self, plan: Revision, base: Ticket | None = None, token: str = "") -> Ticket:
        """A form that is sent twice, as by a double click, is one job."""
        name = secrets.token_hex(8)
        document = base.document if base and plan.continues else name
        ticket = Ticket(name, self._scratch / name, plan.order, document, base.id if base else "", token)
        ticket.errors = errors_of(plan.mistakes, plan.order, ticket.folder)
        with self._lock:
            unfinished = [each for each in self._tickets.values() if not each.ended]
            for each in unfinished:
                if token and (each.token, each.order.form.values) == (token, plan.order.form.values):
                    return each
            if len(unfinished) >= WAITING:
                raise Busy
            self._tickets[name] = ticket
            self._forget_the_oldest()
        if not ticket.errors:
            self._waiting.put(ticket)
        return ticket

    def stop(self, ticket: Ticket) -> None:
        """It has ended from now on, though its work lasts until that next reports its progress."""
        with self._lock:
            if not ticket.ended:
                ticket.is_stopped = True
                ticket.errors = {"": [_STOPPED]}

    def work(self) -> None:
        """Make jobs until `close`. In the main thread, Ctrl-C ends even a long layout at once."""
        while True:
            if self._jobs > 1:
                workers.warm_up(self._jobs)  # Stop ends them, so new ones get ready while nobody waits
            with suppress(Empty):  # on Windows only a wait with a timeout hears Ctrl-C
                ticket = self._waiting.get(timeout=0.5)
                if ticket is None:
                    return
                self._finish(ticket, self._make(ticket))

    def close(self) -> None:
        for ticket in self.tickets():
            self.stop(ticket)
        self._waiting.put(None)

    def _make(self, ticket: Ticket) -> Result | Errors:
        base = self.get(ticket.base)
        before = base.result if base and base.document == ticket.document else None
        try:
            ticket.report("Reading the rules", 0, 0)
            ticket.folder.mkdir()
            return Maker(ticket.order, ticket.folder, self._jobs, ticket.report, ticket.show, before).result()
        except _Stopped:
            return ticket.errors
        except rp.UserError as error:
            return errors_of([error], ticket.order, ticket.folder)
        except Exception:  # one job's fault must not end the others
            logging.getLogger(__name__).exception("a job failed")
            return {"": [_OUR_FAULT]}

    def _finish(self, ticket: Ticket, outcome: Result | Errors) -> None:
        with self._lock:
            if isinstance(outcome, Result) and not ticket.is_stopped:
                ticket.result = outcome
                self._forget_the_oldest()
                return
            shutil.rmtree(ticket.folder, ignore_errors=True)
            if not isinstance(outcome, Result) and not ticket.is_stopped:
                ticket.errors = outcome

    def _forget_the_oldest(self) -> None:
        for ticket in list(self._past_the_limits()):
            del self._tickets[ticket.id]
            shutil.rmtree(ticket.folder, ignore_errors=True)

    def _past_the_limits(self) -> Iterator[Ticket]:
        """Neither mistakes nor the versions of one document ever cost another document."""
        newest_first = list(reversed(self._tickets.values()))
        yield from [each for each in newest_first if each.errors][FAILURES:]
        documents: dict[str, list[Ticket]] = {}
        for each in newest_first:
            if each.result:
                documents.setdefault(each.document, []).append(each)
        for age, versions in enumerate(documents.values()):
            yield from versions[VERSIONS:] if age < DOCUMENTS else versions
