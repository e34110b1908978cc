"""Who on a new sign-up list is who on the one before."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeAlias

from generator.errors import Problem, doubt
from generator.inputs.signup import SignUp
from generator.inputs.signup_cells import slot_key, table_key
from generator.phrases import plain
from generator.wording import Wording

Likeness: TypeAlias = Callable[[SignUp], tuple[object, ...]]
_MOST_PAIRS = 250_000  # of names that are compared letter by letter


def _name(signup: SignUp) -> str:
    """The same for "Okafor, Zoë" and "zoe okafor"."""
    name = signup.player or signup.character
    return " ".join(sorted(plain(name).split())) or name


def _asks(signup: SignUp) -> object:
    return plain(signup.character), sorted(signup.wishes.items())


def _slot(signup: SignUp) -> str:
    return f"in {slot_key(signup.slot)}"


def _table(signup: SignUp) -> str:
    return f"{_slot(signup)} at {table_key(signup.table)}"


# The closest first, so that namesakes keep their own characters. A likeness holds only if it has no empty part.
_LIKENESSES: tuple[Likeness, ...] = (
    lambda each: (each.contact, _name(each), _slot(each)),
    lambda each: (each.contact, _name(each)),
    lambda each: (_name(each), repr(_asks(each)), _table(each)),
    lambda each: (_name(each), repr(_asks(each)), _slot(each)),
    lambda each: (_name(each), _table(each)),
    lambda each: (_name(each), _slot(each)),
    lambda each: (_name(each),),
    lambda each: (plain(each.character),),
    lambda each: (each.contact, _slot(each)),
    lambda each: (not _name(each), repr(_asks(each)), _table(each)),
    lambda each: (not _name(each), repr(_asks(each)), _slot(each)),
)


def matched(signups: Sequence[SignUp], earlier: Sequence[SignUp], notices: list[Problem]) -> dict[int, int]:
    """For each sign-up that was there before, its place among the earlier ones. A character stays in its game."""
    pairs: dict[int, int] = {}
    left = dict(enumerate(earlier))
    for likeness in _LIKENESSES:
        waiting = defaultdict(list)
        for index, old in left.items():
            waiting[old.game, likeness(old)].append(index)
        for at, signup in enumerate(signups):
            if at not in pairs and all(likeness(signup)) and (same := waiting[signup.game, likeness(signup)]):
                pairs[at] = same.pop(0)
                del left[pairs[at]]
    new = {at: signup for at, signup in enumerate(signups) if at not in pairs}
    if len(new) * len(left) <= _MOST_PAIRS:
        pairs |= _respelt(new, left, notices)
    return pairs


def _respelt(new: dict[int, SignUp], left: dict[int, SignUp], notices: list[Problem]) -> dict[int, int]:
    """Those whose names were put right: one name has gone, and just one that is very like it has come."""
    alike = [(at, index) for at in new for index in left if _may_be_one(new[at], left[index])]
    pairs = {}
    for at, index in alike:
        if sum(at == other[0] or index == other[1] for other in alike) == 1:
            pairs[at] = index
            cause = f"{new[at].who} is taken to be {left[index].who}, and keeps that character"
            remedy = Wording("if this is someone else, {reroll} gives them a new one")
            notices.append(doubt(cause, remedy, new[at].place, kind="respelt", subject=new[at].who))
    return pairs


def _may_be_one(new: SignUp, old: SignUp) -> bool:
    if new.game != old.game or _slot(new) != _slot(old) or not (new.player and old.player):
        return False
    if new.contact and old.contact and new.contact != old.contact:
        return False
    if re.findall(r"\d+", new.player) != re.findall(r"\d+", old.player):
        return False
    shorter, longer = sorted((plain(new.player).split(), plain(old.player).split()), key=len)
    if "".join(shorter) == "".join(longer) or (len(shorter) < len(longer) and shorter and set(shorter) <= set(longer)):
        return True  # a space was put in, or a surname
    if len(shorter) != len(longer):
        return False
    changed = [(one, other) for one, other in zip(shorter, longer, strict=True) if one != other]
    if len(shorter) == 1:
        return max(len(shorter[0]), len(longer[0])) > 3 and _slips(shorter[0], longer[0]) <= 1
    if len(changed) == 1:
        first, second = sorted(changed[0], key=len)
        return second.startswith(first) or _slips(first, second) <= (2 if len(second) >= 6 else 1)
    return len(changed) == 2 and all(_slips(one, other) <= 1 and len(one) > 2 for one, other in changed)


def _slips(one: str, other: str, most: int = 3) -> int:
    """How many letters were added, dropped, changed or swapped, counted up to `most`."""
    same = next((at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return min(most, abs(len(one) - len(other)))
    if most == 1:
        return 1
    one, other = one[same:], other[same:]
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(_slips(first, second, most - 1) for first, second in rests)
