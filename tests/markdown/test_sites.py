"""Games started round folders of Markdown, as site builders and Obsidian keep them."""

import shutil
from pathlib import Path

import pytest

import generator as rp

pytestmark = pytest.mark.usefixtures("plain_art")
SITES = Path(__file__).parent / "sites"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def started(tmp_path, book_in):
    def start(site):
        folder = shutil.copytree(SITES / site, tmp_path / site)
        rp.new(folder, file=folder)
        return book_in(folder)

    return start


def test_jekyll(started):
    book = started("jekyll")
    assert book.game.title == "Fenlight"
    assert book.titles == ["Fenlight", "Waders", "Core Rules", "Foes", "License"]
    assert book.references == [
        ("core_rules", "Start here"),
        ("names", "make a wader"),
        ("wounds_scars", "Wounds &amp; Scars"),
        ("eel", "Foes"),
    ]
    assert sorted(book.doubts) == [
        ("core.md", 48, "table"),
        ("index.md", 19, "link"),
        ("index.md", 21, "picture"),
        ("index.md", 26, "markup"),
        ("waders.md", 37, "picture"),
    ]
    assert book.rolls("first_names")[4] == ("5", "Esk")
    assert not any(sign in book.words for sign in ("{", "<", "|", "*", "TOC", "Table of contents", "Ask about"))


def test_obsidian(started):
    book = started("vault")
    assert [key for key, _ in book.references] == ["rolling", "roles", "crew", "crew", "rolling"]
    assert book.doubts == [("Home.md", 7, "link")]
    assert list(book.game.tables) == ["out_of_air", "harm", "habit", "fear"]
    assert not any(sign in book.words for sign in ("[", "%", "^", "#", "=", "hidden"))


def test_mkdocs(started):
    book = started("mkdocs")
    assert (book.game.title, book.titles) == ("Tin Crown", ["Welcome", "Turns", "Arms"])
    assert [key for key, _ in book.references] == ["turns", "prices", "order"]
    assert "Pike 5 two hands" in book.words


@pytest.mark.parametrize(
    ("files", "titles"),
    [
        (
            {"10-c.md": "x", "2-b.md": "x", "LICENSE.md": "x", "README.md": "# A\nx", "CHANGELOG.md": "x"},
            "A B C License",
        ),
        ({"SUMMARY.md": "- [B](b.md)\n  - [C](x/c.md)\n- [A](a.md)", "a.md": "x", "b.md": "x", "x/c.md": "x"}, "B C A"),
        (
            {"index.md": "# I\n[[b]] [a](./a)", "a.md": "x", "b.md": "x", "appendix.md": "x", "c.md": "x"},
            "I B A C Appendix",
        ),
        (
            {
                "content/a/_index.md": '+++\ntitle = "A"\nweight = 20\n+++\nx',
                "content/a/c.md": "---\nweight: 1\n---\nx",
                "content/b.md": "---\nweight: 3\n---\nx",
                "content/d.md": "---\ndraft: true\n---\nx",
            },
            "B A C",
        ),
    ],
)
def test_the_order_of_chapters(tmp_path, book_in, files, titles):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    rp.new(tmp_path, file=tmp_path)
    assert book_in(tmp_path).titles == titles.split()


@pytest.mark.parametrize(("folder", "is_copied"), [("a/site", False), ("a", False), ("b", True), ("a/site/b", True)])
def test_the_users_files_are_never_changed(cli, book_in, folder, is_copied):
    source = shutil.copytree(SITES / "jekyll", Path("a/site"))
    before = contents(source)
    assert ("is copied" in cli("new", folder, "--from", source).stderr) == is_copied
    assert before.items() <= contents(source).items()
    book = book_in(folder)
    assert "lantern.svg" in book.html
    assert len(book.doubts) == 5
    made = contents(Path(folder))
    assert "nothing was changed" in cli("new", folder, "--from", source, code=1).stderr
    assert contents(Path(folder)) == made


def test_a_link_to_a_folder_whose_own_page_is_empty_leads_to_its_first_page(tmp_path, book_in):
    (tmp_path / "play").mkdir()
    for name, text in {"index.md": "[Play](/play/)", "play/index.md": "", "play/turns.md": "x"}.items():
        (tmp_path / name).write_text(text)
    rp.new(tmp_path, file=tmp_path)
    assert book_in(tmp_path).references == [("turns", "Play")]


def test_a_folder_without_markdown_starts_nothing(cli, tmp_path):
    assert "holds no Markdown" in cli("new", "game", "--from", ".", code=1).stderr
    assert not (tmp_path / "game").exists()


def test_check_and_kit_need_no_characters_or_foes(cli, tmp_path):
    (tmp_path / "rules.md").write_text("# Rules\nGo [on](gone.md) → home.")
    cli("new", ".", "--from", ".")
    assert "rules.md:2: this link is broken" in cli("check", ".").stderr
    cli("kit", ".", "-o", "kit")
    assert sorted(path.name for path in Path("kit").glob("*.pdf")) == ["zine-booklet.pdf", "zine.pdf"]
