"""All that one game night needs, in a folder."""

from dataclasses import dataclass, replace
from pathlib import Path

from generator.errors import Place, Problem, UserError
from generator.files import replacing, slug
from generator.paper import Printer
from generator.products.deck import Deck
from generator.products.job import Job, SavedJob, Written
from generator.products.pack import Pack, sheet
from generator.products.records import Progress
from generator.products.zine import FIXED_SEED, Screen, zine

_LAYOUTS = (None, "home", "pages", "shop")


def kit(pack: Pack, deck: Deck) -> "Kit":
    """The pack and the deck, with a blank sheet, the zine in both forms, the pocket book and the referee's screen."""
    return Kit(pack.seed, pack, deck, [*pack.problems, *deck.problems])


@dataclass
class Kit:
    seed: str
    _pack: Pack
    _deck: Deck
    problems: list[Problem]

    @property
    def notices(self) -> list[str]:
        return [str(problem) for problem in self.problems]

    def default_path(self) -> Path:
        return Path("output") / f"{slug(self._pack.game.id)}-kit-{slug(self.seed)}"

    def write(
        self,
        path: str | Path | None = None,
        printer: Printer | None = None,
        *,
        jobs: int = 1,
        force: bool = False,
        progress: Progress | None = None,
    ) -> list[Written]:
        """The folder's files change together, and only if all could be made."""
        folder, printer = Path(path or self.default_path()), printer or Printer()
        if printer.layout not in _LAYOUTS:
            raise UserError(
                f"the '{printer.layout}' layout is not for a kit", "use home, pages or shop", setting="layout"
            )
        if folder.is_file():
            raise UserError("is a file, and a kit is a folder", "choose another path", Place(str(folder)), "output")
        game, title = self._pack.game, self._pack.title
        rules = zine(game, title=title)
        parts: list[tuple[str, Job, str | None]] = [
            ("pack", self._pack, printer.layout),
            ("sheet", sheet(game, title=title, fillable=self._pack._fillable), printer.layout),
            ("deck", self._deck, printer.layout),
            ("zine", rules, "shop" if printer.layout == "shop" else None),
            ("mini", rules, "mini"),
            ("screen", Screen(game=game, seed=FIXED_SEED, title=title), printer.layout),
        ]
        saves = {
            name: job._save_path(folder / f"{name}.pdf", force) for name, job, _ in parts if isinstance(job, SavedJob)
        }
        written: list[Written] = []
        with replacing(folder) as draft:
            draft.mkdir()
            for name, job, layout in parts:
                part_printer = replace(printer, layout=layout)
                if isinstance(job, SavedJob):
                    written.append(job._print(draft / f"{name}.pdf", part_printer, jobs, progress))
                    written += [job._store(draft / save.name)] if (save := saves[name]) else []
                else:
                    written += job.write(draft / f"{name}.pdf", part_printer, jobs=jobs, progress=progress)
                self.problems += [problem for problem in job.problems if problem not in self.problems]
            guide = "".join(f"{each.path.name}\n{each.advice}\n\n" for each in written)
            (draft / "how-to-print.txt").write_text(guide, encoding="utf-8")
        written.append(Written(Path("how-to-print.txt"), 0, "All of this advice."))
        return [replace(each, path=folder / each.path.name) for each in written]
