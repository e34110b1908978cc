"""What a book says of one attack's damage, as dice and a note."""

import re

from generator.errors import UserError
from generator.inputs.foes.entry import Ledger
from generator.inputs.foes.notation import BONUS, DICE, POINTS, dice, garbled
from generator.inputs.foes.words import WORDS, mentions, stems

_WEAPON_DAMAGE = "1d6"
_MOST_FLAT_DAMAGE = 20
_MOST_DICE = 30
_OTHER_LOSS = rf"(?:{POINTS})?(?: of)? ?(?:%|'|(?:{'|'.join(WORDS['not_damage'])})s?\b)"
_DAMAGE = re.compile(
    rf"(?:(?:dmg|damage):? )?"
    rf"(?>(?P<dice>{DICE})(?P<bonus>{BONUS}(?!{_OTHER_LOSS}))?|(?P<flat>\d{{1,9}})(?!\d|[.,-]\d| ?[×x] ?{DICE}))"
    rf"(?!{_OTHER_LOSS})\**(?P<points>{POINTS})?(?: ?(?:of )?(?:damage|dmg)\b)?(?: (?:each|all)\b)?",
    re.I,
)
_BY_WEAPON = re.compile(rf"(?:damage )?(?:by |as |per )?weapons?(?: type)?({BONUS})?", re.I)


def starts_with_damage(text: str) -> bool:
    return bool(_DAMAGE.match(text))


def blow(name: str, harm: str, ledger: Ledger) -> dict[str, str]:
    """One attack, as `old.attacks` holds it."""
    try:
        damage, note = _damage(name, harm, ledger)
    except UserError as error:
        ledger.doubt(f"{error.problems[0].cause}, so the card has the book's words", error.problems[0].remedy)
        damage, note = "", harm
    note = _without_name(note, name)
    if not name and len(stems(note)) == 1 and note.isalpha() and mentions(note, "weapons"):
        name, note = note, ""
    return {"name": name or "attack", "damage": damage, "note": note}


def _damage(name: str, harm: str, ledger: Ledger) -> tuple[str, str]:
    if garbled(harm) or re.match(rf"\d+(?:[.,]\d|-(?!\d)| ?[×x] ?{DICE}| d? ?\d)", harm):
        raise UserError(f"the damage '{harm[:60]}' cannot be read", "write dice such as 1d6")
    if stated := _stated(harm):
        damage = _notation(stated)
        ledger.spend(stated[0])
        rest = harm[stated.end() :].lstrip().removeprefix(f"({damage})")  # as in '2-8 (2d4)'
        return damage, f"{harm[: stated.start()].rstrip(' +,;')} {rest}"
    weapon = _BY_WEAPON.match(harm)
    if weapon or ((not harm or harm.startswith("+")) and mentions(name or "attack", "weapons")):
        ledger.note(f"no dice are given for its {name or 'attack'}, so it deals {_WEAPON_DAMAGE}")
        if not weapon:
            return _WEAPON_DAMAGE, harm
        ledger.spend(weapon[0])
        return _WEAPON_DAMAGE + (weapon[1] or "").replace(" ", ""), harm[weapon.end() :]
    return "", harm


def _stated(harm: str) -> re.Match[str] | None:
    """The damage at the start, or else dice that start a later phrase."""
    if first := _DAMAGE.match(harm):
        return first
    if harm.lower().startswith("no damage"):
        return None
    for joint in re.finditer(r"[+,;:] ?|\b(?:plus|and|or|for) ", harm):
        later = _DAMAGE.match(harm, joint.end())
        if later and later["dice"]:
            return later
    return None


def _notation(stated: re.Match[str]) -> str:
    unlikely = UserError(f"the damage '{stated[0]}' is not likely", "check it, and write dice such as 1d6")
    if stated["flat"]:
        if int(stated["flat"]) > _MOST_FLAT_DAMAGE and not stated["points"]:
            raise unlikely
        return str(int(stated["flat"]) or "")
    count, sides, bonus = dice(stated["dice"])
    is_range = "-" in stated["dice"]
    if count > _MOST_DICE or (str(sides) not in WORDS["sides"] and (not is_range or sides > _MOST_DICE)):
        raise unlikely
    bonus += int((stated["bonus"] or "0").replace(" ", ""))
    return f"{count}d{sides}{bonus:+}" if bonus else f"{count}d{sides}"


def _without_name(note: str, name: str) -> str:
    """The 'poison' of '+ poison bite', and nothing of 'per bite'."""
    own = set(stems(name))
    words = note.split()
    while words and stems(words[0]) and set(stems(words[0])) <= own and words[0].strip(",").isalpha():
        del words[0]
    while (
        words and words[-1].isalpha() and set(stems(words[-1])) <= own and words[-2:-1] not in (["by"], ["By"], ["or"])
    ):
        del words[-1]
    note = " ".join(words).strip(" ,;")
    note = re.sub(r"^(?:\+(?!\d+\b)|plus |and )|^\(?(?:per|each)\)?$", "", note).strip(" ,;")
    note = re.sub(r"^/ ?(?=[a-z])", "per ", note)
    return re.sub(r"^\(([^()]*)\)$", r"\1", note)
