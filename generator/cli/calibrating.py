"""The command that aligns a printer's two sides."""

from typing import Any

import click

import generator as rp
from generator.cli.options import FORCE, OUTPUT, parameters
from generator.cli.reporting import report
from generator.products.catalogue import PRINTER, take_printer


@click.command(params=parameters(*PRINTER, OUTPUT, FORCE))
def calibrate(output: str | None, force: bool, **arguments: Any) -> None:
    """One duplex page from which to read --back-offset."""
    report([rp.calibrate(output, take_printer(arguments), force=force)])


COMMANDS = (calibrate,)
