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
from generator.cli import authoring, calibrating, serving, terminal
from generator.cli.options import all_cores
from generator.cli.reporting import say

_NO_WORKER = ("--json", "--help", "-h", "--jobs")
_GARBAGE = 100_000  # new objects between searches for garbage; nearly all that a job makes lives to its end


class _Commands(click.Group):
    """Also the one place where a user's error becomes a message and an exit code."""

    def list_commands(self, context: click.Context) -> list[str]:
        return [*products.NAMES, *self.commands]

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        if name in products.NAMES:
            from generator.cli import printing  # not above, so that a worker can start before the stages are imported

            return printing.command(products.product(name))
        return self.commands.get(name)

    def resolve_command(self, context: click.Context, args: list[str]) -> Any:
        """A worker imports WeasyPrint while this process imports and reads all else, if it is likely to be needed."""
        prints = args[0] in products.PRINTED
        is_spared = "RULEPRESS_JOBS" in os.environ or any(each.startswith(_NO_WORKER) for each in args)
        if prints and not is_spared and all_cores() > 1:
            from generator.render import workers

            workers.warm_up(1)
        return super().resolve_command(context, args)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except rp.UserError as error:
            say(error)
            context.exit(1)
        except (KeyboardInterrupt, RuntimeError) as error:
            # Python 3.11 wraps a Ctrl-C that comes while an import is making a class.
            if not any(isinstance(each, KeyboardInterrupt) for each in (error, error.__cause__)):
                raise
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
    gc.set_threshold(_GARBAGE)
    atexit.register(gc.freeze)  # spares the last search for garbage
    try:
        rulepress(prog_name="rulepress")
    except OSError as error:  # such as a full disk behind standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries it again as it ends
        say(f"{error.filename or 'the output'}: {error.strerror}; make room, or write somewhere else")
        sys.exit(1)
