"""Seeded foes, written in each style with and without one slip: the result is the right foe, or a notice."""

import textwrap
from dataclasses import dataclass
from random import Random

import pytest

from generator.inputs.foes.fields import Fields
from generator.inputs.foes.shelf import read_foes
from tests.scale import sized

BOOKS = sized(60, 2)
NAMES = ["Fen Stalker", "Toad, Bell", "Weir Troll", "Ash Moth", "Speed Demon", "Attack Dog", "Old Man of the Reeds"]
PARTS = ["claw", "bite", "horn", "tail", "tentacle", "spear"]


@dataclass
class Foe:
    name: str
    hd: int
    ac: int
    pace: int
    morale: int
    routine: list  # of (count, part, dice, sides)

    def each(self, form, between):
        return between.join(
            form.format(n=n, part=part, parts=part + "s" if n > 1 else part, dice=f"{dice}d{sides}")
            for n, part, dice, sides in self.routine
        )

    @property
    def damages(self):
        return [(dice, sides) for n, _, dice, sides in self.routine for _ in range(n)]


def invented(dice, name):
    parts = dice.sample(PARTS, dice.randint(1, 3))
    routine = [(dice.randint(1, 2), part, dice.randint(1, 2), dice.choice([4, 6, 8])) for part in parts]
    return Foe(name, dice.randint(1, 12), dice.randint(0, 7), dice.choice([6, 9, 12, 15]), dice.randint(5, 12), routine)


def essentials(foe):
    return [
        ("AC", "Armour Class", f"{foe.ac} [{19 - foe.ac}]"),
        ("HD", "Hit Dice", f"{foe.hd}* ({foe.hd * 4}hp)"),
        ("Att", "Attacks", foe.each("{n} × {part} ({dice})", ", ")),
        ("THAC0", "THAC0", "17 [+2]"),
        ("MV", "Movement", f"{foe.pace * 10}’ ({foe.pace * 10 // 3}’)"),
        ("SV", "Saving Throws", "D12 W13 P14 B15 S16 (2)"),
        ("ML", "Morale", foe.morale),
        ("XP", "XP", 35),
    ]


def one_line(foe):
    return f"{foe.name}\nSeen at dusk.\n" + ", ".join(f"{label} {text}" for label, _, text in essentials(foe))


def web_page(foe):
    return f"{foe.name}\nSeen at dusk.\n\n" + "\n".join(f"{label}\t{text}" for _, label, text in essentials(foe))


def markdown(foe):
    rows = [f"| **{label}** | {text} |" for _, label, text in essentials(foe)]
    return "\n".join([f"## {foe.name}", "", rows[0], "|---|---|", *rows[1:]])


def basic_fantasy(foe):
    return (
        f"{foe.name}\nArmor Class: {19 - foe.ac}\nHit Dice: {foe.hd}*\n"
        f"No. of Attacks: {foe.each('{n} {parts}', ', ')}\n"
        f"Damage: {foe.each('{dice} {part}', ', ')}\nMovement: {foe.pace * 10 // 3}'\nSave As: Fighter: 2\n"
        f"Morale: {foe.morale}\nXP: 75"
    )


def wizardry(foe):
    return (
        f"{foe.name}: HD {foe.hd}; AC {foe.ac}[{19 - foe.ac}]; Atk {foe.each('{n} {parts} ({dice})', ', ')}; "
        f"Move {foe.pace}; Save 14; Morale {foe.morale}; CL/XP 4/120; Special: None."
    )


def advanced(foe):
    damage = "/".join(f"{dice}-{dice * sides}" for dice, sides in foe.damages)
    return (
        f'{foe.name}\nFREQUENCY: Rare\nARMOR CLASS: {foe.ac}\nMOVE: {foe.pace}"\nHIT DICE: {foe.hd}\n'
        f"NO. OF ATTACKS: {len(foe.damages)}\nDAMAGE/ATTACK: {damage}\nSPECIAL ATTACKS: Nil\nMORALE: {foe.morale}"
    )


def shadowdark(foe):
    foe.pace, foe.morale = 12, 0
    return (
        f"{foe.name}\nSeen at dusk.\nAC {19 - foe.ac}, HP {foe.hd * 4}, "
        f"ATK {foe.each('{n} {part} +2 ({dice})', ' and ')}"
        f", MV near, S +2, D +1, C +1, I -2, W +1, Ch -2, AL N, LV {foe.hd}"
    )


def crawl(foe):
    foe.routine, foe.morale = foe.routine[:1], 0
    return (
        f"{foe.name}: Init +1; Atk {foe.each('{part} +2 melee ({dice})', '')}; AC {19 - foe.ac}; HD {foe.hd}d8; "
        f"MV {foe.pace * 10 // 3}’; Act {len(foe.damages)}d20; SV Fort +1, Ref +1, Will +2; AL C."
    )


def lamentations(foe):
    return (
        f"{foe.name}: Armor {21 - foe.ac}, Move {foe.pace * 10}', {foe.hd} Hit Dice, {foe.hd * 4}hp, "
        f"{foe.each('{n} {parts} {dice}', ' and ')}, Morale {foe.morale}."
    )


RUN_IN = [one_line, wizardry, shadowdark, crawl, lamentations]
STYLES = [*RUN_IN, web_page, markdown, basic_fantasy, advanced]


def read(tmp_path, entries):
    (tmp_path / "book.md").write_text("\n\n".join(entries), encoding="utf-8")
    return read_foes(tmp_path / "book.md", Fields({"will": "number", "av": "number"}, ["will", "av"]))


def is_right(values, foe):
    numbers = [values[key] for key in ("name", "hd", "ac", "speed", "morale")]
    damages = [attack["damage"] for attack in values["attacks"]]
    return numbers == [foe.name, foe.hd, foe.ac, foe.pace, foe.morale] and damages == [
        f"{dice}d{sides}" for dice, sides in foe.damages
    ]


def warnings(book):
    return [*book.errors, *(notice for notice in book.notices if notice.severity == "doubt")]


@pytest.mark.parametrize("style", STYLES)
def test_a_clean_book_is_read_with_no_doubt(tmp_path, style):
    for seed in range(BOOKS):
        dice = Random(seed)
        foes = [invented(dice, name) for name in NAMES]
        entries = [style(foe) for foe in foes]
        if style in RUN_IN:  # as a PDF's column wraps them
            width = dice.randint(32, 70)
            entries = ["\n".join(textwrap.fill(line, width) for line in entry.split("\n")) for entry in entries]
        book = read(tmp_path, entries)
        assert not warnings(book), entries
        for entry, read_foe, foe in zip(entries, book.foes, foes, strict=True):
            assert is_right(read_foe.values, foe), entry


SLIPS = [
    *[("1d", "ld"), ("1d", "1s"), ("2d", "2"), ("d6", "d66"), ("d8", "d"), ("0", "O"), (")", ""), ("(1", "1")],
    *[("HD", "HF"), ("AC", "AX"), ("MV", "MB"), ("ML", "NL"), ("Att", "Arr"), ("Atk", "Akt"), ("ATK", "ATL")],
    *[("Move", "Mvoe"), ("Morale", "Moral"), ("Hit Dice", "Hit Dcie"), ("Class", "Clas"), ("Damage", "Damge")],
    *[("MOVE", "MOBE"), ("ATTACKS", "ATACKS"), ("Attacks", "Atacks"), ("Act", "Axt"), ("LV", "LB")],
]


@pytest.mark.parametrize("style", STYLES)
def test_one_slip_gives_the_right_foe_or_a_notice(tmp_path, style):
    for seed in range(sized(10, 1)):
        for right, wrong in SLIPS:
            dice = Random(f"{seed}{wrong}")
            foes = [invented(dice, name) for name in NAMES[:3]]
            entries = [style(foe) for foe in foes]
            if right not in entries[1]:
                continue
            entries[1] = entries[1].replace(right, wrong, 1)
            book = read(tmp_path, entries)
            found = {each.values["name"]: each.values for each in book.foes}
            assert all(foe.name in found and is_right(found[foe.name], foe) for foe in foes[::2]), entries[1]
            is_told = any(warning.subject == foes[1].name for warning in warnings(book))
            assert is_told or (foes[1].name in found and is_right(found[foes[1].name], foes[1])), entries[1]


@pytest.mark.parametrize("second", ["Big toad: hd 3, ac 7, bite d8", "BIG TOAD hd 3, ac 7, bite d8 + swallow on 20"])
@pytest.mark.parametrize("ending", ["", ". hides in mud"])
def test_jotted_lines_with_lower_case_labels_are_a_foe_each(tmp_path, second, ending):
    book = read(tmp_path, [f"crab - hd2, ac4, att 2 claws d4, mv 6{ending}\n{second}"])
    found = [(each.values["name"].lower(), each.values["hd"], each.values["ac"]) for each in book.foes]
    assert found == [("crab", 2, 4), ("big toad", 3, 7)]
