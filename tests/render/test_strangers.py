"""A game from a stranger runs no Python, and reads no file outside its folder and ours, nor any URL."""

import http.server
import threading

import pypdfium2
import pytest
from PIL import ImageColor

import generator as rp
from tests.paper import MM, texts

pytestmark = pytest.mark.usefixtures("plain_art")
GAME = """
procedures:
  character:
    steps:
      name: {write: {name: Ada, image: "%s"}}
"""


def printed(folder, tmp_path):
    rp.pack(rp.load_game(folder), count=1, seed="x").write(tmp_path / "out.pdf", rp.Printer(layout="pages"))
    return texts(tmp_path / "out.pdf")


def with_template(folder_of, text, name="sheet.html"):
    return folder_of(GAME % "", **{f"templates/{name}": text})


def test_a_games_own_template_is_used(folder_of, tmp_path):
    assert printed(with_template(folder_of, "<p>Hail {{ sheet.record.name }}</p>"), tmp_path)[1].startswith("Hail Ada")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("<p>\n{{ sheet.titel }}", r"sheet.html:2:1: .*titel"),
        ("<p>\n\n{% if %}", r"sheet.html:3:1: "),
        ("{{ sheet.__class__.__mro__ }}", "unsafe"),
        ("{{ cycler.__init__.__globals__ }}", "unsafe"),
        ("{{ 'x' * 10 ** 9 }}", "too large"),
        ("{{ range(1000000)|list }}", "Range too big"),
        ("{% include '../../secret.txt' %}", "no template"),
        ("{% include 'link.html' %}", "no template"),
        ("{% include 'sheet.html' %}", "recursion"),
    ],
)
def test_a_faulty_or_prying_template_is_an_error(folder_of, tmp_path, template, message):
    (tmp_path / "secret.txt").write_text("secret")
    folder = with_template(folder_of, template)
    (folder / "templates" / "link.html").symlink_to(tmp_path / "secret.txt")
    with pytest.raises(rp.UserError, match=message):
        printed(folder, tmp_path)


@pytest.mark.parametrize(
    "template",
    [
        '<img src="../secret.svg">',
        '<img src="link.svg">',
        '<img src="inner.svg">',
        '<link rel="attachment" href="../secret.svg"><p>x',
        '<a rel="attachment" href="../secret.svg">x</a>',
        '<style>@import "../secret.svg";</style><p>x',
    ],
)
def test_pages_read_no_file_outside_the_folder(folder_of, tmp_path, template):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">%s</svg>'
    (tmp_path / "secret.svg").write_text(svg % "")
    folder = with_template(folder_of, template)
    (folder / "link.svg").symlink_to(tmp_path / "secret.svg")
    (folder / "inner.svg").write_text(svg % '<image href="../secret.svg" width="9" height="9"/>')
    with pytest.raises(rp.UserError, match="only files in its own folder"):
        printed(folder, tmp_path)
    assert not (tmp_path / "out.pdf").exists()


def test_a_record_cannot_name_a_picture_outside_the_folder(folder_of, tmp_path):
    (tmp_path / "secret.svg").write_text("<svg/>")
    with pytest.raises(rp.UserError, match="there is no file"):
        printed(folder_of(GAME % (tmp_path / "secret.svg")), tmp_path)


def test_pages_fetch_no_url(folder_of, tmp_path):
    asked = []

    class Listener(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)

    with http.server.HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        css = f"h1 {{ background: url(http://127.0.0.1:{server.server_port}/x.png) }}"
        with pytest.raises(rp.UserError, match="only files in its own folder"):
            printed(with_template(folder_of, css, "game.css"), tmp_path)
        server.shutdown()
    assert asked == []


def test_an_endless_zine_is_refused_before_it_is_laid_out(folder_of):
    panel = f'{{each: "range(1, 9999)", text: {"word " * 100}}}'
    with pytest.raises(rp.UserError, match="limit of 200 pages"):
        rp.zine(rp.load_game(folder_of(f"chapters: {{a: {{title: A, panels: {{b: {panel}}}}}}}"))).html()


@pytest.mark.parametrize(
    "style",
    ["margin-left: 30mm", "padding-inline-start: 30mm", "direction: rtl; float: left; margin-inline-end: 30mm"],
)
def test_a_games_styles_can_name_a_side_in_either_way(folder_of, tmp_path, style):
    printed(with_template(folder_of, f'<p style="{style}">Hail</p>'), tmp_path)
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as document:
        left = document[1].get_textpage().get_charbox(0)[0]
    assert left / MM == pytest.approx(8.5 + 30, abs=0.5)  # from the page's margin


def test_two_games_with_the_same_styles_each_get_their_own_picture(folder_of, tmp_path):
    for colour in ("red", "blue"):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="{colour}"/></svg>'
        files = {"templates/game.css": "body { height: 99mm; background: url(wash.svg) }", "wash.svg": svg}
        rp.sheet(folder_of(GAME % "", colour, **files)).write(tmp_path / f"{colour}.pdf", rp.Printer(layout="pages"))
        with pypdfium2.PdfDocument(tmp_path / f"{colour}.pdf") as document:
            page = document[0].render(scale=0.2).to_pil().convert("RGB")
        assert page.getpixel((40, 45)) == ImageColor.getrgb(colour)
