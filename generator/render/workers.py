"""Batches laid out on several cores. Ctrl-C, or a worker's death, ends them all at once."""

import multiprocessing
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

from generator.errors import UserError
from generator.render.layout import Batch, Laid, lay_out

# A forked Pango can hang on its threads' locks, and spawn works on every system.
_CONTEXT = multiprocessing.get_context("spawn")


def _serve(pipe: Any) -> None:
    with suppress(EOFError, ConnectionError):  # the job has ended
        while True:
            batch = pipe.recv()
            try:
                pipe.send(lay_out(batch))
            except UserError as error:
                pipe.send(error)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Workers inherit this, so that only the parent answers Ctrl-C."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def lay_out_all(batches: Iterable[Batch], jobs: int) -> Iterator[tuple[int, Laid]]:
    """Each batch's number and result, as they finish."""
    if jobs <= 1:
        yield from enumerate(map(lay_out, batches))
        return
    workers: dict[Any, Any] = {}
    busy: dict[Any, int] = {}

    def finished() -> Iterator[tuple[int, Laid]]:
        ready: list[Any] = wait(list(busy))
        for pipe in ready:
            result = pipe.recv()
            if isinstance(result, UserError):
                raise result
            yield busy.pop(pipe), result

    try:
        for _ in range(jobs):
            ours, theirs = _CONTEXT.Pipe()
            workers[ours] = _CONTEXT.Process(target=_serve, args=(theirs,), daemon=True)
            with _interrupts_ignored():
                workers[ours].start()
            theirs.close()
        for number, batch in enumerate(batches):
            if len(busy) == jobs:
                yield from finished()
            idle = next(pipe for pipe in workers if pipe not in busy)
            idle.send(batch)
            busy[idle] = number
        while busy:
            yield from finished()
    except (EOFError, ConnectionError):
        remedy = "run the job again, with --jobs 1 if memory is short"
        raise UserError("a worker process died, so nothing was written", remedy) from None
    finally:
        for process in workers.values():
            if process.pid:
                process.kill()
                process.join()
