"""The page's socket, threads and scratch folder, from start to end."""

import os
import socket
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Self

from werkzeug.serving import WSGIRequestHandler, make_server

import generator as rp
from generator.web.app import make_app
from generator.web.queue import JobQueue
from generator.web.shelf import ServedGames
from generator.wording import Wording

HOST = "127.0.0.1"


class _Quiet(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        pass


class Server:
    """Answers at `url` inside a `with` block. Jobs are made by whichever thread calls `queue.work()`."""

    def __init__(self, games: Sequence[str] = (), port: int = 0, jobs: int = 1) -> None:
        self._shelf = ServedGames(games or rp.games())
        self._port = port
        self._jobs = jobs

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            try:
                listener = stack.enter_context(socket.create_server((HOST, self._port)))
            except OSError as error:
                cause = f"port {self._port} cannot be used ({os.strerror(error.errno or 0)})"
                raise rp.UserError(cause, Wording("choose another, or leave out {port}"), setting="port") from None
            port = listener.getsockname()[1]
            self.url = f"http://{HOST}:{port}/"
            self.queue = JobQueue(Path(stack.enter_context(TemporaryDirectory(prefix="rulepress-"))), self._jobs)
            stack.enter_context(self._shelf.watched())
            app = make_app(self._shelf, self.queue)
            server = make_server(HOST, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno())
            Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            stack.callback(server.shutdown)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()
