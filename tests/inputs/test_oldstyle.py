from fractions import Fraction

import pytest

from generator.errors import Place, UserError
from generator.inputs.foes import oldstyle
from generator.inputs.foes.armour import Scale
from generator.inputs.foes.entry import FoeEntry, Stat
from generator.inputs.foes.words import meaning_of


def read(ascending=False, **stats):
    given = [Stat(label, meaning_of(label), text) for label, text in ({"hd": "1", "ac": "9"} | stats).items()]
    notices = []
    values = oldstyle.old_style(FoeEntry(Place("book", 3), "Imp", "", given), Scale(ascending, ascending), notices)
    return values, [notice for notice in notices if notice.severity == "doubt"]


def foe(ascending=False, **stats):
    """One that is read with no doubt."""
    values, doubts = read(ascending, **stats)
    assert not doubts
    return values


@pytest.mark.parametrize(
    ("text", "hd", "bonus", "hp"),
    [
        ("3", 3, 0, 0),
        ("3.0", 3, 0, 0),
        ("4 +2", 4, 2, 0),
        ("1–1", 1, -1, 0),
        ("1-1 (3hp)", 1, -1, 3),
        ("9* (+8)", 9, 0, 0),
        ("6+3**", 6, 3, 0),
        ("10 (45 HP)", 10, 0, 45),
        ("3d8+2", 3, 2, 0),
        ("8+1d4 hp", 8, 2, 0),
        ("1/2", Fraction(1, 2), 0, 0),
        ("½ (2hp)", Fraction(1, 2), 0, 2),
        ("0,5", Fraction(1, 2), 0, 0),
        ("1½", Fraction(3, 2), 0, 0),
        ("1-4 hit points", Fraction(1, 2), 0, 0),
        ("1d6hp", Fraction(3, 4), 0, 0),
        ("1 hp", Fraction(1, 8), 0, 1),
        ("5 to 12", 5, 0, 0),
        ("3-8", 3, 0, 0),
    ],
)
def test_hit_dice(text, hd, bonus, hp):
    values = foe(hd=text)
    assert (values["hd"], type(values["hd"]), values["bonus"], values["hp"]) == (hd, type(hd), bonus, hp)


@pytest.mark.parametrize(
    ("text", "ascending", "ac"),
    [
        ("5", False, 5),
        ("10", False, 10),
        ("–3[22]", False, -3),
        ("7 [12]", True, 7),
        ("12 [7]", False, 7),
        ("7 (12)", False, 7),
        ("[14]", False, 5),
        ("14 (11)", True, 5),
        ("10", True, 9),
        ("as leather", False, 7),
        ("chain and shield", True, 4),
        ("Overall 2, belly 4", False, 2),
    ],
)
def test_armour_class(text, ascending, ac):
    assert foe(ascending, ac=text)["ac"] == ac


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        ("2 claws (1d4), 1 bite (1d6 + poison)", "", ["claw 1d4", "claw 1d4", "bite 1d6 poison"]),
        ("1 × weapon (1d6 or by weapon)", "", ["weapon 1d6 or by weapon"]),
        ("[2 × hoof (1d4 + 1), 1 × bite (2-8)] or breath", "", ["hoof 1d4+1", "hoof 1d4+1", "bite 2d4"]),
        ("1 club or fist (1d8)", "", ["club or fist 1d8"]),
        ("1 beak (1d4), spur (1d3), or wing (1d6)", "", ["beak 1d4"]),
        ("2 claws (1d2) and beak (1d3), or 1 spear (1d8)", "", ["claw 1d2", "claw 1d2", "beak 1d3"]),
        ("1 leap and crush (2d6)", "", ["leap and crush 2d6"]),
        ("claw x2 (1d3), bite 1d4+1", "", ["claw 1d3", "claw 1d3", "bite 1d4+1"]),
        ("two hooves (1d4/1d6)", "", ["hoof 1d4", "hoof 1d6"]),
        ("1 nip (2hp) plus disease", "", ["nip 2 disease"]),
        ("1 touch (1d4 Strength drain), gaze", "", ["touch  1d4 Strength drain", "gaze"]),
        ("1 bite (1d6 + 1d4 fire)", "", ["bite 1d6 1d4 fire"]),
        ("1 sword", "", ["sword 1d6"]),
        ("1 feeler (0)", "", ["feeler"]),
        ("None", "", []),
        ("claw/claw/bite (1d4+1/1d4+1/1d10)", "", ["claw 1d4+1", "claw 1d4+1", "bite 1d10"]),
        ("claw/claw/bite 1d4/1d4/1d8", "", ["claw 1d4", "claw 1d4", "bite 1d8"]),
        ("2 claws and bite (1d4, 1d4, 1d8)", "", ["claw 1d4", "claw 1d4", "bite 1d8"]),
        ("2 claws/1 bite (1d4/1d8 + poison) or breath", "", ["claw 1d4", "claw 1d4", "bite 1d8 poison"]),
        ("bite (1d8), gaze, claw/claw (1d3/1d3)", "", ["bite 1d8", "gaze", "claw 1d3", "claw 1d3"]),
        ("sword, 2 hooves (1d4/1d4)", "", ["sword 1d6", "hoof 1d4", "hoof 1d4"]),
        ("horn/horn (1d8 each)", "", ["horn 1d8", "horn 1d8"]),
        ("3 (1d4, 1d4, 1d8)", "", ["attack 1d4", "attack 1d4", "attack 1d8"]),
        ("claws (2x1d4), bite (1d8)", "", ["claw 1d4", "claw 1d4", "bite 1d8"]),
        ("claw (2x1d4), bite (1d6)", "", ["claw 1d4", "claw 1d4", "bite 1d6"]),
        ("claws (2 x 1d4 + poison)", "", ["claw 1d4 poison", "claw 1d4 poison"]),
        ("2 claws and bite (2 × 1d4/1d8)", "", ["claw 1d4", "claw 1d4", "bite 1d8"]),
        ("2 claws (1d4 x2)", "", ["claw 1d4", "claw 1d4"]),
        ("bite +3 melee (1d6+1)", "", ["bite 1d6+1"]),
        ("1 +2 long sword (1d8+2)", "", ["long sword +2 1d8+2"]),
        ("bite (1d8) +2 claws (1d4)", "", ["bite 1d8", "claw 1d4", "claw 1d4"]),
        ("3", "1-4/1-4/2-8", ["attack 1d4", "attack 1d4", "attack 2d4"]),
        ("2 claws/1 bite", "1d4/1d4/1d6", ["claw 1d4", "claw 1d4", "bite 1d6"]),
        ("2 claws, 1 bite", "1d4 claw, 1d6 bite", ["claw 1d4", "claw 1d4", "bite 1d6"]),
        ("3 (2 claws, bite)", "1d3/1d3/1d8", ["claw 1d3", "claw 1d3", "bite 1d8"]),
        ("3", "1-3 (x2)/2-7", ["attack 1d3", "attack 1d3", "attack 1d6+1"]),
        ("1 bite/1 gaze", "1d10", ["bite 1d10", "gaze"]),
        ("1 bite or 1 spit", "1d4 + poison or blindness", ["bite 1d4 poison"]),
        ("2", "paralysis", ["attack  paralysis"] * 2),
        ("1 beak/2 tentacles", "1d4", ["beak 1d4", "tentacle 1d4", "tentacle 1d4"]),
        ("2 claws/1 gaze", "1d4/fear", ["claw 1d4", "claw 1d4", "gaze  fear"]),
        ("1", "by weapon +1", ["attack 1d6+1"]),
        ("2 claws, 1 bite + crush", "1d8 bite, 1d4 claw, 2d6 crush", ["claw 1d4", "claw 1d4", "bite 1d8"]),
        ("1 bite or breath, 1 tail", "3d6 bite or breath, 1d8 tail", ["bite 3d6", "tail 1d8"]),
        ("1 claw/1 bite or breath/1 tail", "1d4/3d6 or breath/1d8", ["claw 1d4", "bite 3d6", "tail 1d8"]),
        ("1 horn/head butt or 1 trample", "1d6 butt, 2d6 trample", ["horn/head butt 1d6"]),
        ("1 kick or 1 bite", "1d2 bite, 1d6 kick", ["kick 1d6"]),
        ("1 touch", "1d4 + 1 point Strength loss", ["touch 1d4 1 point Strength loss"]),
        ("1 claw, 1 bite", "1d4 claw, 1d6 bite, all plus rot", ["claw 1d4 rot", "bite 1d6 rot"]),
        ("2 or 1 (2 tusks or trample)", "2d4/2d4 or 4d8", ["tusk 2d4", "tusk 2d4"]),
        ("1 (bite)", "1d4, poison", ["bite 1d4 poison"]),
        ("1", "2-8 (2d4)", ["attack 2d4"]),
        ("2 claws (1d4) 1 bite (1d8)", "", ["claw 1d4", "claw 1d4", "bite 1d8"]),
        ("2 feelers", "Nil", ["feeler"] * 2),
        ("1 bite", "None", ["bite"]),
        ("1 rapier", "", ["rapier 1d6"]),
        ("", "1d4/1d8", ["attack 1d4", "attack 1d8"]),
    ],
)
def test_attacks(attacks, damage, expected):
    assert [" ".join(each.values()).strip() for each in foe(attacks=attacks, damage=damage)["attacks"]] == expected


@pytest.mark.parametrize(
    ("spread", "dice"),
    [("1-6", "1d6"), ("2-5", "1d4+1"), ("3-12", "3d4"), ("4-14", "2d6+2"), ("3-30", "3d10"), ("1-2", "1d2")],
)
def test_ranges_become_dice(spread, dice):
    assert foe(damage=spread)["attacks"][0]["damage"] == dice


@pytest.mark.parametrize(
    ("move", "ascending", "speed"),
    [
        ("12", False, 12),
        ("120’ (40’)", False, 12),
        ("120 (40)", False, 12),
        ("90'", False, 9),
        ("(40')", False, 12),
        ("60' (10')", True, 18),
        ("20' Fly 80'", True, 6),
        ('9"/24"', False, 9),
        ("6 (15 fly)", False, 6),
        ("0 (Swim 24)", False, 24),
        ("Fly 18, walk 3", False, 3),
        ("180' (60') flying", False, 18),
        ("double near (fly)", True, 24),
        ("", False, 0),
    ],
)
def test_speed(move, ascending, speed):
    values = foe(ascending, move=move)
    assert (values["move"], values["speed"]) == (move, speed)


@pytest.mark.parametrize(
    ("move", "ways"),
    [
        ("90' (30') / 240' (80') flying", {"": 9, "fly": 24}),
        ("6/18 (when flying)", {"": 6, "fly": 18}),
        ("9, Fl 24 (C), Sw 6", {"": 9, "fly": 24, "swim": 6}),
        ('6"/18"//9"', {"": 6, "fly": 18, "swim": 9}),
        ("near (climb)", {"": 12, "climb": 12}),
        ("12 (in treetops 9)", {}),
    ],
)
def test_each_way_of_moving(move, ways):
    assert {way["name"]: way["speed"] for way in foe(move=move)["moves"]} == ways


@pytest.mark.parametrize(("text", "morale"), [("7", 7), ("8 (10 in lair)", 8), ("20", 12), ("50%", 6), ("n/a", 0)])
def test_morale(text, morale):
    assert foe(morale=text)["morale"] == morale


def test_text_that_is_no_number_is_kept():
    values = foe(hd="3 or 4", ac="2 [17], belly 6 [13]", attacks="1 bite (1d4) or 1 spit (2d4)", special="Digs", xp="9")
    assert (
        values["special"] == "Digs. Listed HD: 3 or 4. Listed AC: 2 [17], belly 6 [13]. Or attacks with: 1 spit (2d4)."
    )


@pytest.mark.parametrize("other", ["bow +2 (1d6)", "claws (1d4 x2)", "claw/claw (1d3, 1d3)"])
def test_other_routines_are_kept_as_typed(other):
    assert foe(attacks=f"bite (1d6) or {other}")["special"] == f"Or attacks with: {other}."


@pytest.mark.parametrize(("dice", "count"), [("1d20", 1), ("3d20", 3), ("1d20+1d14", 2)])
def test_each_action_die_is_an_attack(dice, count):
    assert len(foe(attacks="lash +2 melee (1d6) or spit +1 missile fire (1d4)", act=dice)["attacks"]) == count


def test_the_hit_points_of_a_band_are_kept():
    assert [foe(hd="2", hp="7, 5, 4")[key] for key in ("hp", "hps")] == [7, [7, 5, 4]]
    assert [foe(hd="2", hp="7 each")[key] for key in ("hp", "hps")] == [7, []]


@pytest.mark.parametrize(
    ("stats", "message"),
    [
        ({"hd": "n/a"}, "HD 'n/a' cannot be read"),
        ({"hd": "1/0"}, "cannot be read"),
        ({"hd": "1-4"}, "dice or hit points"),
        ({"hd": "01-Jan"}, "is a date"),
        ({"damage": "1/6/2026"}, "is a date"),
    ],
)
def test_what_is_refused(stats, message):
    with pytest.raises(UserError, match=message):
        foe(**stats)


@pytest.mark.parametrize(
    ("stats", "message"),
    [
        ({"ac": "14 (11)"}, "--ascending-ac"),
        ({"ac": "2-"}, "no number"),
        ({"ac": "Always hit"}, "no number"),
        ({"ac": "5 [17]"}, "do not agree"),
        ({"attacks": "3", "damage": "1-4/1-6"}, "do not match"),
        ({"attacks": "claw/bite (1d4/1d4/1d8)"}, "do not match"),
        ({"attacks": "1", "damage": "2 x 1d4"}, "do not match"),
        ({"attacks": "breath (10 x 1d6)"}, "cannot be read"),
        ({"attacks": "1 bite (1d)"}, "cannot be read"),
        ({"attacks": "1 bite (9999d6)"}, "cannot be rolled"),
        ({"attacks": "1 bite (1d66)"}, "not likely"),
        ({"attacks": "1 bite (1d6"}, "brackets"),
        ({"attacks": "cutlass (1d6 x2)"}, "one blow"),
        ({"attacks": "99999999999 bites (1d6)"}, "limit of 100"),
        ({"hd": "3+"}, "taken as 3"),
        ({"morale": "1O"}, "cannot be read"),
    ],
)
def test_what_cannot_be_read_is_a_doubt_and_stays_on_the_card(stats, message):
    values, [doubt] = read(**stats)
    assert message in str(doubt)
    assert (doubt.subject, doubt.place.line) == ("Imp", 3)
    card = values["special"] + str(values["attacks"])
    assert list(stats.values())[-1].split()[-1].strip("()") in card


def test_a_word_that_a_reader_forgets_is_a_doubt(monkeypatch):
    monkeypatch.setattr(oldstyle, "read_morale", lambda printed, ledger: 0)
    values, [doubt] = read(morale="cowardly")
    assert "'cowardly' was not understood" in doubt.cause
    assert values["special"] == "Also listed: cowardly."
