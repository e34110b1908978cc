"""The command that opens the page in the browser."""

import signal
import threading
import webbrowser

import click

from generator.cli import options
from generator.cli.reporting import say


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The port.  [default: any that is free]")
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
def serve(games: tuple[str, ...], port: int, no_browser: bool) -> None:
    """Print from a page in the browser, on this computer alone."""
    from generator.web import Server  # no other command should pay for Flask

    if hasattr(signal, "SIGHUP"):  # closing the terminal should remove the scratch folder too
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    jobs = max(2, options.all_cores())  # with one, pages are laid out in this process, where Stop cannot end them
    with Server(games, port, jobs) as server:
        try:
            click.echo(server.url)
            say("Leave this running while you use the page; Ctrl-C stops it.")
            if not no_browser:  # with some browsers this call lasts until they close
                threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
            server.queue.work()
        except KeyboardInterrupt:
            say("\nStopped.")


COMMANDS = (serve,)
