"""The page in headless Chromium, through to the downloaded files."""

import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import generator as rp
from generator.web import Server, app
from tests.scale import IS_THOROUGH, sized
from tests.web.browsing import PATIENCE, choose, make, pdf, press, records, save_text, tab_to, to_the_end, upload

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PICTURE = sized(1400, 280)  # pixels
LETTER = [0, 0, 792, 612]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if IS_THOROUGH else pytest.skip)("there is no `chromium` on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def other(tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "other"
    folder.mkdir()
    text = Path(tiny, "game.yaml").read_text(encoding="utf-8")
    (folder / "game.yaml").write_text(text.replace("title: Tiny", "title: Other"), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def serving(tiny, other, working):
    @contextmanager
    def serve(port=0):
        with Server([tiny, str(other)], port) as server, working(server.queue):
            yield server

    return serve


@pytest.fixture(scope="module")
def server(serving):
    with serving() as server:
        yield server


@pytest.fixture(scope="module")
def tab(browser):
    """The tests share it, since a new window costs as much as two jobs."""
    clipboard = ["clipboard-read", "clipboard-write"]
    return browser.new_page(permissions=clipboard, reduced_motion="reduce", device_scale_factor=sized(1, 0.25))


@pytest.fixture
def visit(tab, server, monkeypatch):
    """Opens the page on A4; afterwards, fails on any error in its script or any request to elsewhere."""
    page, faults = tab, []
    switches = page.context.new_cdp_session(page)
    monkeypatch.setitem(app._PIXELS, "small", sized(app._PIXELS["small"], PICTURE))

    def open_page(url=server.url, width=1280, has_script=True):
        def note_request(request):
            if not request.url.startswith(url):
                faults.append(request.url)

        switches.send("Emulation.setScriptExecutionDisabled", {"value": not has_script})
        page.set_default_timeout(PATIENCE)
        page.set_viewport_size({"width": width, "height": 640})
        for event, listener in {"pageerror": lambda error: faults.append(error), "request": note_request}.items():
            page.on(event, listener)
            afterwards.callback(page.remove_listener, event, listener)
        afterwards.callback(page.goto, "about:blank")
        page.goto(url)
        page.get_by_label("Paper").select_option("A4")
        return page

    with ExitStack() as afterwards:
        afterwards.callback(switches.detach)
        yield open_page
    assert not faults


def test_a_save_is_opened_a_player_rolled_again_and_the_paper_changed(visit, other, tmp_path):
    game = rp.load_game(other, {"grit": "high"})
    rp.pack(game, count=2, level=2, title="Winter Con").write(tmp_path / "friday.pdf")
    page = visit()
    to_the_end(page, lambda: page.get_by_label("Open a save").set_input_files(tmp_path / "friday.yaml"))
    expect(page.get_by_role("radio", name="Other", exact=True)).to_be_checked()
    for label, value in {"Event": "Winter Con", "Level": "2", "How many": "2", "Rule: grit": "high"}.items():
        expect(page.get_by_label(label, exact=True)).to_have_value(value)
    opened = records(page)

    to_the_end(page, page.locator("#reroll-2").click)
    expect(page.locator("#reroll-2")).to_be_focused()
    rolled = records(page)
    assert rolled[0] == opened[0]
    assert rolled[1] != opened[1]

    page.get_by_label("Paper").select_option("Letter")
    make(page)
    assert records(page) == rolled
    assert list(pdf(page).pages[0].mediabox) == LETTER
    assert rolled[1]["name"] in pdf(page).pages[-1].extract_text()
    expect(page.locator("#pages img").first).to_have_js_property("naturalWidth", PICTURE)
    assert " mm" not in page.locator("#result").inner_text()

    page.get_by_text("The same in a terminal").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[1].endswith("--from friday.yaml --reroll 2")

    press(page, "Undo", "link")
    expect(page.get_by_label("Paper")).to_have_value("")
    press(page, "Undo", "link")
    assert records(page) == opened
    press(page, "Redo", "link")
    assert records(page) == rolled


def test_a_longer_list_adds_the_newcomers_and_a_column_is_read_another_way(visit):
    page = visit()
    upload(page, "Sign-up list", ("Sign ups.csv", "Player,Badge\nAnn,Moss\nBob,Fern\n"))
    make(page)
    first = records(page)
    upload(page, "Sign-up list", ("Morning.csv", "Player,Badge\nCy,Reed\nAnn,Moss\nBob,Fern\n"))
    make(page)
    later = {each["player"]: each for each in records(page)}
    assert [later[name]["gold"] for name in ("Ann", "Bob")] == [each["gold"] for each in first]
    assert "Cy" in later

    assert page.locator("#pages").bounding_box()["y"] <= page.locator("#columns-read").bounding_box()["y"]
    expect(page.get_by_label("Player", exact=True).locator("option:checked")).to_have_text("the player")
    page.get_by_label("Badge").select_option("character")
    press(page, "Read them so")
    assert {each["player"]: each["name"] for each in records(page)} == {"Ann": "Moss", "Bob": "Fern", "Cy": "Reed"}
    expect(page.get_by_label("Badge")).to_have_value("character")


def test_a_double_click_makes_one_job_and_stop_ends_it(visit, server):
    page = visit()
    before = {each.id for each in server.queue.tickets()}
    page.get_by_label("How many").fill("300")
    page.locator("#make").dblclick()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#trouble")).to_contain_text("Stopped")
    assert [each.is_stopped for each in server.queue.tickets() if each.id not in before] == [True]


def test_many_new_rolls_and_a_mistake_lose_nothing_and_back_goes_back(visit):
    page = visit()
    page.get_by_label("How many").fill("1")
    page.get_by_label("Event").fill("Friday")
    make(page)
    choose(page, "Foe cards")
    page.get_by_label("How many", exact=True).fill("1")
    make(page)
    rolls = sized(7, 2)
    for _ in range(rolls):
        to_the_end(page, page.locator("#reroll-1").click)
    assert len(set(page.locator("#history a").all_inner_texts())) == rolls + 1
    deck, finished = records(page, "foes"), page.url

    page.get_by_label("Party's level").fill("9")
    make(page)
    assert records(page, "foes") == deck
    page.locator("#trouble").get_by_role("link", name="Party's level").click()
    expect(page.get_by_label("Party's level")).to_be_focused()
    page.go_back()
    expect(page.locator("#trouble")).to_have_count(0)
    assert page.url == finished

    to_the_end(page, page.locator("#earlier li", has_text="Event: Friday").get_by_role("link").click)
    assert len(records(page)) == 1


def test_the_page_goes_on_after_a_restart(visit, serving):
    with serving() as first:
        page = visit(first.url)
        upload(page, "Sign-up list", ("list.csv", "Player\nAnn\n"))
        make(page)
    with serving(urlsplit(first.url).port):
        make(page)
        expect(page.locator("#roster-error")).to_contain_text("choose it again")
    with serving(urlsplit(first.url).port):
        choose(page, "Blank sheet")
        make(page)
        assert len(pdf(page).pages) == 1


def test_a_referees_own_foes_replace_a_dealt_deck(visit, tmp_path):
    page = visit()
    choose(page, "Foe cards")
    page.get_by_label("How many", exact=True).fill("3")
    page.get_by_label("Party's level").fill("2")
    make(page)
    expect(page.get_by_label("Skip unreadable foes")).to_be_hidden()
    (tmp_path / "tome.csv").write_bytes(b"x" * 10_000_001)
    page.get_by_label("Your own bestiary").set_input_files(tmp_path / "tome.csv")
    expect(page.locator("#bestiary-error")).to_contain_text("tome.csv is larger than the limit of 10 MB")

    cave = ("<i>cave.csv", "name,hd\nImp,1\nOgre,4\nBat,1\nTroll,lots\n")
    upload(page, "Your own bestiary", cave, ("swamp.csv", "name,hd\nNewt,1\nToad,2\n"))
    page.get_by_text("Or paste stat blocks").click()
    page.get_by_label("Stat blocks").fill("Eel: HD 2; Fur 1")
    make(page)
    expect(page.locator("#bestiary-error")).to_contain_text("<i>cave.csv, line 5")
    expect(page.locator("#bestiary-error")).to_contain_text("“Skip unreadable foes” prints the rest")
    page.get_by_label("Skip unreadable foes").check()
    make(page)
    assert [foe["name"] for foe in records(page, "foes")] == ["Imp", "Ogre", "Bat", "Newt", "Toad", "Eel"]
    expect(page.locator("#doubts")).to_contain_text("Troll")
    assert "uploaded-" not in save_text(page)

    page.get_by_label("Use swamp.csv").uncheck()
    page.get_by_text("any, unless you tick some").click()
    page.get_by_label("Fiend").check()
    make(page)
    assert [foe["name"] for foe in records(page, "foes")] == ["Imp"]


def test_a_save_is_no_sign_up_list_and_wishes_are_built_from_lists(visit):
    page = visit()
    upload(page, "Sign-up list", ("pack.yaml", "format: 1\ngame: tiny\nseed: s\ncharacters:\n- {number: 1}\n"))
    make(page)
    expect(page.locator("#roster-error")).to_contain_text("not a sign-up list; give it as “Saved pack”")
    page.get_by_label("Use pack.yaml").uncheck()
    page.get_by_label("How many").fill("3")
    page.get_by_label("Per table").fill("all")
    page.get_by_text("make a wish").click()
    page.get_by_label("What to wish about").select_option("calling")
    page.get_by_label("Which one").select_option("Thief")
    page.get_by_role("button", name="Add this wish").click()
    page.get_by_label("What to wish about").select_option("hp")
    page.get_by_label("Its value").fill("18")
    make(page)
    assert [(each["calling"]["name"], each["hp"] >= 18) for each in records(page)] == [("Thief", True)] * 3
    expect(page.get_by_label("hp at least 18")).to_be_checked()


def test_editions_of_a_rule_book_are_told_apart(visit):
    page = visit()
    choose(page, "Rule book")
    page.get_by_label("Layout").select_option("Pocket book, one sheet")
    make(page)
    page.get_by_label("Layout").select_option("Large print")
    page.get_by_label("Secrets").check()
    make(page)
    expect(page.locator("#files")).to_contain_text("tiny-zine-1-chapters-large.pdf")
    editions = page.locator("#history a, #earlier li")
    expect(editions.filter(has_text="Pocket book")).to_have_count(1)
    expect(editions.filter(has_text="Large print").filter(has_text="Secrets")).to_have_count(1)


def test_pages_follow_the_games_files_and_a_mistake_is_shown_with_its_line(visit, other):
    file = other / "game.yaml"
    text = file.read_text(encoding="utf-8")
    page = visit()
    choose(page, "Other")
    page.get_by_label("How many").fill("1")
    make(page)
    name = records(page)[0]["name"]
    line = text.splitlines().index("      job: {draw: callings, as: calling}") + 1
    to_the_end(page, lambda: file.write_text(text.replace("draw: callings", "draw: calings"), encoding="utf-8"))
    expect(page.locator("#trouble")).to_contain_text(f"other/game.yaml, line {line}:")
    expect(page.locator("#trouble samp")).to_have_text("job: {draw: calings, as: calling}")
    to_the_end(page, lambda: file.write_text(text.replace("hit points.", "drops of blood."), encoding="utf-8"))
    printed = pdf(page).pages[-1].extract_text()
    assert "drops of blood" in printed
    assert name in printed


def test_by_keyboard_on_a_narrow_screen_a_mistake_is_mended(visit):
    page = visit(width=360)
    page.locator("#product-pack").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#cards")).to_be_visible()
    tab_to(page, "#cards")
    page.keyboard.type("0\n")
    expect(page.locator("#cards")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#cards")).to_be_focused()
    expect(page.locator("#cards-error")).to_be_in_viewport()
    page.locator("#cards").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Foe cards")).to_be_focused()
    assert len(pdf(page).outline) == 2
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_it_works_without_the_script(visit):
    page = visit(has_script=False)
    page.get_by_role("radio", name="Blank sheet").check()
    page.get_by_role("button", name="Show the fields").click()
    page.get_by_label("Paper").select_option("Letter")
    page.locator("#sheets").fill("4")
    page.get_by_role("button", name="Make the pages").click()
    assert [list(each.mediabox) for each in pdf(page).pages] == [LETTER] * 2
