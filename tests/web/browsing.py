"""What a user does on the page."""

import pypdf
import yaml
from playwright.sync_api import expect


def choose(page, name):
    token = page.locator("[name=token]").input_value()
    page.get_by_role("radio", name=name, exact=True).check()
    expect(page.locator("[name=token]")).not_to_have_value(token)


def upload(page, label, *files):
    """Each file is its name and its text."""
    files = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files]
    page.get_by_label(label, exact=True).set_input_files(files)


def to_the_end(page, start):
    """Do something that leads to another job, and wait until that has ended."""
    before = page.url
    start()
    page.wait_for_url(lambda url: url != before)
    expect(page.locator("#desk")).not_to_have_attribute("data-working", "")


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
