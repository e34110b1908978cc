"""A sign-up list set against the characters that there are: who stays, comes, leaves and moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.errors import Problem, note
from generator.formula import show
from generator.inputs.signup import SignUp
from generator.inputs.signup_cells import slot_key, table_key
from generator.products.matching import matched
from generator.products.seating import Member, Player, number_of
from generator.products.tables import at_tables, spelt_alike, table_name
from generator.wording import listing


@dataclass(frozen=True)
class Enrolment:
    players: list[Player]
    referees: list[SignUp]


def enrol(
    signups: Sequence[SignUp],
    referees: Sequence[SignUp],
    earlier: Sequence[Member],
    size: int | None,
    notices: list[Problem],
    *,
    always_seated: bool = False,
) -> Enrolment:
    """Those of `earlier` who are still on the list keep their characters and numbers, and unless moved their tables."""
    known = [_as_known(member) for member in earlier]
    pairs = matched(signups, known, notices)
    signups = [_staying(signup, known[pairs[at]]) if at in pairs else signup for at, signup in enumerate(signups)]
    everyone = spelt_alike([*signups, *referees], notices)
    referees = everyone[len(signups) :]
    seated = at_tables(everyone[: len(signups)], referees, size, notices, always=always_seated)
    players = []
    number = max((number_of(member.record) for member in earlier), default=0)
    slots = list(dict.fromkeys(signup.slot for signup in seated if signup.slot))
    if len(slots) > 1:
        notices.append(note(f"each slot has tables of its own: {listing(slots)}", kind="slot"))
    for at, signup in enumerate(seated):
        if at in pairs:
            member = earlier[pairs[at]]
            players.append(Player(signup, number_of(member.record), member.record))
            notices += _changes(member, signup)
            continue
        number += 1
        players.append(Player(signup, number))
        if earlier:
            where = f", at {table_name(signup.slot, signup.table)}" if signup.table else ""
            notices.append(note(f"{signup.who} joins as no. {number}{where}", kind="came", subject=signup.who))
    staying = set(pairs.values())
    for at, member in enumerate(earlier):
        if at not in staying and not member.signup.is_spare:
            notices.append(_leaving(member))
    return Enrolment(players, referees)


def _as_known(member: Member) -> SignUp:
    """A walk-in who was handed a spare is put on the list with that character's name."""
    if member.signup.is_spare:
        return replace(member.signup, character=show(member.record.get("name")))
    return member.signup


def _staying(signup: SignUp, before: SignUp) -> SignUp:
    is_unmoved = not signup.table and slot_key(signup.slot) == slot_key(before.slot)
    is_same_adventure = not (signup.scenario and before.scenario) or signup.scenario == before.scenario
    return replace(signup, table=before.table) if is_unmoved and is_same_adventure else signup


def _changes(member: Member, now: SignUp) -> list[Problem]:
    before = member.signup
    who = f"{now.who} (no. {member.record['number']})"
    if before.is_spare:
        cause = f"{who} joins, and takes the spare {member.record.get('name')}"
        return [note(cause, kind="came", subject=now.who)]
    changes = []
    if before.player and now.player != before.player:
        changes.append(note(f"{who} was '{before.player[:60]}' on the list before", kind="renamed", subject=now.who))
    places = [(slot_key(each.slot), table_key(each.table)) for each in (before, now)]
    if places[0] != places[1] and (before.table or before.slot):
        cause = f"{who} moves from {table_name(before.slot, before.table)} to {table_name(now.slot, now.table)}"
        changes.append(note(cause, kind="moved", subject=now.who))
    return changes


def _leaving(member: Member) -> Problem:
    who = member.signup.player[:60] or show(member.record.get("name"))
    where = table_name(member.signup.slot, member.signup.table) if member.signup.slot else "the pack"
    return note(
        f"{who} (no. {member.record['number']}) is no longer on the list, and leaves {where}", kind="left", subject=who
    )
