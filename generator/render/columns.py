"""The widths of a book's table, from the words in it."""

from collections.abc import Sequence

from markupsafe import Markup

from generator.render.fonts import Fonts

# As book.css sets a table.
_CELL, _HEAD = 8.8, 7.3  # pt; the second allows for its spaced capitals
_PADDING = 2.8  # mm
_SLACK = 1.06  # for spaces between words, and for emphasis
_PICTURE = 12  # mm
_PAGE_NUMBER = " (p. 00)"


def fitted_columns(
    fonts: Fonts, lines: Sequence[Sequence[Markup]], room: float, shares: Sequence[float]
) -> list[float]:
    """In mm. The first line is the head. Where not all fits on one line, the columns with most words give way."""
    least = []
    most = []
    for turn, (head, *cells) in enumerate(zip(*lines, strict=True)):
        name = head.striptags().upper()
        words = [fonts.width(word, "label", _HEAD, bold=True) for word in name.split()]
        whole = []
        for cell in cells:
            text = cell.striptags() + _PAGE_NUMBER * cell.count('class="ref"')
            is_bold = turn == 0 or "<strong" in cell
            whole.append(fonts.width(text, "label", _CELL, is_bold))
            words.append(fonts.width(max(text.split(), key=len, default=""), "label", _CELL, is_bold))
            if "<svg" in cell or "<img" in cell:
                words.append(_PICTURE)
        least.append(_PADDING + _SLACK * max(words, default=0))
        most.append(_PADDING + _SLACK * max(0, fonts.width(name, "label", _HEAD, bold=True), *words, *whole))
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    if shares:  # which give way only so that no word is broken
        most = [max(needed, room * share / sum(shares)) for needed, share in zip(least, shares, strict=True)]
        return _between(least, most, room)
    if sum(most) <= room:
        return most
    return _levelled(least, most, room)


def _levelled(least: list[float], most: list[float], room: float) -> list[float]:
    """A short column keeps to one line, and the rest share what is left by their length."""
    short = room / len(most) * 0.8
    kept = [wanted if wanted <= short else needed for needed, wanted in zip(least, most, strict=True)]
    return _between(kept if sum(kept) < room else least, most, room)


def _between(least: list[float], most: list[float], room: float) -> list[float]:
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [needed + (wanted - needed) * share for needed, wanted in zip(least, most, strict=True)]
