"""An old-style attack routine as one {name, damage, note} for each attack."""

import re
from dataclasses import dataclass, replace
from itertools import cycle, product

from generator.errors import UserError
from generator.inputs.notation import BONUS, DICE, dice, is_nothing, masked, plain, split

MOST_ATTACKS = 100
_WEAPON_DAMAGE = "1d6"
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WEAPON = re.compile(
    r"\b(?:weapon|attack|\w*sword|\w*axe|\w*bow|spear|dagger|knife|club|mace|\w*hammer|flail|staff|lance|pike|halberd"
    r"|polearm|scimitar|sling|javelin|arrow|dart|trident|cudgel|bite|claw|talon|beak|fist|hoof|hooves|kick|horn|gore"
    r"|tusk|butt|pincer|slam|strike|punch|tail|sting)s?\b",
    re.I,
)
_EFFECT = re.compile(r"\b(?:gaze|breath|spell|special|magic|spray|spit|web|ray|roar|song|wail|shriek|hug)", re.I)
_COUNT = re.compile(rf"(up to )?({DICE}|\d+ to \d+|\d+|(?:{'|'.join(_NUMBERS)})\b) ?(?:[×*]|x(?![a-z]{{2}}))? ?", re.I)
_TIMES = re.compile(r" ?(?:\( ?[×x] ?(\d+)\)|(?:×|(?<![a-z])x) ?(\d+)\b)", re.I)
_NOT_HARM = r"(?! ?(?:%|'|(?:points? (?:of )?)?(?:str|dex|con|int|wis|cha|strength|dexterity|constitution"
_NOT_HARM += r"|intelligence|wisdom|charisma|levels?|rounds?|turns?|days?|ft|feet)\b))"
_DAMAGE = re.compile(
    rf"(?>({DICE})((?:{BONUS})?)|(\d{{1,9}})(?!\d|\.\d|[d-](?![a-z]{{2}})| ?[×x] ?{DICE})){_NOT_HARM}"
    r"(?: ?(?:hp|hit points?|points?|pts?)\b)?"
    r"(?: ?(?:of )?(?:damage|dmg)\b)?(?: each\b| per (?:bite|claw|head|attack|hit)\b)?",
    re.I,
)
_BY_WEAPON = re.compile(rf"(?:damage )?(?:by |as |per )?weapons?(?: type)?({BONUS})?", re.I)
_OR = r"(?:, ?)?\b(?:and/)?or\b"
_AND = r",? ?\band\b(?!/)|[,;&]|/(?! ?(?:round|rd|turn|day)\b)|\bplus\b|\+(?! ?\d)|\+(?= ?\d+ ?[×a-z]{3}| \d+ ?[×x])"
_ROLL = rf"{DICE}(?:{BONUS})?"


@dataclass(frozen=True)
class _Group:
    """Like attacks, as the book lists them: `2 claws (1d4)`."""

    count: int
    name: str
    harm: str  # all that is said of the damage
    counted: bool = True
    varies: bool = False  # the book says more than a number can, so its words are kept too


def read_attacks(attacks: str, damage: str) -> tuple[list[dict[str, str]], list[str]]:
    """The first routine's attacks, and what must stay as text. `damage` is a stat of its own in some books."""
    attacks, damage = (plain(text).strip(" .") for text in (attacks, damage))
    damage = "" if is_nothing(damage) or (damage == "0" and not attacks) else damage
    if (is_nothing(attacks) and not damage) or re.match(r"(0|none|nil|negligible)( ?\(0\))?$", attacks, re.I):
        return [], [f"Damage: {damage}"] * bool(damage)
    for text in (attacks, damage):
        if text.count("(") + text.count("[") != text.count(")") + text.count("]"):
            raise UserError(f"the brackets in '{text[:80]}' do not pair up", "mend them")
    kept = []
    if rate := re.fullmatch(r"([1357])/2", attacks):  # so many attacks in two rounds
        kept, attacks = [f"Attacks: {rate[1]} in 2 rounds"], str(max(int(rate[1]) // 2, 1))
    groups, others = _routine("" if is_nothing(attacks) else attacks, joins_names=not damage)
    if any(group.varies or not group.count for group in groups):
        kept.append(f"Listed attacks: {attacks}")
    groups = [group for group in groups if group.count]
    if damage:
        (_, first), *rest = split(damage, _OR)
        other_damage = " or ".join(text for _, text in rest)
        if other_damage and not others and _BY_WEAPON.fullmatch(other_damage) and "/" not in first:
            first, other_damage = damage, ""
        groups = _with_damage(groups, first, attacks)
        others = f"{others} ({other_damage})" if others and other_damage else others or other_damage
    kept += [f"Or attacks with: {others}"] * bool(others)
    return [_attack(group) for group in _each(groups)], kept


def _respelt(routine: str) -> str:
    """With each bonus after its name, and each list of damages as (1d4/1d6) or (2 × 1d4)."""
    for pattern, spelling in (
        (r"(\+\d+) (?:melee|ranged|missile(?: fire)?|to hit)\b", r"\1"),  # bite +3 melee
        (r"(^(?:\d )?|[,;] )(\+\d) ([a-z]+(?: (?!or\b|and\b)[a-z]+)*)(?= ?\(|$)(?![^(]*\))", r"\1\3 \2"),  # +2 sword
        (rf"(?<=[a-z]) ({_ROLL}(?:/{_ROLL})+)(?![^(]*\))", r" (\1)"),  # claw/bite 1d4/1d6
        (rf"(?<=s )\(({_ROLL}) ?[×x] ?([2-9])\)", r"(\2 × \1)"),  # claws (1d4 × 2); after a singular it multiplies
    ):
        routine = re.sub(pattern, spelling, routine, flags=re.I)
    with_commas = rf"\({_ROLL}(?:, ?{_ROLL})+\)"
    routine = re.sub(with_commas, lambda found: re.sub(", ?", "/", found[0]), routine, flags=re.I)
    repeated_name = rf"\b(([a-z]+)/\2(?:/[a-z]+)* ?)\(({_ROLL})(?: each)?\)"  # horn/horn (1d8)
    return re.sub(repeated_name, lambda hit: f"{hit[1]}({hit[1].count('/') + 1} × {hit[3]})", routine, flags=re.I)


def _routine(text: str, joins_names: bool) -> tuple[list[_Group], str]:
    """The groups of the first routine, and the other routines as text."""
    text = re.sub(r"(?:by )?weapon, (?:usually|typically|often) ", "", text, flags=re.I)
    (_, first), *others = split(text, _OR)
    # In 'weapon or strike (1d8)' two names share one damage.
    while joins_names and others and _shares_damage(split(first, _AND)[-1][1], others[0][1]):
        first += " or " + others.pop(0)[1]
    first = _respelt(first)
    if first.startswith("[") and masked(first).find("]") == len(first) - 1:
        first = first[1:-1]
    # '3 (2 claws, 1 bite)' gives the total and then the routine.
    if (named := re.fullmatch(r"(\d{1,9}) ?\((.*)\)", first)) and _names_attacks(named[2], joins_names):
        groups, rest = _routine(named[2], joins_names)
        groups = [replace(groups[0], count=int(named[1]))] if len(groups) == 1 else groups
        if sum(group.count for group in groups) != int(named[1]):
            groups, rest = [_Group(int(named[1]), "", "", varies=True)], ""
        return groups, " or ".join(filter(None, [rest, *(other for _, other in others)]))

    pieces: list[tuple[str, str]] = []
    for separator, piece in split(first, _AND):
        last = pieces[-1][1] if pieces and joins_names else ""
        one_move = separator == "and" and last.startswith("1 ") and not _WEAPON.search(last)  # '1 drop and pierce'
        if (separator == "/" or one_move) and _shares_damage(last, piece, slashed=True):
            pieces[-1] = (pieces[-1][0], last + (" and " if one_move else "/") + piece)
        elif piece:
            pieces.append((separator, piece))
    groups = []
    for separator, piece in pieces:
        group = _group(piece)
        if groups and separator in ("+", "plus") and not (group.counted or group.harm or _WEAPON.search(piece)):
            # In '3 + breath' the extra belongs to none of the three, so the routine is kept as text.
            apart = groups[-1].count > 1 and not groups[-1].harm
            groups[-1] = (
                replace(groups[-1], varies=True) if apart else replace(groups[-1], harm=f"{groups[-1].harm} + {piece}")
            )
        else:
            groups = _followed_by(groups, group, first)
    # 'beak, claw, or wing' is a list of choices.
    listed = others and others[0][0] != "or" and all(separator == "," for separator, _ in pieces[1:])
    if listed and groups and (groups[0].count == 1 or "attacks" in first) and not any(g.counted for g in groups[1:]):
        groups, others = groups[:1], pieces[1:] + others
    return groups, " or ".join(other for _, other in others if other)


def _followed_by(groups: list[_Group], last: _Group, attacks: str) -> list[_Group]:
    """In 'claw, claw, bite (1d4/1d4/1d8)' the last one's list also serves those before it that have no damage."""
    start, listed = len(groups), len(_damages(last.harm))
    while start and not groups[start - 1].harm and not _EFFECT.search(groups[start - 1].name):
        start -= 1
    if start == len(groups) or listed in (0, last.count):
        return [*groups, last]
    return groups[:start] + _with_damage([*groups[start:], replace(last, harm="")], last.harm, attacks)


def _damages(harm: str) -> list[str]:
    """Those of a list such as 1d4/1d4/1d8 or 2 × 1d4; none where it is no list."""
    harms = []
    for part in harm.split("/"):
        times = re.match(rf" ?([2-9]) ?[×x] ?(?={DICE})", part, re.I)
        harms += [part[times.end() :]] * int(times[1]) if times else [part]
    return harms if len(harms) > 1 and all(_DAMAGE.match(each.strip()) for each in harms) else []


def _shares_damage(before: str, after: str, slashed: bool = False) -> bool:
    if not before or _group(before).harm or not _group(before).name:
        return False
    group = _group(split(after, _AND)[0][1])
    return bool(group.harm and group.name) and not group.counted and not (slashed and "/" in group.harm)


def _names_attacks(inside: str, alone: bool) -> bool:
    """Whether the brackets after a bare number hold the attacks' names rather than their damage."""
    if re.search(rf"{DICE}|\d ?hp|^\d+$", masked(inside), re.I):
        return False
    return not alone or bool(_WEAPON.search(inside) and not _BY_WEAPON.match(inside))


def _group(text: str) -> _Group:
    count, counted, varies = 1, False, False
    match = _COUNT.match(text)
    if match and not (
        re.fullmatch(DICE, match[2], re.I) and not re.match(r"[a-z].*\(|[×x]", text[match.end(2) :].strip())
    ):
        number, text, counted = match[2].lower(), text[match.end() :], True
        varies = bool(match[1]) or not (number.isdecimal() or number in _NUMBERS)
        if number in _NUMBERS:
            count = _NUMBERS.index(number) + 1
        elif "d" in number:
            rolled, sides, _ = dice(number)
            count = rolled * (sides + 1) // 2
        else:
            count = int(re.split(r"\D", number)[0][:9])
    if not counted and (times := _TIMES.search(text)) and not re.search(r"\d$", text[: times.start()]):
        count, counted, text = int((times[1] or times[2])[:9]), True, text[: times.start()] + text[times.end() :]
    harm = re.search(rf"[(\[]|(?<!\w){DICE}|(?<!\w)\d+ ?(?:hp|points?|damage)\b", text, re.I)
    at = harm.start() if harm else len(text)
    name = re.sub(r"^(?:attacks? (?:from|with|by)|by|an?) |(?: for| doing|:)$", "", text[:at].strip(" -"), flags=re.I)
    parts = (part.strip() for part in re.split(r"[()\[\]]", text[at:]))
    return _Group(count, name, ", ".join(filter(None, parts)), counted, varies)


def _with_damage(groups: list[_Group], damage: str, attacks: str) -> list[_Group]:
    """Share out a damage stat such as 1-4/1-4/2-8 among the attacks."""
    harms: list[str] = []
    for _, harm in split(damage, rf"/(?! ?(?:round|rd|turn|day)\b)|(?:[,;]|\band\b)(?= ?(?:{DICE}|\d))"):
        times = _TIMES.search(harm) or re.match(r"(\d+) ?[×x] ?()(?=\d|d\d)", harm)
        count = int((times[1] or times[2])[:9]) if times else 1
        if times and count <= (sum(group.count for group in groups) or 9):
            harms += [harm.replace(times[0], "", 1)] * min(count, MOST_ATTACKS + 1)
        elif harm:
            harms.append(harm)
    if not groups:
        return [_Group(1, "", harm) for harm in harms]
    # The list may have a damage for each attack or for each group, and may leave out those that are only effects.
    each = _each(groups)
    for everything, units in product((True, False), (each, groups)):
        takers = [unit for unit in units if everything or not _EFFECT.search(unit.name)]
        if len(harms) == len(takers) or (len(harms) == 1 and takers and not everything):
            given = cycle(harms)
            return [_harmed(unit, next(given) if unit in takers else "") for unit in units]
    cause = f"the attacks '{attacks[:60]}' do not match the damage '{damage[:60]}'"
    raise UserError(cause, "give one damage for each attack, or one for all")


def _harmed(group: _Group, harm: str) -> _Group:
    if _DAMAGE.match(group.harm):  # stated beside the attack too
        return group
    harm = ", ".join(filter(None, (part.strip() for part in re.split(r"[()]", harm))))
    extra = group.harm.strip(" +")
    return replace(group, harm=f"{harm} + {extra}" if harm and extra and extra not in harm else harm or group.harm)


def _each(groups: list[_Group]) -> list[_Group]:
    if sum(group.count for group in groups) > MOST_ATTACKS:
        raise UserError(f"there are more attacks than the limit of {MOST_ATTACKS}", "check their number")
    each = []
    for group in groups:
        if not (harms := _damages(group.harm)):
            harms = [group.harm] * group.count
        elif len(harms) != group.count and (group.counted or len(harms) > MOST_ATTACKS):
            cause = f"{group.count} × '{group.name or 'attack'}' does not match the damage '{group.harm[:60]}'"
            raise UserError(cause, "give one damage for each attack, or one for all")
        names = group.name.split("/")
        if len(names) != len(harms) or not _damages(group.harm):
            names = [_singular(group.name, len(harms))] * len(harms)
        each += [_Group(1, name, harm.strip()) for name, harm in zip(names, harms, strict=True)]
    return each


def _singular(name: str, count: int) -> str:
    if count > 1:
        for ending, single in (("hooves", "hoof"), ("knives", "knife"), ("staves", "staff"), ("ae", "a")):
            name = re.sub(rf"{ending}\b", single, name)
        name = re.sub(r"(?:(?<=ch|sh|ss)es|(?<![sui])s)(?=$| or | of | \+)", "", name)
    return name


def _attack(group: _Group) -> dict[str, str]:
    name, note, damage = group.name, group.harm, ""
    starts = [0, *(match.end() for match in re.finditer(r"[+,;] ?|\b(?:plus|and|or) ", note))]
    stated = _DAMAGE.match(note)
    if not stated and not re.match(r"no damage", note, re.I):
        later = (_DAMAGE.match(note, start) for start in starts)
        stated = next((match for match in later if match and match[1]), None)
    if stated:
        damage, note = _notation(stated), note[: stated.start()].rstrip(" +,;") + " " + note[stated.end() :].lstrip()
    elif weapon := _BY_WEAPON.match(note):
        damage, note = _WEAPON_DAMAGE + (weapon[1] or "").replace(" ", ""), note[weapon.end() :]
    elif (not note or note.startswith("+")) and _WEAPON.search(name or "attack"):
        damage = _WEAPON_DAMAGE
    elif re.match(r"\d+(?:d|-|\.\d| ?[×x] ?\d)|d\b|\d{10}", note, re.I) and not re.match(DICE, note, re.I):
        raise UserError(f"the damage '{note[:60]}' cannot be read", "write dice such as 1d6")
    note = re.sub(r"^(?:plus|and) ", "", note.strip(" +,;"))
    note = re.sub(r"^/ ?(?=round|rd|turn|day)", "per ", note).strip("/ ")
    if not name and _WEAPON.fullmatch(note):
        name = note
    if note and note.lower().rstrip("s") == name.lower().rstrip("s"):
        note = ""
    return {"name": name or "attack", "damage": damage, "note": note}


def _notation(stated: re.Match[str]) -> str:
    if stated[3]:
        return str(int(stated[3]) or "")
    count, sides, bonus = dice(stated[1])
    bonus += int(stated[2].replace(" ", "") or 0)
    return f"{count}d{sides}" + f"{bonus:+}" * bool(bonus)
