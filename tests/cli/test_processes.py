"""The command as a process of its own: imports, workers, signals and watching."""

import os
import signal
import subprocess
import sys
import time
from itertools import takewhile
from pathlib import Path

import pytest

from generator.watching import changes
from tests.paper import texts
from tests.scale import sized

COMMAND = [sys.executable, "-m", "generator"]
INN = Path(__file__).parents[1] / "inn"
GAME = sized("oldheads", str(INN))
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
TINY = "procedures: {character: {steps: {a: {write: {name: %s}}}}}"


def run(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, env=os.environ | environment
    )


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@pytest.fixture
def start():
    started = []

    def popen(*arguments):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        # A run in the background inherits a deaf ear for Ctrl-C.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        started.append(subprocess.Popen([*COMMAND, *map(str, arguments)], **options))
        return started[-1]

    yield popen
    for process in started:
        process.kill()
        process.communicate()


def test_without_pango_rolling_works_and_a_pdf_gives_the_install_command(tmp_path):
    """WeasyPrint raises OSError when it cannot load Pango; this stand-in does so too, and leaves a trace."""
    (tmp_path / "weasyprint.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')\nraise OSError('no pango')")
    commands = [["--help"], ["roll", GAME, "character"], ["pack", GAME, "--json"], ["deck", GAME, "--json"]]
    script = "from generator.cli import rulepress\n"
    script += "".join(f"assert not rulepress({each}, standalone_mode=False)\n" for each in commands)
    subprocess.run([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
    assert not (tmp_path / "imported").exists()
    for jobs in (1, 2):
        result = run("sheet", GAME, "--jobs", jobs, "-o", tmp_path / "a.pdf", PYTHONPATH=str(tmp_path))
        assert result.returncode == 1
        assert "install" in result.stderr and "pango" in result.stderr and "Traceback" not in result.stderr


def test_the_bytes_depend_on_neither_the_jobs_nor_the_hash_seed(cli):
    """This process has a hash seed of its own, and has printed other jobs before."""
    arguments = "pack", GAME, "-n", 14, "--table-size", 7, "--seed", "x"
    cli(*arguments, "--jobs", 1, "-o", "here.pdf")
    assert run(*arguments, "--jobs", sized(3, 2), "-o", "there.pdf", PYTHONHASHSEED="random").returncode == 0
    for suffix in ("pdf", "yaml"):
        assert Path(f"here.{suffix}").read_bytes() == Path(f"there.{suffix}").read_bytes()


def test_a_script_under_spawn_prints_on_several_cores_and_runs_once(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import multiprocessing, generator as rp\n"
        "multiprocessing.set_start_method('spawn')\n"
        f"pack = rp.pack(rp.load_game({GAME!r}), count=2, seed='x')\n"
        "pack.write('pack.pdf', rp.Printer(layout='pages'), jobs=2)\n"
        "print(pack.records[1]['name'])\n"
    )
    result = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True, check=True)
    (name,) = result.stdout.splitlines()
    assert name in texts(tmp_path / "pack.pdf")[-1]


@linux_only
@pytest.mark.parametrize(
    ("victim", "code", "message"), [("parent", 130, "Interrupted"), ("worker", 1, "worker process died")]
)
def test_ctrl_c_or_a_dead_worker_leaves_the_earlier_file_whole(start, tmp_path, victim, code, message):
    (target := tmp_path / "sheets.pdf").write_bytes(b"earlier")
    process = start("pack", GAME, "-n", 100, "--jobs", 2, "-o", target)

    def workers():
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        has_started = all("libpango" in Path(f"/proc/{pid}/maps").read_text() for pid in children)
        return len(children) == 2 and has_started and children

    own = until(workers)
    os.kill(*((process.pid, signal.SIGINT) if victim == "parent" else (int(own[1]), signal.SIGKILL)))
    errors = process.communicate(timeout=60)[1]
    assert process.returncode in (code, 128 - code)  # a shell reports both alike
    assert message in errors and "Traceback" not in errors
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("sheets.pdf", b"earlier")]
    assert not any(Path(f"/proc/{pid}").exists() for pid in own)


def test_watch_rebuilds_on_save_holds_its_seed_and_outlives_errors(start, folder_of, tmp_path):
    folder, target = folder_of(TINY % "Ada"), tmp_path / "game" / "pack.pdf"
    process = start("pack", folder, "-n", 1, "--layout", "pages", "--jobs", 1, "--watch", "-o", target)

    def build():
        return "".join(takewhile(lambda line: "Watching" not in line, process.stderr))

    build()
    first = texts(target)[1]
    folder_of(TINY % "[")
    assert "game.yaml:2" in build()
    folder_of(TINY % "Bea")
    build()
    assert "Ada" in first and texts(target)[1] == first.replace("Ada", "Bea")

    edited = target.with_suffix(".yaml").read_text().replace("Bea", "Beatrix")
    target.with_suffix(".yaml").write_text(edited)
    folder_of(TINY % "Cyd")
    assert "pack.yaml: has been edited" in build()
    assert target.with_suffix(".yaml").read_text() == edited


@linux_only
def test_a_full_disk_behind_standard_output_is_a_message():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, "pack", GAME, "--json"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 1
    assert "No space left" in result.stderr and "Traceback" not in result.stderr


def test_watching_a_file_does_not_look_into_the_folders_beside_it(tmp_path, monkeypatch):
    (tmp_path / "private").mkdir(mode=0)
    asked = []
    monkeypatch.setattr("watchfiles.watch", lambda *paths, recursive, **_: asked.append((paths, recursive)) or ())
    assert list(changes([], [tmp_path / "list.csv"])) == []
    assert asked == [((tmp_path,), False)]
