"""Options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import generator as rp
from generator.paper import FLIPS, LAYOUTS, PAPERS

Decorator = Callable[[Callable[..., None]], Callable[..., None]]
FILE = click.Path(path_type=Path, readable=False)


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def pairs(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if wrong := [each for each in given if "=" not in each]:
        raise click.BadParameter(f"'{wrong[0]}' is not NAME=VALUE")
    return {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in given)}


def _offset(context: click.Context, parameter: click.Parameter, given: str) -> tuple[float, float]:
    try:
        across, up = map(float, given.replace("−", "-").removesuffix("mm").split(","))
    except ValueError:
        raise click.BadParameter("give two numbers in mm, such as 1.5,-0.5") from None
    return across, up


def _setting(name: str, **details: Any) -> Any:
    variable = "RULEPRESS_" + name.upper().replace("-", "_")
    return click.option(f"--{name}", envvar=variable, show_envvar=True, **details)


def _choice(choices: Any) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


game = together(
    click.argument("game"),
    click.option("--option", "options", multiple=True, callback=pairs, metavar="NAME=VALUE", help="A rule option."),
)
seed = click.option("--seed", help="The same seed gives the same result.")
title = click.option("--title", help="The event's name.")
where = click.option("--where", multiple=True, metavar="FORMULA", help='A wish, such as "hp >= 3".')
as_json = click.option("--json", "as_json", is_flag=True, help="Print the records as JSON instead.")
output = click.option("-o", "--output", type=click.Path(), help="Where to write.  [default: under output/]")

printer = together(
    _setting("paper", type=_choice(PAPERS), default="a4", show_default=True),
    _setting("flip", type=_choice(FLIPS), help="The edge on which your printer turns the paper."),
    _setting("margin", type=float, default=6.35, show_default=True, help="The edge that it cannot reach, in mm."),
    _setting("back-offset", default="0,0", callback=_offset, metavar="X,Y", help="In mm; see `calibrate`."),
)
job = together(
    title,
    printer,
    _setting("layout", type=_choice(LAYOUTS), help="How it goes on paper.  [default: home]"),
    output,
    click.option("--force", is_flag=True, help="Replace a save that holds other records."),
    _setting("jobs", type=click.IntRange(1), help="How many processes to use.  [default: all cores]"),
    click.option("--watch", is_flag=True, help="Build again whenever the game or an input file is saved."),
)
html = click.option("--html", is_flag=True, help="Write one HTML file instead of a PDF.")


def take_printer(arguments: dict[str, Any]) -> rp.Printer:
    names = ("paper", "layout", "flip", "margin", "back_offset")
    return rp.Printer(**{name: arguments.pop(name) for name in names if name in arguments})


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
