"""Several tasks at once, so that no core waits while one of them has only a single batch to lay out."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from generator import limits
from generator.products.records import Progress, counter

T = TypeVar("T")
_PATIENCE = 0.1  # seconds between reports of progress


class CalledOff(BaseException):
    """Ends a task from within its progress, since another has failed or the user has stopped them all."""


def together(tasks: Sequence[Callable[[Progress], T]], at_once: int, doing: str, progress: Progress | None) -> list[T]:
    """Their results, in order. With more than one `at_once`, the tasks must leave their layouts to workers."""
    limits.check_jobs(at_once)
    advance = counter(progress, doing, len(tasks))
    if at_once == 1:
        results = []
        for task in tasks:
            results.append(task(lambda *_: advance(0)))
            advance(1)
        return results
    stop = Event()

    def heed(*_: object) -> None:
        if stop.is_set():
            raise CalledOff

    threads = ThreadPoolExecutor(at_once)
    try:
        futures = [threads.submit(task, heed) for task in tasks]
        waiting = set(futures)
        while waiting:
            done, waiting = wait(waiting, _PATIENCE, FIRST_EXCEPTION)
            for future in done:
                future.result()
            advance(len(done))
        return [future.result() for future in futures]
    finally:
        stop.set()
        threads.shutdown(cancel_futures=True)
