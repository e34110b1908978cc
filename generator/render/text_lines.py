"""A batch's pieces share most of their words. Each line of them is measured once, and its letters are chosen once."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, NamedTuple

# All of a style that the shape of a line depends on.
_SHAPING = itemgetter(
    *("direction", "lang", "letter_spacing", "line_height", "word_spacing", "tab_size"),
    *("white_space", "overflow_wrap", "word_break", "text_decoration_line"),
    *("hyphens", "hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone"),
    *("font_family", "font_size", "font_stretch", "font_style", "font_weight", "font_kerning"),
    *("font_feature_settings", "font_variation_settings", "font_language_override"),
    *("font_variant_alternates", "font_variant_caps", "font_variant_east_asian"),
    *("font_variant_ligatures", "font_variant_numeric", "font_variant_position"),
)


class _Drawn(NamedTuple):
    fonts: object  # of the PDF that it was drawn in, which has its letters
    font: tuple[str, float]
    operator: bytes


class _Memory:
    """What is known of the lines of one document that are set alike."""

    def __init__(self) -> None:
        self.strut: Any = None
        self.measured: dict[tuple[object, ...], Any] = {}
        self.drawn: dict[tuple[str, float], _Drawn] = {}


def _memory(style: Any) -> _Memory:
    try:
        memory: _Memory = style.line_memory
    except AttributeError:
        memory = style.line_memory = style.cache.setdefault(repr(_SHAPING(style)), _Memory())
    return memory


def remember_lines(weasyprint: Any) -> None:
    inline = weasyprint.layout.inline
    inline.strut = _strut_once(inline.strut)
    inline.split_first_line = weasyprint.layout.preferred.split_first_line = _measured_once(inline.split_first_line)
    weasyprint.draw.draw_text = _drawn_once(weasyprint.draw.draw_text)


def _strut_once(find_strut: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def strut(style: Any) -> Any:
        memory = _memory(style)
        if memory.strut is None:
            memory.strut = find_strut(style)
        return memory.strut

    return strut


def _measured_once(split: Callable[..., Any]) -> Callable[..., Any]:
    def measure(
        text: str,
        style: Any,
        context: Any,
        max_width: float | None,
        spacing: float,
        is_line_start: bool = True,
        minimum: bool = False,
    ) -> Any:
        measured = _memory(style).measured
        asked = (text, max_width, spacing, is_line_start, minimum)
        if asked not in measured:
            measured[asked] = split(text, style, context, max_width, spacing, is_line_start, minimum)
        return measured[asked]

    return measure


def _drawn_once(draw_anew: Callable[..., None]) -> Callable[..., None]:
    def draw(stream: Any, box: Any, offset_x: float, overflow: str, ellipsis: Any) -> None:
        style = box.style
        is_plain = style["visibility"] == "visible" and style["text_decoration_line"] == "none"
        if not is_plain or overflow == "ellipsis" or ellipsis != "none":
            draw_anew(stream, box, offset_x, overflow, ellipsis)
            return
        if not box.text.strip():
            return
        drawn = _memory(style).drawn
        line = (box.pango_layout.text, box.pango_layout.justification_spacing)
        known = drawn.get(line)
        if known is None or known.fonts is not stream._fonts:
            draw_anew(stream, box, offset_x, overflow, ellipsis)
            if operator := _only_run(stream.stream):
                drawn[line] = _Drawn(stream._fonts, stream._old_font, operator)
            return
        stream.set_color(style["color"])
        stream.begin_text()
        stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
        stream.set_font_size(*known.font)
        stream.stream.append(known.operator)
        stream.end_text()

    return draw


def _only_run(operators: list[bytes]) -> bytes | None:
    """The operator that shows the last line, unless that changes font, is raised, or has pictures for letters."""
    names = b" ".join(operator[-2:] for operator in operators[-4:])
    return operators[-2] if names.endswith((b"Tm TJ ET", b"Tm Tf TJ ET")) else None
