"""An old-style foe's attacks as one {name, damage, note} for each blow of its first routine."""

import re
from dataclasses import replace

from generator.errors import UserError
from generator.inputs.foes.choices import first_routine, is_extra, is_remark, with_names_joined
from generator.inputs.foes.entry import Ledger
from generator.inputs.foes.harm import blow, starts_with_damage
from generator.inputs.foes.notation import DICE, brackets_pair, capital, garbled, is_nothing, masked, plain
from generator.inputs.foes.pairing import Pairing, damages, is_effect, listed_damages
from generator.inputs.foes.routines import Attack, Grammar
from generator.inputs.foes.words import WORDS, mentions, singular, stems

MOST_ATTACKS = 100
_MOST_LIKELY = 16
_ONE_EACH = "give one damage for each attack, or one for all"


def read_attacks(
    given: dict[str, str], ledger: Ledger, *, bonus_to_hit: bool, sizes_vary: bool
) -> list[dict[str, str]]:
    """`given` has the book's words for `attacks`, `damage` and `actions`. What is no blow is kept as text."""
    attacks, damage = (plain(given.get(stat, "")).strip(" .") for stat in ("attacks", "damage"))
    ledger.spend(*WORDS["joining"])
    is_harmless = (damage == "0" or (damage.isalpha() and is_nothing(damage))) and not re.search(DICE, attacks)
    if is_nothing(damage) or damage == "0":
        ledger.spend(damage)
        damage = ""
    if none := re.match(
        r"(?:0|none|nil|negligible|no attacks?)(?: ?\(0\))?(?=$|[ ,;(])(?! ?(?:to|or) \d)", attacks, re.I
    ):
        ledger.spend(none[0])
        if none[0] != attacks or damage:
            _keep_words(attacks, damage, ledger)
        return []
    if re.fullmatch(r"see \w+", attacks, re.I) and not damage:
        ledger.doubt(f"its attacks are '{attacks}', so the card has none", "write them as in '2 claws (1d4)'")
        _keep_words(attacks, damage, ledger)
        return []
    if is_nothing(attacks):
        ledger.spend(attacks)
        attacks = ""
    if not attacks and not damage:
        return []
    if not attacks and _names_its_attacks(damage):
        attacks, damage = damage, ""
    if is_harmless:
        damage = "0"
    try:
        reader = _AttackReader(Grammar(ledger, bool(damage), bonus_to_hit), sizes_vary)
        return reader.blows(attacks, damage, given.get("actions", ""))
    except UserError as error:
        ledger.doubt(f"{error.problems[0].cause}, so the card has the book's words", error.problems[0].remedy)
        words = "; ".join(filter(None, [attacks, damage]))
        return [{"name": "attack", "damage": "", "note": words}]


def _names_its_attacks(damage: str) -> bool:
    """As 'bite 1d8' and '2 claws (1d4)' do."""
    first = re.match(rf"(?:\d )?([a-z ]+) \(?{DICE}", damage, re.I)
    return first is not None and mentions(first[1], "weapons") and "weapon" not in stems(first[1])


def _keep_words(attacks: str, damage: str, ledger: Ledger) -> None:
    for label, text in (("Attacks", attacks), ("Damage", damage)):
        if text:
            ledger.keep(f"{label}: {text}")


class _AttackReader:
    def __init__(self, grammar: Grammar, sizes_vary: bool) -> None:
        self.grammar = grammar
        self.ledger = grammar.ledger
        self.sizes_vary = sizes_vary  # as in 'HD 8/12/16', where a list of damages has one for each size

    def blows(self, text: str, damage: str, actions: str) -> list[dict[str, str]]:
        for typed in (text, damage):
            if not brackets_pair(typed):
                raise UserError(f"the brackets in '{typed[:80]}' do not pair up", "mend them")
        if garbled(masked(text)):
            raise UserError(f"the attacks '{text[:80]}' cannot be read", "write them as in '2 claws (1d4), bite (1d6)'")
        given = damages(damage, self.ledger)
        attacks = self._parsed(text)
        if not attacks:
            first_choice = next((n for n, each in enumerate(given) if n and each.is_choice), len(given))
            attacks = [Attack("", "", count=sum(starts_with_damage(each.text) for each in given[:first_choice]) or 1)]
        if sum(attack.count for attack in attacks) > MOST_ATTACKS:
            raise UserError(f"there are more attacks than the limit of {MOST_ATTACKS}", "check their number")
        attacks = with_names_joined(attacks, len(given))
        routine = first_routine(attacks)
        harms = self._paired(attacks, routine, damage) if damage else self._listed(attacks, routine)
        attacks = self._with_extras(attacks, routine, harms)
        blows = [each for at in routine for each in self._each(attacks[at], harms.get(at, []))]
        if len(blows) > _MOST_LIKELY:
            self.ledger.doubt(f"it makes {len(blows)} attacks a round, which is not likely")
        return self._by_action_dice(blows, actions, any(attacks[at].counted for at in routine))

    def _parsed(self, text: str) -> list[Attack]:
        if rate := re.fullmatch(r"([1357])/2", text):  # so many attacks in two rounds
            self.ledger.keep(f"Attacks: {rate[1]} in 2 rounds")
            return [Attack("", text, count=max(int(rate[1]) // 2, 1), counted=True)]
        usual = re.sub(r"(?:by )?weapon, (?:usually|typically|often) ", "", text, flags=re.I)
        attacks = [each for attack in self.grammar.line(usual) for each in self._spelt_out(attack)]
        if any(attack.varies or not attack.count for attack in attacks):
            self.ledger.keep(f"Listed attacks: {text}")
        return attacks

    def _spelt_out(self, total: Attack) -> list[Attack]:
        """'3 (2 claws, 1 bite)' gives the total and then the routine."""
        inside = masked(total.harm)
        if total.name or not total.counted or not stems(inside) or re.search(rf"{DICE}|\d ?hp", inside, re.I):
            return [total]
        names_attacks = self.grammar.damage_apart or (mentions(inside, "weapons") and "weapon" not in stems(inside))
        parts = self.grammar.line(total.harm) if names_attacks else []
        if not parts or is_remark(parts[0]):
            return [total]
        parts[0] = replace(parts[0], joint=total.joint, varies=total.varies)
        first_choice = next((n for n, part in enumerate(parts) if n and part.joint.endswith("or")), len(parts))
        missing = total.count - sum(part.count for part in parts[:first_choice] if not is_remark(part))
        plurals = [n for n, part in enumerate(parts[:first_choice]) if _is_plural(part) or first_choice == 1]
        if missing > 0 and len(plurals) == 1:
            parts[plurals[0]] = replace(parts[plurals[0]], count=parts[plurals[0]].count + missing, counted=True)
        elif missing < 0 and total.count == 1:
            parts[1:] = [replace(part, joint="or") for part in parts[1:]]
        elif missing and not all(map(is_effect, parts[missing:] if missing < 0 else parts)):
            self.ledger.keep(f"Listed attacks: {total.words}")
            return [replace(total, harm="")]
        return parts

    def _paired(self, attacks: list[Attack], routine: list[int], damage: str) -> dict[int, list[str]]:
        pairing = Pairing(attacks, routine, damages(damage, self.ledger))
        if not pairing.is_sure:
            typed = ", ".join(attacks[at].words for at in routine)
            if self.sizes_vary and len(routine) == 1 and pairing.spare:
                self.ledger.keep(f"Listed damage: {damage}")
                return {routine[0]: [pairing.spare[0].text]}
            self.ledger.doubt(f"the attacks '{typed[:60]}' do not match the damage '{damage[:60]}'", _ONE_EACH)
            self.ledger.keep(f"Listed damage: {damage}")
            return {at: pairing.harms.get(at, ["see the listed damage"]) for at in routine}
        if pairing.spare:
            self.ledger.keep(f"Listed damage: {damage}")
        harms = pairing.harms
        for at in routine:
            harms[at] = [" + ".join([harm, *pairing.for_all]) for harm in harms.get(at, [""])]
        return harms

    def _listed(self, attacks: list[Attack], routine: list[int]) -> dict[int, list[str]]:
        """In 'claw, claw, bite (1d4/1d4/1d8)' the last one's list also serves those before it that have no damage."""
        harms: dict[int, list[str]] = {}
        waiting: list[int] = []
        for at in routine:
            attack = attacks[at]
            given = [each.text for each in listed_damages(attack.harm, self.ledger)]
            if not attack.harm:
                waiting = [] if is_effect(attack) else [*waiting, at]
                continue
            if not given:
                twins = [n for n in waiting if attacks[n].name == attack.name]  # 'horn/horn (1d8)'
                harms.update({n: [attack.harm] for n in twins})
            elif not waiting or len(given) == attack.count:
                harms[at] = self._own_list(attack, given)
            else:
                sharers = [*waiting, at]
                shared = self._paired([attacks[n] for n in sharers], list(range(len(sharers))), "/".join(given))
                harms.update({sharers[n]: texts for n, texts in shared.items()})
            if at in harms:
                attacks[at] = replace(attack, harm="")
            waiting = []
        return harms

    def _own_list(self, attack: Attack, given: list[str]) -> list[str]:
        if self.sizes_vary and attack.counted and len(given) != attack.count:
            self.ledger.keep(f"Listed damage: {attack.harm}")
            return given[:1]
        if attack.counted and len(given) != attack.count:
            raise UserError(f"the attacks '{attack.words[:60]}' do not match their damage", _ONE_EACH)
        times_after = re.search(r"[×x] ?\d+\)?$", attack.harm)
        if times_after and not attack.counted and not _is_plural(attack):
            remedy = f"write '{len(given)} × {attack.name}' for several blows"
            self.ledger.doubt(f"'{attack.words[:60]}' is taken as one blow, but may be {len(given)}", remedy)
            return [attack.harm]
        if len(given) > 2 and "/" not in attack.harm and not (attack.counted or _is_plural(attack)):
            raise UserError(f"the damage '{attack.harm[:60]}' cannot be read", "write dice such as 1d6")
        return given

    def _with_extras(self, attacks: list[Attack], routine: list[int], harms: dict[int, list[str]]) -> list[Attack]:
        """An extra such as '+ poison' joins the attack before it. Other choices, and extras with dice, are text."""
        attacks = list(attacks)
        choices = ""
        for at, attack in enumerate(attacks):
            if at in routine:
                continue
            harm = _said_of(attack, harms.get(at, []))
            words = f"{attack.words} ({harm})" if harm else attack.words
            before = max(n for n in range(at) if not n or not (is_extra(attacks[n]) or is_remark(attacks[n])))
            if before in routine and (is_extra(attack) or is_remark(attack)):
                owner = attacks[before]
                if set(stems(words)) <= {"each", *stems(" ".join(harms.get(before, [])))}:
                    continue
                if re.search(DICE, harm) or (owner.count > 1 and not owner.name):
                    self.ledger.keep(capital(f"also: {words}"))
                else:
                    attacks[before] = replace(owner, harm=f"{owner.harm} + {words}".strip())
            elif choices:
                joint = {",": ", ", "/": "/", ", or": " or "}.get(attack.joint, f" {attack.joint} ")
                choices += joint + words
            else:
                choices = words
        if choices:
            self.ledger.keep(f"Or attacks with: {choices}")
        return attacks

    def _each(self, attack: Attack, harms: list[str]) -> list[dict[str, str]]:
        count = len(harms) if len(harms) > 1 else attack.count
        if count == 1 and _is_plural(attack) and re.search(r"\d each\b", " ".join([attack.harm, *harms])):
            self.ledger.doubt(f"the number of its {attack.name} is not given, so it has one")
        name = _singular_name(attack.name) if count > 1 or attack.varies else attack.name
        if len(harms) < 2:
            harms = (harms or [""]) * count
        return [blow(name, self._both(attack.harm, harm), self.ledger) for harm in harms]

    def _both(self, beside: str, listed: str) -> str:
        """What is said beside the attack, with what the list of damages says."""
        says_no_more = set(stems(beside)) <= {*stems(listed), "see", "below"} and not re.search(r"\d", beside)
        if not listed or says_no_more:
            self.ledger.spend("see below" if listed else "")
            return listed or beside
        is_a_count = re.match(r"\d+ [a-z]", beside) and re.search(DICE, listed)  # as in '1 bite (1 hug)'
        if starts_with_damage(beside) and not is_a_count:
            return beside if listed in beside else f"{beside}, {listed}"
        return f"{listed} + {beside.removeprefix('+ ')}"

    def _by_action_dice(self, blows: list[dict[str, str]], actions: str, counted: bool) -> list[dict[str, str]]:
        """Each action die is one attack."""
        if not actions:
            return blows
        if not re.fullmatch(r"(?:\d{0,2}d\d+(?: ?\+ ?)?)+", actions):
            self.ledger.keep(f"Action dice: {actions}")
        self.ledger.spend(actions)
        for_attacks = re.sub(r"\d*d\d+ \(?(?:for )?spell", "", re.split(r"\bor\b", actions)[0])
        count = sum(int(number or 1) for number in re.findall(r"\b(\d{0,2})d\d+", for_attacks))
        if garbled(actions) or "per" in actions.split():
            self.ledger.doubt(f"the action dice '{actions[:60]}' give no sure number of attacks", "write them as 2d20")
        if not count or counted or count == len(blows):
            return blows
        if count < len(blows):
            others = (f"{each['name']} ({', '.join(filter(None, list(each.values())[1:]))})" for each in blows[count:])
            self.ledger.keep(f"Or attacks with: {' or '.join(others)}")
            return blows[:count]
        if len(blows) > 1:
            self.ledger.doubt(f"it has {count} action dice for {len(blows)} attacks, so the first is repeated")
        first = blows[0] | {"name": _singular_name(blows[0]["name"])}
        return [first] * (count - len(blows) + 1) + blows[1:]


def _is_plural(attack: Attack) -> bool:
    return not attack.counted and _singular_name(attack.name) != attack.name


def _singular_name(name: str) -> str:
    return re.sub(r"[^\W\d]+(?=$| or | of | \+)", lambda word: singular(word[0]), name)


def _said_of(attack: Attack, harms: list[str]) -> str:
    """Its damages without its own name."""
    own = set(stems(attack.name))
    words = "/".join(harms).split()
    said = [word for word in words if not (word.isalpha() and set(stems(word)) <= own - {"weapon"})]
    return "" if said == ["by", "weapon"] else " ".join(said).removesuffix(" per")
