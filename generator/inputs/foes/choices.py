"""Which of the listed attacks are made together, and which are other choices, extras or remarks."""

import re
from dataclasses import replace

from generator.inputs.foes.notation import DICE
from generator.inputs.foes.pairing import is_effect
from generator.inputs.foes.routines import Attack
from generator.inputs.foes.words import WORDS, mentions


def first_routine(attacks: list[Attack]) -> list[int]:
    """The places of the attacks that are made in one round. The first choice is taken."""
    routine: list[int] = []
    choices: list[Attack] = []  # since the last "or"
    for at, attack in enumerate(attacks):
        if at and (is_extra(attack) or is_remark(attack)):
            continue
        if at and attack.joint.endswith("or"):
            if attack.joint == ", or" and not choices and _is_list_of_choices(attacks[:at]):
                del routine[1:]
            choices = [attack]
        elif choices and not (len(choices) == 1 and _is_aside(choices[0], len(routine))):
            choices.append(attack)
        else:
            choices = []
            routine.append(at)
    return routine


def with_names_joined(attacks: list[Attack], listed: int) -> list[Attack]:
    """'1 club or fist (1d8)', '1 drop and pierce (2d6)' and '1 horn/head butt' are each one attack."""
    joined = attacks[:1]
    for attack in attacks[1:]:
        last = joined[-1]
        shares = last.name and attack.name and not (last.harm or attack.counted or is_effect(last) or is_effect(attack))
        if listed:
            shares = shares and attack.joint == "/" and last.count == 1 and last.counted and listed < len(attacks)
        elif attack.joint == "and":
            shares = shares and attack.harm and last.words.startswith("1 ") and not mentions(last.name, "weapons")
        elif attack.joint == "/":
            shares = (
                shares and attack.harm and last.name != attack.name and not re.search(r"\d ?[/×x,] ?\d", attack.harm)
            )
        else:
            shares = shares and attack.harm and attack.joint == "or"
        if shares:
            joint = "/" if attack.joint == "/" else f" {attack.joint} "
            name, words = last.name + joint + attack.name, last.words + joint + attack.words
            joined[-1] = replace(last, name=name, words=words, harm=attack.harm)
        else:
            joined.append(attack)
    return joined


def is_extra(attack: Attack) -> bool:
    """As the hug of '1 bite + hug'."""
    if attack.joint != "+" or attack.counted:
        return False
    if re.match(DICE, attack.words):
        return True
    return not (re.search(DICE, attack.harm) or mentions(attack.name, "weapons"))


def is_remark(attack: Attack) -> bool:
    return attack.words.lower().partition(" ")[0] in WORDS["remarks"] and not attack.joint.endswith("or")


def _is_aside(choice: Attack, before: int) -> bool:
    """Whether a choice stands for one attack only, as in '2 claws, 1 bite or breath, 1 tail'."""
    return choice.joint == "or" and (is_effect(choice) or (before > 1 and not choice.counted))


def _is_list_of_choices(before: list[Attack]) -> bool:
    """As in 'beak, claw, or wing'."""
    listed = all(attack.joint == "," and not attack.counted for attack in before[1:])
    return listed and (before[0].count == 1 or "attacks" in before[0].words)
