"""Batches laid out on several cores. Ctrl-C, or a worker's death, ends them all at once.

Workers are plain child processes, kept for later jobs. Unlike those of `multiprocessing` they neither fork, which can
hang Pango, nor import the user's script again.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from tempfile import TemporaryDirectory

from generator.errors import UserError
from generator.render import weasy
from generator.render.layout import Batch, Laid, lay_out
from generator.wording import Wording

_PATIENCE = 0.1  # seconds


class _Worker:
    def __init__(self) -> None:
        # WeasyPrint copies fonts to a temporary folder, which a killed process would leave behind.
        self.scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        # -P keeps the current folder, which may be a stranger's game, off the import path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "TMPDIR": self.scratch.name},
            # So that only the parent answers Ctrl-C: the first on POSIX, the second on Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def lay_out(self, batch: Batch) -> Laid:
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(batch, self.process.stdin)
            self.process.stdin.flush()
            result: Laid | UserError = pickle.load(self.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            remedy = Wording("run the job again, with {jobs} 1 if memory is short")
            raise UserError("a worker process died, so nothing was written", remedy) from None
        if isinstance(result, UserError):
            raise result
        return result

    def end(self) -> None:
        self.process.kill()
        with suppress(OSError):
            self.process.communicate()
        self.scratch.cleanup()


_idle: list[_Worker] = []


@atexit.register
def _end_idle() -> None:
    while _idle:
        _idle.pop().end()


def warm_up(workers: int) -> None:
    """Start workers now, so that they import WeasyPrint while this process reads the game and rolls."""
    while len(_idle) < workers:
        _idle.append(_Worker())


def serve() -> None:
    answers = sys.stdout.buffer
    sys.stdout = sys.stderr
    with suppress(UserError):  # the first batch will report a missing Pango
        weasy.warm_up()
    with suppress(EOFError, BrokenPipeError):  # the parent has ended
        while True:
            batch = pickle.load(sys.stdin.buffer)
            with weasy.collector_paused():  # answer first, and collect while the parent reads
                try:
                    pickle.dump(lay_out(batch), answers)
                except UserError as error:
                    pickle.dump(error, answers)
                answers.flush()
    os._exit(0)  # nothing is left to flush to


def lay_out_all(
    batches: Iterable[Batch], jobs: int, meanwhile: Callable[[], None] = lambda: None
) -> Generator[tuple[int, Laid], None, None]:
    """Each batch's number and result, as they finish. One job is done in this process.

    `meanwhile` is called often while the workers are busy, and ends them at once if it raises.
    """
    if jobs == 1:
        yield from enumerate(map(lay_out, batches))
        return
    busy: dict[Future[Laid], tuple[int, _Worker]] = {}

    def finished() -> Iterator[tuple[int, Laid]]:
        while not (done := wait(busy, _PATIENCE, FIRST_COMPLETED).done):
            meanwhile()
        for future in done:
            laid = future.result()
            number, worker = busy.pop(future)
            _idle.append(worker)
            yield number, laid

    with ThreadPoolExecutor(jobs) as threads:
        try:
            for number, batch in enumerate(batches):
                meanwhile()
                if len(busy) == jobs:
                    yield from finished()
                worker = _idle.pop() if _idle else _Worker()
                busy[threads.submit(worker.lay_out, batch)] = number, worker
            while busy:
                yield from finished()
        finally:
            for _, worker in busy.values():
                worker.process.kill()  # which ends its thread's wait
            wait(busy)
            for _, worker in busy.values():
                worker.end()
