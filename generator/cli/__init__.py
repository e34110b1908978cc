"""The `rulepress` command: a thin face over the public API."""

import atexit
import gc
import os
import signal
import sys
from typing import Any

import click

import generator as rp
from generator import products
from generator.cli import authoring, calibrating, printing, serving, terminal
from generator.cli.reporting import say


class _Commands(click.Group):
    """Also the one place where a user's error becomes a message and an exit code."""

    def list_commands(self, context: click.Context) -> list[str]:
        return [*products.NAMES, *self.commands]

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        if name in products.NAMES:
            return printing.command(products.product(name))
        return self.commands.get(name)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except rp.UserError as error:
            say(error)
            context.exit(1)
        except KeyboardInterrupt:
            say("\nInterrupted; no file was left half written.")
            context.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="rulepress")
def rulepress() -> None:
    """Print character sheets, foe cards and rule booklets from one folder of YAML.

    GAME is a shipped game (see `rulepress games`) or a folder.
    """


for module in (terminal, authoring, calibrating, serving):
    for command in module.COMMANDS:
        rulepress.add_command(command)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    atexit.register(gc.freeze)  # spares the last search for garbage
    try:
        rulepress(prog_name="rulepress")
    except OSError as error:  # such as a full disk behind standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries it again as it ends
        say(f"{error.filename or 'the output'}: {error.strerror}; make room, or write somewhere else")
        sys.exit(1)
