import gc
import textwrap
from functools import cache

import pytest
from click.testing import CliRunner

import generator as rp
from generator.cli import rulepress
from generator.load import loading

pytest_plugins = ["tests.scale"]
# Garbage is looked for seldom, and only among new objects. Otherwise a fifteenth of the run goes on it.
gc.set_threshold(100_000, 1000)


def pytest_collection_modifyitems(items):
    """An idle worker takes tests from the end of the list, and should not have to start a second browser."""
    items.sort(key=lambda item: "browser" not in item.fixturenames)


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    """Or pytest searches all that is cached for garbage, five times over."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def shipped_games_are_read_once():
    """A game never changes once it is loaded, and loading takes longer than most tests."""
    assemble = loading.assemble

    @cache
    def shipped(game):
        problems = []
        return assemble(game, {}, problems), problems

    def assemble_once(game, options, problems):
        if game not in rp.games():
            return assemble(game, options, problems)
        loaded, found = shipped(game)
        problems += found
        return loading.with_options(loaded, options) if options else loaded

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "assemble", assemble_once)
        yield


@pytest.fixture(scope="session")
def oldheads():
    return rp.load_game("oldheads")


@pytest.fixture
def folder_of(tmp_path):
    """Makes a game's folder from the YAML of its game.yaml, less the first line, and any other files."""

    def make(text, name="game", **files):
        folder = tmp_path / name
        for path, content in {"game.yaml": "format: 1\n" + textwrap.dedent(text).lstrip("\n"), **files}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(textwrap.dedent(content), encoding="utf-8")
        return folder

    return make


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs the command in an empty folder, and asserts its exit code."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RULEPRESS_JOBS", "1")

    def run(*arguments, code=0):
        result = CliRunner().invoke(rulepress, [str(each) for each in arguments], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run
