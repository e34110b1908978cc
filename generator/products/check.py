"""Everything that is wrong with a game, in one run: its YAML, then sample records, then its pages."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.engine.foes import FoeRecipe, from_row
from generator.engine.run import Run
from generator.errors import Place, Problem, UserError
from generator.formula import Row, Scope, Value
from generator.load.game import Game
from generator.load.loading import OLD_STYLE, assemble, in_order, load_game
from generator.load.reader import Scalar, walk
from generator.paper import Printer
from generator.products.deck import deck
from generator.products.job import Job
from generator.products.pack import pack
from generator.products.records import Progress, counter
from generator.products.sheet import sheet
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
_NEWS = re.compile("breaks the requirement|does not fit|has room for|taller than|fonts lack")

# Where to report a problem that has no place of its own, and what to try.
Trial = tuple[Place | None, Callable[[], Iterable[Problem]]]


def check(
    game: str | Path, options: Mapping[str, str] | None = None, progress: Progress | None = None
) -> list[Problem]:
    """The game's problems, each once, in the order of its files. None means that it rolls and prints."""
    problems: list[Problem] = []
    try:
        loaded = assemble(game, options or {}, problems)
    except UserError as error:
        return error.problems
    is_sound = not problems
    trials: list[Trial] = [*_rolls(loaded, _SAMPLES), *_pages(loaded), (None, partial(_missing_letters, loaded))]
    trials += _other_choices(game, loaded) if is_sound else ()
    advance = counter(progress, "Checking", len(trials))
    found: dict[tuple[Place | None, str], Problem] = {}
    for place, trial in trials:
        for problem in UserError.of(_outcome(trial, is_sound)).at(place or loaded.spec.place()).problems:
            # The same fault in another record is the same problem.
            found.setdefault((problem.place, re.sub(r"^.* breaks |, for .*$", "", problem.cause)), problem)
        advance(1)
    return in_order([*problems, *found.values()])


def _outcome(trial: Callable[[], Iterable[Problem]], is_sound: bool) -> list[Problem]:
    problems: list[Problem] = []
    try:
        for problem in trial():
            problems.append(problem)
    except UserError as error:
        problems += error.problems
    except Exception:
        if is_sound:  # otherwise a stage has met a broken reference, which is reported already
            raise
    return [problem for problem in problems if is_sound or _NEWS.search(problem.cause)]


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
    for entry in game.tables["bestiary"].entries if "bestiary" in game.tables else ():
        yield entry.spec.place(), partial(_foe, game, entry.row)


def _samples(game: Game, procedure: str, samples: int) -> Iterator[Problem]:
    sound = []
    for turn in range(samples):
        given = {"number": turn + 1, "level": turn % game.spec.levels + 1}
        run = Run(game, procedure, f"{_SEED}/{turn}", given).complete()
        yield from (broken := run.broken())
        sound += [] if broken else [run]
    # Last, so that a faulty derived value hides no broken requirement.
    for run in sound:
        run.result()
        if says := run.procedure.spec.says:
            says(Scope(run.record))


def _foe(game: Game, row: Row | None) -> list[Problem]:
    (from_row(game, row) if row else FoeRecipe(_OLD_FOE, "convert")).make(game, _SEED)
    return []


def _other_choices(source: str | Path, game: Game) -> Iterator[Trial]:
    def trial(name: str, choice: str) -> Iterator[Problem]:
        for place, roll in _rolls(load_game(source, {**game.asked, name: choice}), _SAMPLES_AN_OPTION):
            yield from UserError.of(_outcome(roll, True)).at(place).about(f"--option {name}={choice}").problems

    for name, option in game.spec.options.items():
        for choice in option.choices[1:] if name not in game.asked else ():
            yield option.place(), partial(trial, name, choice)


def _pages(game: Game) -> Iterator[Trial]:
    spec = game.spec

    def page(
        key: str, make: Callable[[], Job], one_each: bool = False, paper: str = "a4", layout: str = "pages"
    ) -> Trial:
        return spec.place(key), lambda: _laid_out(make(), Printer(paper, layout), one_each)

    if "character" in game.procedures:
        yield page("sheet", lambda: sheet(game), one_each=True)
        yield page("sheet", lambda: sheet(game), one_each=True, paper="letter")
        yield page("sheet", lambda: pack(game, seed=_SEED), one_each=True)
        # A veteran's sheet may run on.
        yield page("sheet", lambda: pack(game, seed=_SEED, count=2, level=spec.levels), paper="letter")
    if "bestiary" in game.tables:
        names = [entry.row.name for entry in game.tables["bestiary"].entries]
        yield page("card", lambda: deck(game, seed=_SEED, foes=names, backs=True), one_each=True)
    if "foe" in game.procedures:
        yield page("card", lambda: deck(game, seed=_SEED, count=9, source="random"), one_each=True)
    if spec.chapters:
        yield page("chapters", lambda: zine(game))
        yield page("mini" if spec.mini else "quick_rules", lambda: zine(game), paper="letter", layout="mini")
        yield page("screen" if spec.screen else "quick_rules", lambda: Screen(game=game, seed=FIXED_SEED))


def _laid_out(job: Job, printer: Printer, one_each: bool) -> Iterator[Problem]:
    """With `one_each`, a sheet or card that runs on is a problem."""
    from pypdf import PdfReader

    with TemporaryDirectory() as scratch:
        try:
            galley = job._galley(job._typesetter(printer, Path(scratch), 1, None))
        except UserError as error:
            if not all("(U+" in problem.cause for problem in error.problems):
                raise
            job.html(printer)  # which fits the text without drawing the letters
        else:
            starts = [(mark.page, mark.title) for mark in galley.bookmarks] or [(0, job.game.labels["sheet"])]
            end = sum(len(PdfReader(file).pages) for file in galley.files), ""
            for (first, title), (after, _) in pairwise([*starts, end]) if one_each else ():
                if after - first > 1:
                    yield _overrun(job, title, after - first, printer)
    for notice in job.notices:
        cause, _, remedy = notice.partition("; ")
        key = re.match(r"`(\w+)`", cause)
        if "(U+" not in cause:  # _missing_letters gives these their lines
            yield Problem(cause, remedy or "mend the game's CSS", job.game.spec.place(key[1]) if key else None)


def _overrun(job: Job, title: str, pages: int, printer: Printer) -> Problem:
    name = re.sub(r"^\d+\. ", "", title)
    is_card = job._KIND == "cards"
    rows = job.game.spec.tables["bestiary"].rows if is_card and "bestiary" in job.game.tables else []
    room = "card" if is_card else f"page on {printer.paper.title()} paper"
    place = next((row.place() for row in rows if row.name == name), None)
    return Problem(f"the text does not fit one {room}, for {name}, and takes {pages}", "shorten it", place)


def _missing_letters(game: Game) -> Iterator[Problem]:
    from generator.render.fonts import Fonts

    fonts = Fonts(game)
    remedy = "use another, or put a font that has it in the game's folder and name it in look.fonts.extra"
    for node in walk(game.spec.node):
        if isinstance(node, Scalar) and not node.isascii():
            for letter in fonts.lacking(node):
                place = next(node.places_of(letter), node.place)
                yield Problem(f"the game's fonts lack '{letter}' (U+{ord(letter):04X})", remedy, place)
