import io
import re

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
    assert "Stopped" in visitor.make("pack", count="500").text
    assert 'value="7" max="500"' in seen[0]
    assert not list(scratch.iterdir())


def test_few_jobs_are_kept_and_mistakes_go_first(visitor, monkeypatch, scratch):
    monkeypatch.setattr(queue_module, "KEPT", 2)
    first = visitor.make("deck", cards="1")
    for _ in range(3):
        visitor.make("deck", cards="0")
    second = visitor.make("deck", cards="1")
    assert visitor.get(first.url).files
    third = visitor.make("deck", cards="1")
    assert visitor.client.get(first.url).status_code == 404
    assert {path.name for path in scratch.iterdir()} == {second.id, third.id}


def test_a_fault_ends_its_own_job_alone(visitor, monkeypatch, caplog):
    monkeypatch.setattr(rp, "zine", lambda game: 1 / 0)
    assert "a fault of its own" in visitor.make("zine").text
    assert "ZeroDivisionError" in caplog.text
    assert visitor.make("sheet").files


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
