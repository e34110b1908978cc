"""Everything that is wrong with a game, in one run: its YAML, then sample records, then its pages."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.engine.foes import bestiary
from generator.engine.run import Run
from generator.errors import Place, Problem, UserError
from generator.files import read_text
from generator.formula import Scope
from generator.load.game import Game, assemble
from generator.load.merge import game_files
from generator.paper import Printer
from generator.products.deck import deck
from generator.products.job import Job
from generator.products.pack import pack, sheet
from generator.products.records import Progress, counter
from generator.products.zine import FIXED_SEED, Screen, zine

_SAMPLES = 200
_SEED = "check"
Trial = tuple[Place | None, Callable[[], object]]


def check(
    game: str | Path, options: Mapping[str, str] | None = None, progress: Progress | None = None
) -> list[Problem]:
    """The game's problems, each once, in the order of its files. None means that it rolls and prints."""
    problems: list[Problem] = []
    try:
        loaded = assemble(game, options or {}, problems)
    except UserError as error:
        return error.problems
    # With faults in the YAML, trials would mostly report their echoes; a broken requirement is news all the same.
    is_sound = not problems
    trials = [*_rolls(loaded), *(_pages(loaded) if is_sound else ())]
    advance = counter(progress, "Checking", len(trials))
    for place, trial in trials:
        try:
            trial()
        except UserError as error:
            problems += (
                each for each in error.at(place).problems if is_sound or "breaks the requirement" in each.cause
            )
        advance(1)
    firsts = {(each.place, re.sub(r"^.* breaks |, for .*$", "", each.cause)): each for each in reversed(problems)}
    return sorted(firsts.values(), key=lambda problem: problem.place or Place(""))


def _rolls(game: Game) -> Iterator[Trial]:
    def samples(name: str) -> None:
        broken: dict[Place | None, Problem] = {}
        for turn in range(_SAMPLES):
            given = {"number": turn + 1, "level": turn % game.spec.levels + 1}
            run = Run(game, name, f"{_SEED}/{turn}", given).complete()
            broken = {each.place: each for each in run.broken()} | broken
            if not broken:
                run.result()
                if says := run.procedure.spec.says:
                    says(Scope(run.record))
        if broken:
            raise UserError.of(broken.values())

    called = {step.run for procedure in game.procedures.values() for step in procedure.steps if step.with_}
    finishers = {procedure.spec.finish for procedure in game.procedures.values()}
    for name in (
        game.procedures.keys() - called - finishers - {"convert", "stat_block"} | {"character"} & game.procedures.keys()
    ):
        yield game.procedures[name].spec.place(), partial(samples, name)
    if "bestiary" in game.tables:
        yield game.tables["bestiary"].spec.place(), lambda: [entry.make(game, _SEED) for entry in bestiary(game)]


def _pages(game: Game) -> Iterator[Trial]:
    spec = game.spec

    def printed(make: Callable[[], Job], layout: str = "pages", paper: str = "a4") -> Callable[[], None]:
        def trial() -> None:
            job = make()
            with TemporaryDirectory() as scratch:
                job.write(Path(scratch) / "trial.pdf", Printer(paper, layout))
            if problems := [_as_problem(game, notice) for notice in job.notices]:
                raise UserError.of(problems)

        return trial

    if "character" in game.procedures:
        for paper in ("a4", "letter"):
            yield spec.place("sheet"), printed(lambda: sheet(game), paper=paper)
        yield spec.place("sheet"), printed(lambda: pack(game, seed=_SEED))
        yield spec.place("sheet"), printed(lambda: pack(game, seed=_SEED, count=2, level=spec.levels))
    if "bestiary" in game.tables:
        names = [entry.row.name for entry in game.tables["bestiary"].entries]
        yield spec.place("card"), printed(lambda: deck(game, seed=_SEED, foes=names, backs=True))
    if "foe" in game.procedures:
        yield spec.place("card"), printed(lambda: deck(game, seed=_SEED, source="random"))
    if spec.chapters:
        yield spec.place("chapters"), printed(lambda: zine(game))
        yield spec.place("mini" if spec.mini else "quick_rules"), printed(lambda: zine(game), "mini", "letter")
        yield spec.place("screen"), printed(lambda: Screen(game=game, seed=FIXED_SEED))
    yield None, lambda: _missing_letters(game)


def _as_problem(game: Game, notice: str) -> Problem:
    cause, _, remedy = notice.partition("; ")
    key = re.match(r"`(\w+)`", cause)
    return Problem(cause, remedy or "mend the game's CSS", game.spec.place(key[1]) if key else None)


def _missing_letters(game: Game) -> None:
    from generator.render.fonts import Fonts

    fonts, problems = Fonts(game), []
    remedy = "use another, or put a font that has it in the game's folder and name it in look.fonts.extra"
    for path in game_files(game.folders[0]):
        for number, line in enumerate(read_text(path).splitlines(), 1):
            for letter in fonts.lacking(line.partition(" #")[0]) if not line.lstrip().startswith("#") else ():
                place = Place(str(path), number, line.index(letter) + 1)
                problems.append(Problem(f"the game's fonts lack '{letter}' (U+{ord(letter):04X})", remedy, place))
    if problems:
        raise UserError.of(problems)
