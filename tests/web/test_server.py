import os
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from generator.web.shelf import ServedGames


def test_other_commands_do_not_import_flask():
    code = "import sys, generator.cli; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_serve_prints_its_address_and_leaves_nothing_behind(tiny, tmp_path):
    command = [sys.executable, "-m", "generator", "serve", tiny, "--no-browser"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as serve:
        try:
            address = urlsplit(serve.stdout.readline().strip())
            assert address.hostname == "127.0.0.1"
            connection = HTTPConnection(address.netloc)
            form = {"Content-Type": "application/x-www-form-urlencoded"}
            connection.request("POST", "/jobs", "game=tiny&product=pack&count=5000", form)
            assert connection.getresponse().status == 303
            connection.close()
            assert list(tmp_path.iterdir())
        finally:
            serve.send_signal(signal.SIGTERM)
        assert "Traceback" not in serve.communicate(timeout=60)[1]
    assert serve.returncode == 0
    assert not list(tmp_path.iterdir())


def test_a_busy_port_or_unknown_game_is_a_message(cli, tiny):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        port = ours.getsockname()[1]
        assert f"port {port} cannot be used" in cli("serve", tiny, "--port", port, "--no-browser", code=1).stderr
    assert "did you mean 'oldheads'?" in cli("serve", "oldhead", "--no-browser", code=1).stderr


def test_folders_of_one_name_are_both_offered(tiny, folder_of):
    other = str(folder_of("title: Other\n", "tiny"))
    assert [game.title for game in ServedGames([tiny, other, tiny]).values()] == ["Tiny", "Other"]
