"""Everything that is wrong with a game, in one run: its YAML, then sample records, then its pages."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.engine.foes import FoeRecipe, from_row
from generator.engine.run import Run
from generator.errors import Place, Problem, UserError
from generator.formula import Row, Scope, Value
from generator.load.game import Game
from generator.load.loading import OLD_STYLE, assemble, in_order, with_options
from generator.load.reader import Scalar, walk
from generator.paper import Printer
from generator.products.cards import cards
from generator.products.deck import deck
from generator.products.job import Job
from generator.products.pack import pack
from generator.products.records import Progress
from generator.products.sheet import sheet
from generator.products.together import together
from generator.products.zine import FIXED_SEED, Screen, zine

_SAMPLES = 200
_SAMPLES_AN_OPTION = 20
_SEED = "check"
_SWORD: Value = Row({"name": "sword", "damage": "1d8", "note": ""})
_OLD_FOE: dict[str, Value] = {
    **OLD_STYLE,
    "name": "Guard",
    "hd": 2,
    "ac": 5,
    "move": "12",
    "speed": 12,
    "attacks": [_SWORD],
}
# What the trials can find that is no echo of a fault in the YAML.
_NEWS = ("requirement", "overflow", "letter", "art")

# Where to report a problem that has no place of its own, and what to try.
Trial = tuple[Place | None, Callable[[Progress], Iterable[Problem]]]


def check(
    game: str | Path, options: Mapping[str, str] | None = None, progress: Progress | None = None, *, jobs: int = 1
) -> list[Problem]:
    """The game's problems, each once, in the order of its files. None means that it rolls and prints."""
    problems: list[Problem] = []
    try:
        loaded = assemble(game, options or {}, problems)
    except UserError as error:
        return error.problems
    is_sound = not problems
    trials: list[Trial] = [*_rolls(loaded, _SAMPLES)]
    trials += [(None, lambda _: _missing_letters(loaded)), (None, lambda _: _unknown_art(loaded))]
    if is_sound:
        trials += _other_choices(loaded)
    # Pages go to workers and rolls stay here, so a core is kept for each by taking them in turns.
    turns = zip_longest(_pages(loaded, jobs), trials)
    trials = [trial for turn in turns for trial in turn if trial]
    outcomes = together([partial(_outcome, trial, is_sound) for _, trial in trials], jobs, "Checking", progress)
    found: dict[object, Problem] = {}
    for (place, _), outcome in zip(trials, outcomes, strict=True):
        for problem in outcome:
            placed = replace(problem, place=problem.place or place or loaded.spec.place())
            # The same fault in another record is the same problem.
            fault = problem.kind if problem.place or problem.subject else problem.cause
            found.setdefault((placed.place, fault), placed)
    return in_order([*problems, *loaded.doubts, *found.values()])


def _outcome(trial: Callable[[Progress], Iterable[Problem]], is_sound: bool, progress: Progress) -> list[Problem]:
    problems: list[Problem] = []
    try:
        for problem in trial(progress):
            problems.append(problem)
    except UserError as error:
        problems += error.problems
    except Exception:
        if is_sound:  # otherwise a stage has met a broken reference, which is reported already
            raise
    return [problem for problem in problems if is_sound or problem.kind in _NEWS]


def _rolls(game: Game, samples: int) -> Iterator[Trial]:
    procedures = game.procedures.values()
    # These need values that only their callers give.
    served = {step.run for each in procedures for step in each.steps if step.with_}
    served |= {each.spec.finish for each in procedures} | {"convert", "stat_block"}
    for procedure in procedures:
        if procedure.name == "character" or procedure.name not in served:
            yield procedure.spec.place(), partial(_samples, game, procedure.name, samples)
    if "convert" in game.procedures:
        yield game.procedures["convert"].spec.place(), partial(_foe, game, None)
    if "bestiary" in game.tables:
        for entry in game.tables["bestiary"].entries:
            yield entry.spec.place(), partial(_foe, game, entry.row)


def _samples(game: Game, procedure: str, samples: int, progress: Progress) -> Iterator[Problem]:
    sound = []
    for turn in range(samples):
        progress("Rolling", turn, samples)
        given = {"number": turn + 1, "level": turn % game.spec.levels + 1}
        run = Run(game, procedure, f"{_SEED}/{turn}", given).complete()
        broken = run.broken()
        yield from broken
        if not broken:
            sound.append(run)
    # Last, so that a faulty derived value hides no broken requirement.
    for run in sound:
        run.result()
        if says := run.procedure.spec.says:
            says(Scope(run.record))


def _foe(game: Game, row: Row | None, progress: Progress) -> list[Problem]:
    recipe = from_row(game, row) if row else FoeRecipe(_OLD_FOE, "convert")
    recipe.make(game, _SEED)
    return []


def _other_choices(game: Game) -> Iterator[Trial]:
    def trial(name: str, choice: str, progress: Progress) -> Iterator[Problem]:
        for place, roll in _rolls(with_options(game, {**game.asked, name: choice}), _SAMPLES_AN_OPTION):
            yield from (
                UserError.of(_outcome(roll, True, progress)).at(place).about(f"--option {name}={choice}").problems
            )

    for name, option in game.spec.options.items():
        if name not in game.asked:
            for choice in option.choices[1:]:
                yield option.place(), partial(trial, name, choice)


def _pages(game: Game, jobs: int) -> Iterator[Trial]:
    spec = game.spec

    def page(
        key: str, make: Callable[[], Job], may_run_on: bool = False, paper: str = "a4", layout: str = "pages"
    ) -> Trial:
        return spec.place(key), lambda progress: _laid_out(make(), Printer(paper, layout), may_run_on, jobs, progress)

    if spec.chapters:  # first, as the zine takes longest
        yield page("chapters", lambda: zine(game))
        yield page("mini" if spec.mini else "quick_rules", lambda: zine(game), paper="letter", layout="mini")
        yield page("screen" if spec.screen else "quick_rules", lambda: Screen(game=game, seed=FIXED_SEED))
    if "character" in game.procedures:
        yield page("sheet", lambda: sheet(game))
        yield page("sheet", lambda: sheet(game), paper="letter")
        yield page("sheet", lambda: pack(game, seed=_SEED))
        yield page("sheet", lambda: pack(game, seed=_SEED, count=2, level=spec.levels), may_run_on=True, paper="letter")
    if "bestiary" in game.tables:
        names = [entry.row.name for entry in game.tables["bestiary"].entries]
        yield page("card", lambda: deck(game, seed=_SEED, foes=names, backs=True))
    if "foe" in game.procedures:
        yield page("card", lambda: deck(game, seed=_SEED, count=9, source="random"))
    for name in spec.cards:
        yield page("cards", partial(cards, game, name, seed=_SEED, backs=True))


def _laid_out(job: Job, printer: Printer, may_run_on: bool, jobs: int, progress: Progress) -> Iterator[Problem]:
    """The job's notices as errors. Its letters are left to `_missing_letters`, which knows their lines."""
    with TemporaryDirectory() as scratch:
        try:
            job._galley(job._typesetter(printer, Path(scratch), jobs, progress))
        except UserError as error:
            if any(problem.kind != "letter" for problem in error.problems):
                raise
            job.html(printer, jobs=jobs)  # which fits the text without drawing the letters
    for notice in job.problems:
        if notice.kind == "overflow" and not may_run_on:
            yield _overflow(job, notice, printer)
        elif notice.kind == "style":
            yield replace(notice, remedy="mend the game's CSS", severity="error")
        elif notice.kind == "picture":
            yield notice
        elif notice.kind == "abridged":
            yield replace(notice, severity="error")


def _overflow(job: Job, notice: Problem, printer: Printer) -> Problem:
    """At the row or the key that holds the text."""
    spec = job.game.spec
    if job._KIND == "cards":
        rows = spec.tables["bestiary"].rows if "bestiary" in spec.tables else []
        place = next((row.place() for row in rows if row.name == notice.subject), None)
        cause = f"the text does not fit one card, for {notice.subject}"
    elif job._KIND == "sheets":
        place = None
        cause = f"the text does not fit one page on {printer.paper.title()} paper, for {notice.subject}"
    else:
        place = spec.place(notice.subject) if notice.subject in spec.model_fields_set else None
        cause = notice.cause
    return Problem(cause, "shorten it", place, "overflow", notice.subject)


def _unknown_art(game: Game) -> Iterator[Problem]:
    from generator.render.art_checks import unknown_art

    return unknown_art(game)


def _missing_letters(game: Game) -> Iterator[Problem]:
    from generator.render.fonts import Fonts

    fonts = Fonts(game)
    remedy = "use another, or put a font that has it in the game's folder and name it in look.fonts.extra"
    for node in walk(game.spec.node):
        if isinstance(node, Scalar) and not node.isascii():
            for letter in fonts.lacking(node):
                place = next(node.places_of(letter), node.place)
                cause = f"the game's fonts lack '{letter}' (U+{ord(letter):04X})"
                is_yaml = place.file.lower().endswith((".yaml", ".yml"))  # other files were not written for us
                yield Problem(cause, remedy, place, "letter", severity="error" if is_yaml else "doubt")
