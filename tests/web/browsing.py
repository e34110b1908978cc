"""What a user does on the page."""

import pypdf
import yaml

PATIENCE = 60_000  # ms


def until(page, condition, argument=None):
    """Playwright's own waits look less and less often, and so lose a third of a second each."""
    script = f"""async (argument) => {{
        const deadline = Date.now() + {PATIENCE};
        while (!({condition}) && Date.now() < deadline) await new Promise((wake) => setTimeout(wake, 10));
        return {condition};
    }}"""
    assert page.evaluate(script, argument), condition


def choose(page, name):
    token = page.locator("[name=token]").input_value()
    page.get_by_role("radio", name=name, exact=True).check()
    until(page, "document.querySelector('[name=token]').value !== argument", token)


def upload(page, label, *files):
    """Each file is its name and its text."""
    files = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files]
    page.get_by_label(label, exact=True).set_input_files(files)


def to_the_end(page, start):
    """Do something that leads to another job, and wait until that has ended."""
    before = page.evaluate("location.href")
    start()
    until(page, "location.href !== argument && !document.querySelector('#desk[data-working]')", before)


def make(page):
    to_the_end(page, page.locator("#make").click)


def press(page, name, role="button"):
    to_the_end(page, page.get_by_role(role, name=name).first.click)


def downloaded(page, start):
    with page.expect_download() as download:
        start()
    return download.value.path()


def pdf(page):
    return pypdf.PdfReader(downloaded(page, page.locator("#download").click))


def save_text(page):
    return downloaded(page, page.get_by_role("link", name="Download the save").click).read_text(encoding="utf-8")


def records(page, key="characters"):
    return yaml.safe_load(save_text(page))[key]


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}")
