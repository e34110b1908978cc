"""The steps that a table's characters take together once they are all rolled, such as a gift to the youngest."""

from collections.abc import Collection, Sequence

from generator.engine.run import Run, Values
from generator.errors import Problem, UserError, note
from generator.formula import Row, Scope, Stream, Value, listed, show
from generator.load.game import Game
from generator.load.procedures import TAKEN, Stage
from generator.wording import listing


def take_party_steps(
    game: Game, seed: str, party: Sequence[Values], kept: Collection[int], notices: list[Problem]
) -> list[Values]:
    """The party after its steps. `kept` are the positions of those who were rolled before, and may be printed.

    A character lists the steps that it has taken, and never takes one again.
    """
    party = list(party)
    for stage in game.procedure("character").party_stages:
        key = stage.path.partition(".")[2]
        members = [_member(game, record) for record in party]
        for position in _takers(game, seed, stage, party, members, notices):
            before = party[position]
            changes = _changes(game, seed, stage, before, members)
            party[position] = before | changes | {TAKEN: [*listed(before.get(TAKEN)), key]}
            if changes and position in kept:
                who = show(before.get("name"))
                cause = f"the party's step '{key}' now falls to {who}"
                notices.append(note(cause, "print that sheet again", kind="party step", subject=who))
    return party


def _takers(
    game: Game, seed: str, stage: Stage, party: Sequence[Values], members: Sequence[Row], notices: list[Problem]
) -> list[int]:
    """The positions of those who have the step still to take."""
    key = stage.path.partition(".")[2]
    done = [at for at, record in enumerate(party) if key in listed(record.get(TAKEN))]
    if stage.step.to is None:
        return [at for at in range(len(party)) if at not in done]
    dice = Stream(f"{seed}/{show(party[0].get('table'))}/{stage.path}")
    chosen = stage.step.to(Scope(game.scope().record, {"party": list(members)}, dice))
    if not isinstance(chosen, list):
        chosen = [chosen] if chosen else []
    positions = {id(member): at for at, member in enumerate(members)}
    if any(id(each) not in positions for each in chosen):
        remedy = "choose from `party`, as in first(sort(party, it.age))"
        raise UserError("`to` gives something that is not one of the party", remedy, stage.step.to.place)
    due = list(dict.fromkeys(positions[id(each)] for each in chosen))
    waiting = [at for at in due if at not in done]
    # What was given stays given, and the table gets no more of it than the rule allows.
    room = max(0, len(due) - len(done))
    if len(waiting) > room:
        holders = listing(members[at].name for at in done if at not in due)
        cause = f"the party's step '{key}' stays with {holders}, who took it before the party changed"
        notices.append(note(cause, kind="party step", subject=holders))
    return waiting[:room]


def _resumed(game: Game, seed: str, record: Values) -> Run:
    """A finished record, with its derived values live again."""
    procedure = game.procedure("character")
    derived = procedure.derive.keys() - procedure.fields.keys()
    stored = {name: value for name, value in record.items() if name not in derived}
    return Run(game, "character", f"{seed}/{show(record.get('number'))}", stored)


def _member(game: Game, record: Values) -> Row:
    run = _resumed(game, "", record)
    derived = {name: (lambda _, name=name: run.record[name]) for name in run.procedure.derive}
    return Row(derived | record)


def _changes(game: Game, seed: str, stage: Stage, record: Values, members: Sequence[Row]) -> Values:
    """The values that the step alters. All others stay as they are, even if a save was edited."""
    run = _resumed(game, seed, record)
    before = run.values()
    broken = run.broken()
    party: Value = list(members)
    run.take(stage, passing={"party": party})
    if newly_broken := [problem for problem in run.broken() if problem not in broken]:
        raise UserError.of(newly_broken)
    # Rows are equal by name, so only their repr shows a change of count.
    return {name: value for name, value in run.values().items() if repr(value) != repr(before.get(name))}
