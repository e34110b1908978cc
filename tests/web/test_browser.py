"""The page in headless Chromium, through to the downloaded PDF."""

import os
import shutil

import pypdf
import pytest
from playwright.sync_api import expect, sync_playwright

from generator.web import Server

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]
PATIENCE = 120_000


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no `chromium` on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def url(tiny, working):
    with Server([tiny, "oldheads"]) as server, working(server.queue):
        yield server.url


@pytest.fixture
def visit(browser, url):
    """Opens the page; afterwards, fails on any error in it or any request to elsewhere."""
    faults, contexts = [], []

    def open_page(**settings):
        contexts.append(browser.new_context(**settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def upload(page, label, name, text):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def downloaded(page, start):
    with page.expect_download() as download:
        start()
    return download.value.suggested_filename, pypdf.PdfReader(download.value.path())


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}")


def test_an_organiser_uploads_sign_ups_rolls_one_again_and_downloads(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("radio", name="Oldheads").check()
    upload(page, "Sign-up list", "Sign ups.csv", "Player,Class\nAnn,Magic User\nBob,\n")
    page.get_by_label("Event").fill("Winter Con")
    page.get_by_text("seed, optional rules").click()
    page.get_by_label("Seed").fill("frost")
    page.get_by_role("button", name="Make the pages").click()
    expect(page.get_by_role("progressbar")).to_be_visible()

    ann, bob = (page.get_by_role("button", name=f"({player})") for player in ("Ann", "Bob"))
    before = ann.inner_text(), bob.inner_text()
    bob.click()
    expect(bob).not_to_have_text(before[1])
    expect(bob).to_be_focused()
    assert ann.inner_text() == before[0]
    expect(page.get_by_role("img", name="(Bob)")).to_have_js_property("naturalWidth", 1400)

    name, pdf = downloaded(page, page.get_by_role("link", name="Download the PDF").click)
    assert name == "oldheads-pack-frost.pdf"
    text = " ".join(" ".join(each.extract_text() for each in pdf.pages).split())
    assert bob.locator("b").inner_text().removesuffix(" (Bob)") in text
    assert before[1].strip().removeprefix("Roll again: ").removesuffix(" (Bob)") not in text
    assert "Winter Con" in text

    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "rulepress pack oldheads --roster 'Sign ups.csv' --title 'Winter Con' --paper a4 --seed frost",
        "rulepress pack oldheads --from output/oldheads-pack-frost.yaml --title 'Winter Con' --paper a4 --reroll 2",
    ]


def test_by_keyboard_on_a_narrow_screen_a_mistake_is_mended(visit):
    page = visit(viewport={"width": 360, "height": 640})
    tab_to(page, "[name=product]")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("Sign-up list")).to_be_hidden()
    tab_to(page, "#cards")
    page.keyboard.type("0\n")
    expect(page.locator("#cards")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#cards")).to_be_focused()
    expect(page.locator("#cards-error")).to_be_in_viewport()
    page.keyboard.press("Backspace")
    page.keyboard.type("2\n")
    expect(page.get_by_role("heading", name="Foe cards")).to_be_focused()
    expect(page.locator("#cards-error")).to_be_hidden()
    tab_to(page, "#download")
    _, pdf = downloaded(page, lambda: page.keyboard.press("Enter"))
    assert len(pdf.outline) == 2
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_referee_skips_a_bad_line_without_choosing_the_file_again(visit, tmp_path):
    page = visit()
    page.get_by_role("radio", name="Foe cards").check()
    expect(page.get_by_label("Skip unreadable foes")).to_be_hidden()
    (tmp_path / "tome.csv").write_bytes(b"x" * 10_000_001)
    page.get_by_label("Your own bestiary").set_input_files(tmp_path / "tome.csv")
    expect(page.locator("#bestiary-error")).to_contain_text("tome.csv is larger than the limit of 10 MB")
    upload(page, "Your own bestiary", "<i>foes.csv", "name,hd\nImp,1\nOgre,lots\n")
    page.get_by_role("button", name="Make the pages").click()
    expect(page.locator("#bestiary-error")).to_contain_text("<i>foes.csv, line 3")
    page.get_by_label("Skip unreadable foes").check()
    page.get_by_role("button", name="Make the pages").click()
    expect(page.get_by_role("img", name="Page 1: 1. Imp")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Use <i>foes.csv")).to_be_checked()
    page.get_by_label("Keep these foes").check()
    expect(page.get_by_label("Your own bestiary")).to_be_hidden()


def test_it_works_without_the_script(visit):
    page = visit(java_script_enabled=False)
    page.get_by_role("radio", name="Blank sheet").check()
    page.get_by_label("Paper").select_option("Letter")
    page.get_by_role("button", name="Make the pages").click()
    _, pdf = downloaded(page, page.get_by_role("link", name="Download the PDF").click)
    assert list(pdf.pages[0].mediabox) == [0, 0, 792, 612]
