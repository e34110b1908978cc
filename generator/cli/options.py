"""Declared options as the command's flags."""

import os
from pathlib import Path
from typing import Any

import click

from generator.products.catalogue import Option
from generator.wording import flag

_LONG_FLAGS = {"count": "--count", "output": "--output"}
_FILE = click.Path(path_type=Path, readable=False)


def _pairs(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = {}
    for each in given:
        name, sign, value = each.rpartition("=") if parameter.name == "columns" else each.partition("=")
        if not sign:
            raise click.BadParameter(f"'{each}' is not {parameter.metavar}")
        pairs[name.strip()] = value.strip()
    return pairs


def _offset(context: click.Context, parameter: click.Parameter, given: str | None) -> tuple[float, float] | None:
    if given is None:
        return None
    try:
        across, up = map(float, given.replace("−", "-").removesuffix("mm").split(","))
    except ValueError:
        raise click.BadParameter("give two numbers in mm, such as 1.5,-0.5") from None
    return across, up


def _one_file(context: click.Context, parameter: click.Parameter, given: tuple[Path, ...]) -> Path | None:
    if len(given) > 1:
        raise click.BadParameter(f"it is given {len(given)} times, and takes one file")
    return given[0] if given else None


_KINDS: dict[str, dict[str, Any]] = {
    "text": {},
    "texts": {"multiple": True},
    "whole": {"type": int},
    "decimal": {"type": float},
    "offset": {"callback": _offset},
    "pairs": {"multiple": True, "callback": _pairs},
    "tick": {"is_flag": True},
    "switch": {"default": None},
    "choice": {},
    "file": {"type": _FILE, "multiple": True, "callback": _one_file},
    "files": {"type": _FILE, "multiple": True},
}


def parameter(option: Option) -> click.Parameter:
    if option.positional:
        return click.Argument([option.name], type=_FILE if option.kind == "file" else None)
    details = dict(_KINDS[option.kind])
    details["help"] = f"{option.help}  [default: {option.usual}]" if option.usual else option.help
    if option.kind == "choice":
        details["type"] = click.Choice(list(option.choices), case_sensitive=False)
    if option.example:
        details["metavar"] = f'"{option.example}"' if " " in option.example else option.example
    if option.from_environment:
        details |= {"envvar": f"RULEPRESS_{option.name.upper()}", "show_envvar": True}
    flags = [flag(option.name)]
    if option.kind == "switch":
        flags = [f"{flags[0]}/{flags[0].replace('--', '--no-')}"]
    if option.name in _LONG_FLAGS:
        flags.append(_LONG_FLAGS[option.name])
    return click.Option([*flags, option.name], **details)


def parameters(*options: Option) -> list[click.Parameter]:
    return [parameter(option) for option in options]


GAME = Option("game", "text", "Game", "A shipped game, or a folder.", positional=True)
OUTPUT = Option("output", "text", "Output", "Where to write.", "PATH", usual="under output/")
FORCE = Option("force", "tick", "Replace", "Replace a file of yours, or a save that holds other records.")
JSON = Option("json", "tick", "JSON", "Print the records as JSON instead.")
HTML = Option("html", "tick", "HTML", "Write one HTML file instead of a PDF.")
JOBS = Option("jobs", "whole", "Cores", "How many processes to use.", usual="all cores", from_environment=True)
WATCH = Option("watch", "tick", "Watch", "Build again whenever the game or an input file is saved.")


def cores_for(jobs: int | None) -> int:
    if jobs is None:
        return all_cores()
    if jobs < 1:
        raise click.BadParameter("give 1 or more", param_hint="--jobs")
    return jobs


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
