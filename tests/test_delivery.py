"""We replace or delete only what we wrote and the user has not changed."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from threading import Barrier

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader, PdfWriter

import generator as rp
from generator import seals
from generator.delivery import Delivery
from tests.inn import FOLDER, INN, edit, written

pytestmark = pytest.mark.usefixtures("plain_art")


def listing(folder="."):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def a_pdf():
    writer, buffer = PdfWriter(), BytesIO()
    writer.add_blank_page(100, 100)
    writer.write(buffer)
    return buffer.getvalue()


def a_png():
    buffer = BytesIO()
    Image.new("L", (3, 2)).save(buffer, "PNG")
    return buffer.getvalue()


@pytest.fixture
def pack(cli):
    def run(*more, seed="a", code=0):
        return cli("pack", FOLDER, "-n", 1, "--seed", seed, "-o", "p.pdf", *more, code=code)

    return run


@pytest.mark.parametrize(
    ("data", "read", "expected"),
    [
        (a_pdf(), lambda data: len(PdfReader(BytesIO(data), strict=True).pages), 1),
        (a_png(), lambda data: Image.open(BytesIO(data)).convert("L").size, (3, 2)),
        (b'{"a": 1}\n', json.loads, {"a": 1}),
        (b"# A save\na: 1\n", yaml.safe_load, {"a": 1}),
        (b'{"a": "%s"}' % (b"x" * 3_000_000), lambda data: len(json.loads(data)["a"]), 3_000_000),
    ],
    ids=["pdf", "png", "json", "yaml", "long"],
)
def test_a_seal_is_passed_over_by_readers_and_broken_by_any_change(data, read, expected, tmp_path):
    (path := tmp_path / "file").write_bytes(data)
    seals.seal(path)
    ours = path.read_bytes()
    assert read(ours) == expected
    assert seals.is_sealed(path)
    middle = len(data) // 2
    for changed in (data, ours + b"\n", ours[:6] + b"!" + ours[7:], ours[:middle] + b"!" + ours[middle + 1 :]):
        path.write_bytes(changed)
        assert not seals.is_sealed(path)


def test_a_failed_job_leaves_the_earlier_file_and_nothing_else(tmp_path):
    path = written(tmp_path / "a.txt", "earlier")
    with pytest.raises(KeyboardInterrupt), Delivery() as delivery:
        delivery.text(path, "half")
        raise KeyboardInterrupt
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("a.txt", "earlier")]


def test_what_is_not_a_file_is_not_replaced_by_one(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with pytest.raises(rp.UserError, match="is not a file"), Delivery(force=True) as delivery:
        delivery.pdf(path)
    assert path.is_fifo()


def test_pictures_of_cards_spare_the_users_own(cli):
    Path("art").mkdir()
    own = {name: a_png() for name in ("back.png", "2024-dragon-front.png")}
    for name, data in own.items():
        Path("art", name).write_bytes(data)
    cli("deck", FOLDER, "-n", 3, "--seed", "a", "--layout", "png", "-o", "art")
    Image.open("art/003-front.png").rotate(180).save("art/003-front.png")
    cli("deck", FOLDER, "-n", 1, "--seed", "a", "--layout", "png", "-o", "art", "--force")
    assert listing("art").keys() == {*own, "001-front.png", "003-front.png"}
    assert listing("art").items() >= own.items()

    said = cli("deck", FOLDER, "--from", "art.yaml", "--backs", "--layout", "png", "-o", "art").stderr
    assert listing("art")["back.earlier-1.png"] == own["back.png"]
    assert "CHECK: art/back.png" in said


@pytest.mark.parametrize("more", [(), ("--json",), ("--html",)])
def test_a_file_of_another_sort_is_replaced_only_with_force(cli, more):
    signups = written("signups.csv", "player\nAnn\n")
    assert "--force" in cli("pack", FOLDER, "-n", 1, "-o", signups, *more, code=1).stderr
    assert listing() == {"signups.csv": b"player\nAnn\n"}
    cli("pack", FOLDER, "-n", 1, "-o", signups, "--force", *more)
    assert signups.read_bytes() != b"player\nAnn\n"


def test_our_own_pdf_is_replaced_and_a_filled_in_one_is_kept(pack):
    pack()
    pack("--paper", "letter")
    assert listing().keys() == {"p.pdf", "p.yaml"}
    filled = Path("p.pdf").read_bytes() + b"% saved again by a viewer\n"
    Path("p.pdf").write_bytes(filled)
    assert "p.earlier-1.pdf" in pack().stderr
    assert listing()["p.earlier-1.pdf"] == filled


def test_running_again_keeps_a_saves_comments_and_settings(pack):
    pack()
    commented = written("p.yaml", "# bring pencils\n" + Path("p.yaml").read_text()).read_bytes()
    pack()
    assert listing()["p.yaml"] == commented
    titled = written("p.yaml", commented.decode().replace("settings: {}", "settings: {title: Mine}")).read_bytes()
    pack()
    assert listing()["p.earlier-1.yaml"] == titled != commented
    edited = edit(Path("p.yaml"), name="Mine").read_bytes()
    pack("--force", seed="b")
    assert listing()["p.earlier-2.yaml"] == edited


def test_of_two_runs_at_once_one_is_refused(tmp_path):
    both_have_looked = Barrier(2)

    def run(seed):
        job = rp.pack(INN, count=1, seed=seed)

        def draft(target, run):
            run.delivery.pdf(target).write_bytes(a_pdf() + f"% {seed}\n".encode())
            both_have_looked.wait(60)
            return []

        job._print = draft
        try:
            job.write(tmp_path / "p.pdf")
        except rp.UserError as error:
            assert "holds other records" in str(error)
            return ""
        return seed

    with ThreadPoolExecutor(2) as threads:
        winner = "".join(threads.map(run, "ab"))
    assert rp.pack(INN, file=tmp_path / "p.yaml").seed == winner
    assert listing(tmp_path)["p.pdf"].endswith(f"% {winner}\n".encode())


def test_where_the_save_cannot_be_written_the_pdf_stays_as_it_was(pack, monkeypatch):
    pack()
    before, move = listing(), shutil.move

    def refuse_the_save(source, target):
        if Path(source).name == "p.yaml":
            raise PermissionError(13, "")
        return move(source, target)

    monkeypatch.setattr(shutil, "move", refuse_the_save)
    assert "p.yaml: cannot be written" in pack("--force", seed="b", code=1).stderr
    assert listing() == before


def test_a_rewritten_save_keeps_its_mode_and_its_link(cli, pack):
    pack()
    Path("shared").mkdir()
    real = Path("p.yaml").replace("shared/real.yaml")
    real.chmod(0o640)
    Path("p.yaml").symlink_to(real)
    before = real.read_bytes()
    cli("pack", FOLDER, "--from", "p.yaml", "--reroll", 1, "--json")
    assert Path("p.yaml").is_symlink() and real.stat().st_mode & 0o777 == 0o640
    assert Path("p.earlier-1.yaml").read_bytes() == before != real.read_bytes()


def test_a_second_save_is_not_passed_over(cli, pack):
    pack()
    assert "takes one file" in cli("pack", FOLDER, "--from", "p.yaml", "--from", "q.yaml", code=2).stderr


def test_a_save_with_sorted_keys_can_lie_in_a_games_folder(cli):
    shutil.copytree(FOLDER, "inn")
    cli("pack", "inn", "-n", 12, "--seed", "a", "-o", "inn/p.pdf")
    edit(Path("inn/p.yaml"))
    assert len(rp.pack("inn", file="inn/p.yaml").records) == 12


def test_a_game_cannot_get_a_strange_picture_into_a_save(cli, pack, folder_of, tmp_path):
    (secret := tmp_path / "secret.png").write_bytes(a_png())
    steps = "procedures: {character: {steps: {a: {write: {name: Ada, image: '%s'}}}}}"
    cli("pack", folder_of(steps % ""), "-n", 1, "-o", "p.pdf")
    before = listing()
    said = cli("pack", folder_of(steps % secret), "--from", "p.yaml", "--reroll", 1, "--json", code=1).stderr
    assert "there is no file" in said and listing() == before
