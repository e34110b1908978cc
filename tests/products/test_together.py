from threading import Barrier

import pytest

from generator.products.together import together


def test_tasks_run_at_once_and_answer_in_order():
    both = Barrier(2)

    def task(answer):
        return lambda progress: (both.wait(60), answer)[1]

    assert together([task("a"), task("b")], 2, "Trying", None) == ["a", "b"]


@pytest.mark.parametrize("fault", [ValueError, KeyboardInterrupt])
def test_a_fault_in_one_ends_the_others(fault):
    def endless(progress):
        while True:
            progress("Waiting", 0, 1)

    def faulty(progress):
        raise fault

    with pytest.raises(fault):
        together([endless, faulty, endless], 2, "Trying", None)
