from importlib.resources import files

import pytest

from generator.paper import Printer
from generator.press import Galley, impose


@pytest.fixture
def press(tmp_path):
    """Impose files, and give the finished PDF's path."""

    def run(kind, pages, printer=None, name="out.pdf", title="Title", **galley):
        run.printed = impose(kind, Galley(pages, title, "en-GB", **galley), printer or Printer(), tmp_path / name)
        return tmp_path / name

    return run


@pytest.fixture(scope="session")
def weasy(tmp_path_factory):
    """Print HTML in our fonts with WeasyPrint."""
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    faces = {
        "Serif1": files("fontpkg_spectral") / "files/Spectral-Regular.ttf",
        "Sans1": files("fontpkg_alegreya_sans") / "files/AlegreyaSans-Regular.ttf",
    }
    base = "".join(f"@font-face {{font-family: {name}; src: url({path.as_uri()})}}" for name, path in faces.items())
    base += "body {font-family: Serif1, Sans1; margin: 0} section {break-after: page}"
    fonts = FontConfiguration()

    def render(css, body, **options):
        path = tmp_path_factory.mktemp("weasy") / "pages.pdf"
        HTML(string=f"<style>{base}{css}</style>{body}").write_pdf(path, font_config=fonts, **options)
        return path

    return render
