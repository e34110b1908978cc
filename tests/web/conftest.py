import html
import io
import re
import threading
import time
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch
from urllib.parse import urlsplit

import jinja2
import pypdf
import pytest
import yaml
from flask import Flask

from generator.web.app import make_app
from generator.web.queue import JobQueue
from generator.web.shelf import ServedGames

# Small, so that a whole kit prints in moments.
TINY = """
format: 1
title: Tiny
tagline: A game to test with
levels: 3
options:
  grit: {choices: [low, high], about: High adds 100 hit points.}
tables:
  names: {rows: [Ada, Bram, Cora, Dov, Edda, Finn, Gus, Hana, Ivo, Jude, Kit, Lars]}
  callings: {rows: [Cook, Thief]}
  bestiary:
    columns: {hd: 1}
    rows: [{name: Rat}, {name: Wolf, hd: 2}, {name: Bear, hd: 3}]
procedures:
  character:
    steps:
      who: {draw: names, as: _name}
      named: {write: {name: "{{ _name }}"}}
      job: {draw: callings, as: calling}
      body: {set: {hp: 'level + 1d20 + (100 if options.grit == "high" else 0)', gold: 1d1000}}
  stat_block:
    fields: {hd: 1, fur: 0}
    steps:
      body: {set: {hp: (hd)d20}}
party: {wishes: [calling]}
foes: {needs: [hd], suits: hd <= level}
sheet:
  panels:
    about: {text: "A {{ calling }} with {{ hp }} hit points."}
card:
  panels:
    about: {text: "{{ hp }} hit points."}
chapters:
  play: {title: Playing, panels: {how: {text: Roll high.}}}
  secrets: {title: Secrets, panels: {what: {text: The butler did it.}}}
quick_rules:
  brief: {text: Roll.}
"""


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "tiny"
    folder.mkdir()
    (folder / "game.yaml").write_text(TINY, encoding="utf-8")
    return str(folder)


@pytest.fixture(scope="session")
def working():
    """Makes a queue's jobs for the length of a `with` block."""

    @contextmanager
    def work(queue):
        thread = threading.Thread(target=queue.work)
        thread.start()
        try:
            yield
        finally:
            queue.close()
            thread.join()

    return work


class Page:
    """A page as it was sent, with no script run."""

    def __init__(self, client, reply):
        self.client, self.html, self.url = client, reply.text, reply.request.path
        self.id = self.url.rpartition("/")[2]

    def _texts(self, pattern, within=None):
        found = re.findall(pattern, self.html if within is None else within, re.DOTALL)
        return [html.unescape(re.sub("<.*?>", "", each)) for each in found]

    @property
    def errors(self):
        slots = re.findall(r'id="(\w+)-error"[^>]*>(<ul.*?</ul>)', self.html, re.DOTALL)
        return {key: self._texts("<li>(.*?)</li>", slot) for key, slot in slots}

    @property
    def text(self):
        return self._texts("<main.*</main>")[0]

    @property
    def doubts(self):
        section = re.search('<section id="doubts".*?</section>', self.html, re.DOTALL)
        return self._texts("<li>(.*?)</li>", section[0]) if section else []

    @property
    def commands(self):
        return self._texts("<code>(.*?)</code>")

    @property
    def links(self):
        links = re.findall(r'<dt><a href="(.*?)" download>(.*?)</a>', self.html)
        assert links, (self.errors, self.text)
        return {html.unescape(name): url for url, name in links}

    @property
    def files(self):
        return {name: self.client.get(url, buffered=True).data for name, url in self.links.items()}

    def file(self, ending):
        """It downloads no other."""
        url = next(url for name, url in self.links.items() if name.endswith(ending))
        return self.client.get(url, buffered=True).data

    @property
    def save(self):
        return yaml.safe_load(self.file(".yaml"))

    def pdf(self, ending=".pdf"):
        return pypdf.PdfReader(io.BytesIO(self.file(ending)))


def as_sent(value):
    if isinstance(value, list):
        return [as_sent(each) for each in value]
    return (io.BytesIO(value[1].encode()), value[0]) if isinstance(value, tuple) else value


class Visitor:
    def __init__(self, client, queue):
        self.client, self.queue = client, queue

    def get(self, url):
        return Page(self.client, self.client.get(url))

    def send(self, url="/jobs", **typed):
        """Uploads are given as (name, text). This does not wait for the job."""
        return self.client.post(url, data={"game": "tiny"} | {key: as_sent(value) for key, value in typed.items()})

    def wait(self, url):
        ticket = self.queue.get(urlsplit(url).path.rpartition("/")[2])
        deadline = time.monotonic() + 90
        while not ticket.ended:
            assert time.monotonic() < deadline, "the job did not end"
            time.sleep(0.005)
        return self.get(url)

    def make(self, product, **typed):
        return self.wait(self.send(product=product, **typed).location)

    def update(self, page, product, **typed):
        return self.make(product, on=page.id, **typed)

    def reroll(self, page, number):
        return self.wait(self.send(f"{page.url}/reroll", number=number).location)


@pytest.fixture(autouse=True)
def _without_art(plain_art):
    pass


@pytest.fixture
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture
def queue(scratch):
    return JobQueue(scratch)


@pytest.fixture(scope="session", autouse=True)
def _templates_are_compiled_once(tmp_path_factory):
    """Each test makes an app of its own."""
    compiled = jinja2.FileSystemBytecodeCache(tmp_path_factory.mktemp("compiled"))
    with patch.object(Flask, "jinja_environment", partial(Flask.jinja_environment, bytecode_cache=compiled)):
        yield


@pytest.fixture
def early_visitor(tiny, queue):
    """At a queue that has not started work, so that jobs wait."""
    return Visitor(make_app(ServedGames([tiny]), queue).test_client(), queue)


@pytest.fixture
def visitor(early_visitor, queue, working):
    with working(queue):
        yield early_visitor
