import pytest

import generator as rp
from generator.engine.units import restated
from tests.inn import written


@pytest.mark.parametrize(
    ("game", "theirs", "ours"),
    [
        ("boons", "Paralysed for 2d4 turns.", "Paralysed for 2d4 × 10 minutes."),
        ("boons", "Asleep for 3 Turns, then 1d4+1 turns", "Asleep for 30 minutes, then (1d4+1) × 10 minutes"),
        ("boons", "Heals 3 a time, each round, for 1-6 rounds", "Heals 3 a time, each turn, for 1-6 turns"),
        ("boons", "Lasts one turn; twice per turn", "Lasts 10 minutes; twice per 10 minutes"),
        ("boons", "A 30' cone, 5 ft. wide and 90 feet away", "A 10-pace cone, 2 paces wide and 30 paces away"),
        ("boons", "On a 20 turns to stone. Hard to turn. A round shield.", None),
        ("oldheads", "Sees 60’ in the dark, for 2 turns", "Sees 60 ft in the dark, for 2 turns"),
    ],
)
def test_measures_are_restated(game, theirs, ours):
    assert restated(theirs, rp.load_game(game).spec.foes.units) == (ours or theirs)


def test_only_another_books_foes_are_restated(tmp_path):
    book = written(tmp_path / "book.txt", "Asp: HD 1; AC 7; Atk 1 bite (1d4); Special: Numbs for 2 turns.\n")
    asp, own = rp.deck("boons", file=book, foes="Asp, Compound Horror").records
    assert "20 minutes" in asp["special"] and "each turn" in own["special"]
