"""A product's command, made from its declaration: make the job, write it, and say how to print it."""

from pathlib import Path
from typing import Any

import click

import generator as rp
from generator.cli.options import FORCE, GAME, HTML, JOBS, JSON, OUTPUT, WATCH, cores_for, parameters
from generator.cli.reporting import progress_bar, report, say, tell
from generator.delivery import Delivery
from generator.load.loading import game_folder
from generator.paper import LAYOUTS
from generator.products.catalogue import FOR_A_SHOP, LAYOUT, PRINTER, RULES, Product, take_printer
from generator.products.job import PrintRun
from generator.render import workers

_PIECES_A_WORKER = 50


def command(product: Product) -> click.Command:
    # Any layout is let through, so that one which is not for this product gets the message that says so.
    layout = LAYOUT.but(choices=dict.fromkeys(LAYOUTS, ""), example=f"[{'|'.join(product.layouts)}]")
    options = [GAME] if product.takes_game else []
    options += [RULES, *product.options]
    if product.layouts:
        options += [*PRINTER, *FOR_A_SHOP, layout, OUTPUT, FORCE, JOBS, WATCH]
    if product.has_json:
        options.append(JSON)
    if product.has_html:
        options.append(HTML)
    return click.Command(
        product.name,
        params=parameters(*options),
        help=product.summary,
        callback=lambda **arguments: _Build(product, arguments).run(),
    )


class _Build:
    """What is left of `arguments` once the shared options are taken goes to the product's function."""

    def __init__(self, product: Product, arguments: dict[str, Any]) -> None:
        self.product = product
        self.printer = take_printer(arguments)
        self.jobs = arguments.pop("jobs", 1)
        self.output = arguments.pop("output", None)
        self.force = arguments.pop("force", False)
        self.watches = arguments.pop("watch", False)
        self.as_json = arguments.pop("json", False)
        self.as_html = arguments.pop("html", False)
        self.arguments = {name: value for name, value in arguments.items() if value not in (None, ())}
        self.has_built = False

    def run(self) -> None:
        self.jobs = cores_for(self.jobs)
        if self.as_json and self.as_html:
            raise click.UsageError("give --json or --html, not both")
        if self.watches and ("reroll" in self.arguments or {"roster", "file"} <= self.arguments.keys()):
            raise click.UsageError("--watch would change the save at each build; update it first, then watch it")
        if self.jobs > 1 and not self.as_json:
            workers.warm_up(min(self.jobs, 1 + self.arguments.get("count", 0) // _PIECES_A_WORKER))
        if self.watches:
            self._watch()
        else:
            self._once()

    def _watch(self) -> None:
        from generator.watching import changes

        folders = [game_folder(self.arguments["game"])] if self.product.takes_game else []
        for _ in changes(folders, self._inputs()):
            try:
                self._once()
            except rp.UserError as error:
                say(error)
            say("Watching for changes; Ctrl-C stops.")

    def _inputs(self) -> list[Path]:
        inputs: list[Path] = []
        for option in self.product.options:
            if option.kind == "files":
                inputs += self.arguments.get(option.name, ())
            elif option.kind == "file" and option.name in self.arguments:
                inputs.append(self.arguments[option.name])
        return inputs

    def _once(self) -> None:
        job = None
        try:
            with progress_bar() as progress:
                job = self._make(progress)
                text, written = self._write(job, progress)
        finally:
            tell(job.problems if job else ())
        if self.product.rolls and "seed" not in self.arguments and job.seed:
            say(f"seed: {job.seed}")
            if self.watches and not job._has_saved_seed:
                self.arguments["seed"] = job.seed  # for the next build under --watch
        if text is not None:
            click.echo(text)
        if text is not None and self.product.layouts:
            for each in job.update_save():
                say(f"{each.path}\n  {each.advice}")
        report(written)
        self.has_built = True

    def _make(self, progress: Any) -> Any:
        arguments = dict(self.arguments)
        if self.product.takes_game:
            arguments["game"] = rp.load_game(arguments["game"], arguments.pop("options"))
        if self._names_folder():
            arguments["output"] = self.output
        if self.product.rolls:
            arguments["progress"] = progress
        return self.product.make(**arguments)

    def _names_folder(self) -> bool:
        """Whether -o is the folder of a product that keeps its save there, and not a file for the JSON."""
        return self.product.takes_output and self.output not in (None, "-") and not self.output.endswith(".json")

    def _write(self, job: Any, progress: Any) -> tuple[str | None, list[rp.Written]]:
        """The text for standard output, if any, and the files."""
        if not self.product.layouts:
            return job.json() if self.as_json else job.text, []
        force = self.force and not self.has_built  # what the user changes while watching was not given up
        if not (self.as_json or self.as_html):
            run = PrintRun(Delivery(force, job._inputs), self.printer, self.jobs, progress, renew=self.has_built)
            return None, job._deliver(self.output, run)
        text = job.json() if self.as_json else job.html(self.printer, jobs=self.jobs)
        if self.output == "-" or (self.as_json and (not self.output or self._names_folder())):
            return text, []
        return None, job._deliver_text(Path(self.output or job.default_path().with_suffix(".html")), text, force)
