"""One of our spot pictures or motifs, or a file of the game's."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.formula import Text
from generator.load.base import TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_TALLEST = 0.5  # of the page, for a picture that is given no width
_CAPTION = 12  # mm, kept for one below a picture that is as tall as its page


class PicturePanel(Panel):
    KIND = "picture"
    WIDTH_BESIDE = 30

    picture: TextKey | None = None
    """A text: the name of a spot or a motif, or a PNG, JPEG or SVG file in the game's folder."""
    caption: TextKey | None = None
    """A text below it."""
    alt: TextKey | None = None
    """A text that describes it to those who cannot see it."""
    full_page: bool = False
    """In a chapter: whether it has a page to itself."""

    @property
    def lies_across(self) -> bool:
        return self.wide or self.full_page

    def pictures(self) -> Iterator[Text]:
        if self.picture:
            yield self.picture

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        caption = composer.inline(self.caption, spot.scope)
        alt = composer.inline(self.alt, spot.scope) or caption
        picture = composer.picture(self.picture, spot.scope, alt.striptags())
        if not picture:
            return None
        room = composer.page_height - _CAPTION
        if not (self.full_page or self.width or self.floats):
            room = composer.page_height * _TALLEST
        width, height = picture.within(spot.width, room)
        style = f"width:{width}mm"
        if self.full_page:
            style += f";margin-top:{(room - height) / 2:.1f}mm"
        return {
            "picture": picture.styled(f"{style};height:{height}mm"),
            "caption": caption,
            "tall": height,
            "alone": self.full_page,
            "bare": self.full_page,
        }

    @classmethod
    def height(cls, view: View, width: float) -> float:
        return float(view["tall"])
