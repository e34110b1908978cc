import io
import re
from itertools import permutations

import pytest
from PIL import Image

import generator as rp
from generator.web import queue as queue_module


def test_jobs_wait_their_turn_and_can_be_stopped(early_visitor, queue, working, scratch):
    jobs = [early_visitor.send(product="sheet").location for _ in range(4)]
    assert early_visitor.send(product="sheet").status_code == 429
    assert "Waiting its turn" in early_visitor.get(jobs[0]).text
    for job in jobs[:3]:
        early_visitor.send(f"{job}/stop")
    with working(queue):
        assert list(early_visitor.wait(jobs[3]).files) == ["tiny-sheet-blank.pdf"]
    assert "Stopped" in early_visitor.get(jobs[0]).text
    assert len(list(scratch.iterdir())) == 1


def test_progress_is_shown_and_a_job_stops_midway(visitor, monkeypatch, scratch):
    report, seen = queue_module.Ticket.report, []

    def watched(ticket, doing, done, total):
        report(ticket, doing, done, total)
        if done == 7:
            client = visitor.client.application.test_client()
            seen.append(client.get(f"/jobs/{ticket.id}").text)
            client.post(f"/jobs/{ticket.id}/stop")

    monkeypatch.setattr(queue_module.Ticket, "report", watched)
    assert "Stopped" in visitor.make("pack", count="20").text
    visitor.make("deck", cards="0")  # by when the first has been cleared away
    assert 'value="7" max="20"' in seen[0]
    assert not list(scratch.iterdir())


def test_versions_and_mistakes_cost_no_other_document(visitor, monkeypatch, scratch):
    for limit in ("DOCUMENTS", "VERSIONS", "FAILURES"):
        monkeypatch.setattr(queue_module, limit, 2)
    first = visitor.make("deck", cards="1")
    mistakes = [visitor.make("deck", cards="many") for _ in range(3)]
    versions = [visitor.make("deck", cards="1")]
    for _ in range(2):
        versions.append(visitor.reroll(versions[-1], 1))
    assert [visitor.client.get(each.url).status_code for each in (*mistakes, *versions)] == [404, 200, 200] * 2
    assert visitor.get(first.url).files
    third = visitor.make("deck", cards="1")
    assert {path.name for path in scratch.iterdir()} == {versions[1].id, versions[2].id, third.id}


def test_a_form_sent_twice_is_one_job(early_visitor, queue):
    assert len({early_visitor.send(product="pack", token="t").location for _ in range(2)}) == 1
    assert len(queue.tickets()) == 1


def test_a_fault_ends_its_own_job_alone(visitor, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(rp, "load_game", lambda *arguments: 1 / 0)
        assert "a fault of its own" in visitor.make("zine").text
    assert "ZeroDivisionError" in caplog.text
    assert visitor.make("sheet").files


@pytest.mark.parametrize(
    "typed", [{"count": "300"}, {"roster": ("all.csv", "Player\n" + "\n".join(map("".join, permutations("abcde"))))}]
)
def test_a_long_job_shows_a_page_before_it_lays_out_the_rest(visitor, queue, monkeypatch, typed):
    pictures = []

    def show(ticket, glimpse):
        ticket.glimpse = glimpse
        client = visitor.client.application.test_client()
        pictures.append(client.get(re.search(r'src="(.*?glimpse.png)"', client.get(f"/jobs/{ticket.id}").text)[1]))
        queue.stop(ticket)

    monkeypatch.setattr(queue_module.Ticket, "show", show)
    assert "Stopped" in visitor.make("pack", **typed).text
    assert Image.open(io.BytesIO(pictures[0].data)).convert("L").getextrema()[0] < 50


def test_each_character_has_a_button_under_the_picture_of_its_page(visitor):
    page = visitor.make("pack", count="12", sheet_layout="pages")
    names = {each["number"]: each["name"] for each in page.save["characters"]}
    texts = [each.extract_text() for each in page.pdf().pages]
    figures = re.findall("<figure>.*?</figure>", page.html + visitor.get(f"{page.url}?start=13").html, re.DOTALL)
    assert len(figures) == len(texts) > 12
    for figure, text in zip(figures, texts, strict=True):
        for number in re.findall(r'name="number" value="(\d+)"', figure):
            assert names.pop(int(number)) in text
            assert f"no. {number}" in text
    assert not names
    picture = Image.open(io.BytesIO(visitor.client.get(re.search('src="(.*?)"', figures[-1])[1]).data))
    assert round(picture.height / picture.width, 2) == round(210 / 148, 2)
    assert picture.convert("L").getextrema()[0] < 50  # it has ink on it
