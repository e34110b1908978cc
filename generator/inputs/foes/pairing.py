"""A list of damages shared out among attacks: by name where the book names them, and else by position."""

import re
from dataclasses import dataclass, replace

from generator.inputs.foes.entry import Ledger
from generator.inputs.foes.harm import starts_with_damage
from generator.inputs.foes.notation import DICE, PER_ROUND, ROLL, split
from generator.inputs.foes.routines import Attack
from generator.inputs.foes.words import WORDS, mentions, stems

_MOST_REPEATS = 20
_OR = r"(?:, ?)?(?<!save )\bor\b(?! die\b| be\b)"
_BETWEEN = rf"(?i){_OR}|(?!{PER_ROUND})/|;|,(?!\d{{3}})|(?:\band\b|&)(?= ?(?:\d|(?:by )?weapon))"
_UNPARTED = re.compile(rf"{ROLL} ([a-z]{{3,}})(?= ?{ROLL} [a-z])")
_TIMES_BEFORE = re.compile(rf"(\d{{1,2}}) ?[×x] ?(?={DICE})", re.I)
_TIMES_AFTER = re.compile(r" ?(?:\( ?[×x] ?(\d{1,2}) ?\)|(?:×|(?<![a-z])x) ?(\d{1,2})\b)", re.I)


@dataclass(frozen=True)
class Damage:
    text: str
    is_choice: bool = False  # it follows an "or"


def damages(text: str, ledger: Ledger) -> list[Damage]:
    """Those of a list such as '1-4/1-4/2-8', '2 × 1d4, 1d8' or '1d4 claw, 2d6 bite or breath'."""
    found = []
    for joint, part in split(_UNPARTED.sub(_with_comma, text), _BETWEEN):
        count = 1
        times = _TIMES_BEFORE.match(part) or _TIMES_AFTER.search(part)
        if times and 1 < int(times[times.lastindex or 1]) <= _MOST_REPEATS:
            count = int(times[times.lastindex or 1])
            ledger.spend(times[0])
            part = part.replace(times[0], "", 1)
        if part:
            found.append(Damage(part, joint.endswith("or")))
            found += [Damage(part)] * (count - 1)
    return found


def _with_comma(named: re.Match[str]) -> str:
    """Where a line break was all that parted them: '1d6 bite 1d4 tail'."""
    is_a_name = mentions(named[1], "weapons") or mentions(named[1], "effects")
    return f"{named[0]}," if is_a_name else named[0]


def listed_damages(harm: str, ledger: Ledger) -> list[Damage]:
    """The damages in an attack's own brackets; none where those hold no list."""
    if re.fullmatch(rf"{ROLL}(?:, ?{ROLL})+", harm):
        harm = harm.replace(",", "/")
    if any(joint != "/" for joint, _ in split(harm, _BETWEEN)[1:]):
        return []
    found = damages(harm, ledger)
    return found if len(found) > 1 and all(starts_with_damage(each.text) for each in found) else []


def is_effect(attack: Attack) -> bool:
    return mentions(attack.name, "effects") and not mentions(attack.name, "weapons")


class Pairing:
    """`harms` has the damages of each attack, by its place in the list: one for all its blows, or one for each."""

    def __init__(self, attacks: list[Attack], routine: list[int], given: list[Damage]) -> None:
        self.attacks = attacks
        self.routine = routine  # the places of those that are made together; the rest are choices and extras
        self.harms: dict[int, list[str]] = {}
        self.for_all: list[str] = []  # as in 'all plus paralysis'
        self.spare = self._with_weapons_joined(given)
        self._by_name()
        self.is_sure = self._by_position()

    def _with_weapons_joined(self, given: list[Damage]) -> list[Damage]:
        """'1d6 or by weapon' is one damage, unless the weapon is the other choice of attack and has no dice."""
        chosen_weapon = any(
            "weapon" in stems(attack.name) and at not in self.routine for at, attack in enumerate(self.attacks)
        )
        joined: list[Damage] = []
        for damage in given:
            by_weapon = re.match(r"(?:by |as |per )?weapon", damage.text, re.I)
            if joined and damage.is_choice and by_weapon and not (chosen_weapon and len(given) <= len(self.attacks)):
                joined[-1] = replace(joined[-1], text=f"{joined[-1].text} or {damage.text}")
            elif len(joined) == len(self.attacks) == 1 and damage.is_choice and _is_bare_weapon(joined[0].text):
                joined[0] = Damage(f"{damage.text} or {joined[0].text.lower()}")  # the dice come first
            elif joined and re.match(r"\+|(?:all|each|both|plus) ", damage.text, re.I):
                self.for_all.append(re.sub(r"^(?:(?:all|each|both|plus) |\+ ?)+", "", damage.text, flags=re.I))
            else:
                joined.append(damage)
        return joined

    def _by_name(self) -> None:
        named = set()
        for at, attack in enumerate(self.attacks):
            own = set(stems(attack.name)) - (set(WORDS["joining"]) - {"weapon"})
            scores = [self._likeness(own, damage, at) for damage in self.spare]
            best = [n for n, score in enumerate(scores) if score and score == max(scores)]
            best = [n for n in best if re.search(r"\d", self.spare[n].text)] or best
            if len(best) > 1 and attack.count == 1:  # 'claw, claw' take theirs in turn
                best = [n for n in best if n not in named][:1] or best[:1]
            if best and len(best) in (1, attack.count):
                self.harms[at] = [_dice_first(self.spare[n].text, own) for n in best]
                named.update(best)
        self.spare = [damage for n, damage in enumerate(self.spare) if n not in named]

    def _likeness(self, own: set[str], damage: Damage, at: int) -> int:
        """What follows a '+' names no attack: '1d4 + poison' is not the damage of a poison spit."""
        text = damage.text
        if "+" in text and (at not in self.routine or not own & set(stems(text)[-1:])):
            text = re.split(r"\+(?! ?\d+\b)", text)[0]
        return len(own & set(stems(text)))

    def _by_position(self) -> bool:
        """Whether every attack of the routine has its damage, and no dice are unexplained."""
        waiting = [at for at in range(len(self.attacks)) if at not in self.harms]
        routine = [at for at in waiting if at in self.routine]
        choices = [at for at in waiting if at not in routine]
        first_choice = next((n for n, damage in enumerate(self.spare) if n and damage.is_choice), len(self.spare))
        first, others = self.spare[:first_choice], self.spare[first_choice:]
        if others and max(self.routine, default=0) >= len(self.routine) and self._deal(waiting, self.spare):
            self.spare = []  # a choice in the midst of the routine
        elif self._deal(routine, first):
            self.spare = [] if self._deal(choices, others, shared=False) else others
        elif (choices or not others) and self._deal(waiting, self.spare, shared=False):
            self.spare = []
        elif self._deal(routine, _with_effects_joined(first)):
            self.spare = others
        elif not routine:
            self.for_all += [damage.text for damage in first if damage.text.isalpha()]
            self.spare = [damage for damage in self.spare if damage.text not in self.for_all]
        else:
            return not self.spare and all(self._needs_none(at) for at in routine)
        return True

    def _needs_none(self, at: int) -> bool:
        return bool(self.attacks[at].harm) or not mentions(self.attacks[at].name, "weapons")

    def _deal(self, places: list[int], given: list[Damage], shared: bool = True) -> bool:
        """A list has a damage for each blow, for each attack or for all, and may leave out bare effects."""
        texts = [damage.text for damage in given]
        wounding = [at for at in places if not is_effect(self.attacks[at])]
        for takers in (places, wounding):
            counts = [self.attacks[at].count for at in takers]
            if takers and len(texts) == len(takers):
                counts = [1] * len(takers)
            if takers and len(texts) == sum(counts):
                for at, count in zip(takers, counts, strict=True):
                    self.harms[at], texts = texts[:count], texts[count:]
                return True
        if shared and len(texts) == 1 and wounding:
            self.harms.update(dict.fromkeys(wounding, texts))
            return True
        return False


def _is_bare_weapon(text: str) -> bool:
    return bool(re.fullmatch(r"by weapon(?: type)?", text, re.I))


def _with_effects_joined(given: list[Damage]) -> list[Damage]:
    """'1d4, poison' as one damage."""
    joined: list[Damage] = []
    for damage in given:
        if joined and not starts_with_damage(damage.text):
            joined[-1] = Damage(f"{joined[-1].text}, {damage.text}")
        else:
            joined.append(damage)
    return joined


def _dice_first(text: str, name: set[str]) -> str:
    """'claw 1d4' and 'claw (1d4)' as '1d4'."""
    named = re.fullmatch(rf"([a-z ]+?):? \(?({DICE}[^()]*)\)?", text, re.I)
    return named[2] if named and set(stems(named[1])) <= name else text
