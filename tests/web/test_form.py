"""The form comes from the products' declarations."""

import re
from dataclasses import replace

import pytest

from generator import products
from generator.products import sheet
from generator.products.catalogue import Option
from generator.web.app import make_app
from generator.web.shelf import ServedGames


@pytest.mark.parametrize("name", products.NAMES)
def test_each_product_has_a_field_for_each_option_and_no_flags(early_visitor, name):
    page = early_visitor.get(f"/?product={name}")
    form = page.html[page.html.index('<form id="order"') : page.html.index("</form>")]
    product = products.product(name)
    wanted = {option.name for option in product.options} - {"reroll"}
    assert wanted <= set(re.findall(r'data-meaning="(\w+)', form))
    assert ('name="paper"' in form) == bool(product.layouts)
    assert not re.search(r"\s--[a-z]", form)


def test_a_new_option_appears_by_itself(tiny, queue, monkeypatch):
    option = Option(
        "border", "choice", "Border", "Round the page.", usual="plain", choices={"plain": "Plain", "ivy": "Ivy"}
    )
    monkeypatch.setattr(sheet, "PRODUCT", replace(sheet.PRODUCT, options=[*sheet.PRODUCT.options, option]))
    client = make_app(ServedGames([tiny]), queue).test_client()
    assert re.search(r'name="border".*?<option value="ivy" *>Ivy', client.get("/?product=sheet").text, re.DOTALL)
    client.post("/jobs", data={"game": "tiny", "product": "sheet", "border": "ivy"})
    assert queue.tickets()[0].order.arguments == {"border": "ivy"}


@pytest.mark.parametrize(
    ("product", "typed"),
    [("pack", {"table_size": "all"}), ("deck", {"party_level": "Any", "cards": "18, or all of a file"})],
)
def test_the_words_for_no_choice_are_no_mistake(early_visitor, queue, product, typed):
    early_visitor.send(product=product, seed="any", **typed)
    (ticket,) = queue.tickets()
    assert (ticket.errors, ticket.order.arguments) == ({}, {"seed": "any"})


def test_a_fight_is_answered_for_the_pack_on_screen(queue, working, early_visitor, bare_sheets, fewer_fights):
    early_visitor.client = make_app(ServedGames(["oldheads"]), queue).test_client()
    with working(queue):
        pack = early_visitor.make("pack", game="oldheads", count="1")
        offer = re.search(
            r'name="party.from" value="(.*?)" checked', early_visitor.get(f"{pack.url}?product=fight").html
        )
        fight = early_visitor.make("fight", game="oldheads", foes="Beasthulk x9", **{"party.from": offer[1]})
    assert pack.save["characters"][0]["name"] in fight.text
    assert re.search(r"They win\s+<1%", fight.text)
