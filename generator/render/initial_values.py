"""WeasyPrint works out each property of a style when it is first read. Most are never set, and can be given at once."""

from collections import defaultdict
from typing import Any

# Their values depend on the parent's, or on each other.
_WORKED_OUT = ("page", "position", "float", "display", "text_decoration_")


def give_initial_values(css: Any) -> None:
    properties = css.properties
    left_out = properties.INHERITED | properties.INITIAL_NOT_COMPUTED
    initial = {
        name: value
        for name, value in properties.INITIAL_VALUES.items()
        if name not in left_out and not name.startswith(_WORKED_OUT)
    }
    also_sets = defaultdict(list)  # as `margin-inline-start` sets the left margin, or the right
    for physical, logical in css.PHYSICAL_FUNCTIONS.items():
        for direction in ("ltr", "rtl"):
            also_sets[logical(block="ttb", inline=direction)].append(physical)

    def patch(kind: Any) -> None:
        start = kind.__init__

        def start_filled(style: Any, *arguments: Any) -> None:
            style.update(initial)
            start(style, *arguments)
            for name in getattr(style, "cascaded", ()):
                style.pop(name, None)
                for physical in also_sets.get(name, ()):
                    style.pop(physical, None)

        kind.__init__ = start_filled

    patch(css.ComputedStyle)
    patch(css.AnonymousStyle)
