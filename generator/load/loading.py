"""From a game's folder to a Game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from graphlib import TopologicalSorter
from pathlib import Path

from generator.errors import Place, Problem, UserError, suggest
from generator.files import CONTENT, TEMPLATES
from generator.formula import Row, Value, World
from generator.formula.values import Cell
from generator.load.checks import check_game
from generator.load.columns import Column
from generator.load.game import Game
from generator.load.gifts import describe_gifts
from generator.load.kinds import likeness
from generator.load.markdown.chapters import split_texts
from generator.load.merge import read_game, shipped_games
from generator.load.procedures import Procedure, all_steps, build_procedure, values_in
from generator.load.reader import read_our_yaml
from generator.load.slips import SlipProblem
from generator.load.spec import GameSpec
from generator.load.tables import Table, build_table
from generator.load.uses import expand_uses

# Columns that no table declares: those of every row, of odds() and of an old-style foe.
OLD_STYLE: dict[str, Value] = {
    **dict.fromkeys(("name", "move", "appearing", "special", "kind", "picture", "image"), ""),
    **dict.fromkeys(("hd", "bonus", "hp", "ac", "speed", "morale"), 0),
    "attacks": [],
    "hps": [],
    "moves": [],
}
_BUILT_IN: dict[str, Value] = {
    **OLD_STYLE,
    **dict.fromkeys(("roll", "origin", "damage", "note"), ""),
    **dict.fromkeys(("chance", "value"), 0),
}


def game_folder(game: str | Path) -> Path:
    if isinstance(game, str) and game in shipped_games():
        return CONTENT / game
    if not Path(game).is_dir():
        remedy = f"{suggest(str(game), shipped_games())} (or give a game's folder)"
        raise UserError(f"there is no game or folder '{game}'", remedy, setting="game")
    return Path(game)


def load_game(game: str | Path, options: Mapping[str, str] | None = None) -> Game:
    """Read a shipped game by its id, or a folder. Raises UserError with every problem found."""
    problems: list[Problem] = []
    loaded = assemble(game, options or {}, problems)
    if problems:
        raise UserError.of(in_order(problems))
    return loaded


def in_order(problems: Sequence[Problem]) -> list[Problem]:
    """Each once, by file and line. The faults of stand-ins are no news: they have no place, or share a slip's line."""
    placed = [(problem.place, problem) for problem in problems if problem.place]
    slips = {(at.file, at.line): problem for at, problem in placed if isinstance(problem, SlipProblem)}
    news = [problem for at, problem in placed if slips.get((at.file, at.line), problem) == problem]
    return sorted(dict.fromkeys(news or problems), key=lambda problem: problem.place or Place(""))


def assemble(game: str | Path, options: Mapping[str, str], problems: list[Problem]) -> Game:
    """The game as far as it can be made out, with stand-ins for what is noted in `problems`."""
    folder = game_folder(game)
    try:
        tree, folders = read_game(folder, problems)
        expand_uses(tree, problems)
        split_texts(tree, folder, problems)
    except UserError as error:
        raise UserError.of(in_order(problems + error.problems)) from None
    except OSError as error:
        raise UserError(f"cannot be read ({error.strerror})", "check its permissions", Place(error.filename)) from None
    spec = GameSpec.model_validate(tree, context=problems)
    tables = {name: build_table(name, table, problems) for name, table in spec.tables.items()}
    procedures = {name: build_procedure(name, spec, tables, problems) for name in spec.procedures}
    described, item_columns = describe_gifts(all_steps(spec), tables, problems)
    world = World(blanks=_blanks(tables, procedures, item_columns))
    labels = _labels(spec, problems)
    loaded = Game(folder.resolve().name, {}, {}, tuple(folders), spec, tables, procedures, labels, world, described)
    loaded, values = _with_names(loaded, options)
    problems += check_game(loaded)
    loaded = replace(loaded, doubts=tuple(in_order([each for each in problems if each.severity == "doubt"])))
    problems[:] = [problem for problem in problems if problem.severity != "doubt"]
    if not problems:
        _work_out(values, loaded, problems)
    return loaded


def with_options(game: Game, options: Mapping[str, str]) -> Game:
    """As if it were loaded again with these."""
    problems: list[Problem] = []
    changed, values = _with_names(game, options)
    _work_out(values, changed, problems)
    if problems:
        raise UserError.of(in_order(problems))
    return changed


def _with_names(game: Game, options: Mapping[str, str]) -> tuple[Game, dict[str, Cell]]:
    """The game with all that its formulas can name, and its values, which are yet to be worked out."""
    chosen = _choose(game.spec, options)
    values: dict[str, Cell] = {name: formula.unrolled for name, formula in game.spec.values.items()}
    names = {
        "tables": Row({name: table.rows for name, table in game.tables.items()}),
        "values": Row(values),
        "options": Row(chosen),
    }
    world = World(names, game.world.blanks, lambda foe: Row(likeness(named, foe)._asdict()))
    named: Game = replace(game, options=chosen, asked={name: chosen[name] for name in options}, world=world)
    return named, values


def _work_out(values: dict[str, Cell], game: Game, problems: list[Problem]) -> None:
    """Each of the game's values is worked out once, after those that it reads."""
    reads = {name: sorted(values_in(formula.node)) for name, formula in game.spec.values.items()}
    for name in TopologicalSorter(reads).static_order():
        try:
            values[name] = game.scope().column(game.world.names["values"], name)
        except UserError as error:
            problems += error.problems


def _choose(spec: GameSpec, asked: Mapping[str, str]) -> dict[str, str]:
    chosen = {name: "".join(option.choices[:1]) for name, option in spec.options.items()}
    for name, choice in asked.items():
        if name not in chosen:
            raise UserError(f"this game has no option '{name}'", suggest(name, chosen), setting="options")
        choices = {each.casefold(): each for each in spec.options[name].choices}
        if choice.casefold() not in choices:
            raise UserError(f"'{name}' cannot be '{choice}'", suggest(choice, choices.values()), setting="options")
        chosen[name] = choices[choice.casefold()]
    return chosen


def _blanks(
    tables: Mapping[str, Table], procedures: Mapping[str, Procedure], item_columns: Mapping[str, Column]
) -> dict[str, Value]:
    declared = list(item_columns.items())
    for table in tables.values():
        declared += table.columns.items()
    for procedure in procedures.values():
        declared += procedure.fields.items()
    for _, column in declared:  # it grows, to take in the columns of lists within lists
        declared += column.columns.items()
    blanks: dict[str, Value] = {}
    for name, blank in [*((name, column.blank) for name, column in declared), *_BUILT_IN.items()]:
        # Where two tables disagree on a column's type, none serves as both 0 and "".
        blanks[name] = blank if name not in blanks or blanks[name] == blank else None
    return blanks | {"count": 1}


def _labels(spec: GameSpec, problems: list[Problem]) -> dict[str, str]:
    ours = read_our_yaml(TEMPLATES / "labels.yaml")
    assert isinstance(ours, dict)
    for name in spec.labels.keys() - ours.keys():
        problems.append(Problem(f"there is no label '{name}'", suggest(name, ours), spec.node["labels"][name].place))
    return {str(name): str(label) for name, label in ours.items()} | spec.labels
