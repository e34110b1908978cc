"""The `rulepress` command: a thin face over the public API."""

import atexit
import gc
import signal
import sys
from typing import Any

import click

import generator as rp
from generator.cli import authoring, printing, serving, terminal


class _Commands(click.Group):
    """The one place where a user's error becomes a message and an exit code."""

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except rp.UserError as error:
            click.echo(error, err=True)
            context.exit(1)
        except KeyboardInterrupt:
            click.echo("\nInterrupted; no file was left half written.", err=True)
            context.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="rulepress")
def rulepress() -> None:
    """Print character sheets, foe cards and rule booklets from one folder of YAML.

    GAME is a shipped game (see `rulepress games`) or a folder.
    """


for module in (printing, terminal, authoring, serving):
    for command in module.COMMANDS:
        rulepress.add_command(command)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    atexit.register(gc.freeze)  # spares the last search for garbage
    rulepress(prog_name="rulepress")
