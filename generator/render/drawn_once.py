"""WeasyPrint draws an SVG anew wherever it stands. Those of `drawings` are drawn once in a PDF, and then placed."""

from hashlib import sha256
from typing import Any

from generator.render.drawings import ADDRESS


class Pictures(dict[str, Any]):
    """WeasyPrint's cache of images, by their addresses."""

    def __setitem__(self, key: str, image: Any) -> None:
        if key.startswith(ADDRESS) and hasattr(image, "_svg"):
            image.draw = _Placer(image.draw, sha256(key.encode()).hexdigest()[:12])
        super().__setitem__(key, image)


class _Form:
    """A drawing that poses as a photograph, since those are all that WeasyPrint stores once."""

    def __init__(self, name: str, group: Any) -> None:
        self.id = name
        self._group = group

    def get_x_object(self, *_: object) -> Any:
        return self._group


class _Placer:
    def __init__(self, draw: Any, name: str) -> None:
        self._draw = draw
        self._name = name

    def __call__(self, stream: Any, width: float, height: float, style: Any) -> None:
        name = f"{self._name}-{width:.2f}-{height:.2f}"
        stored = stream._images.get(f"i{name}0")
        form = stored["image"] if stored else _Form(name, self._group(stream, width, height, style))
        stream.draw_x_object(stream.add_image(form, False, 1))

    def _group(self, stream: Any, width: float, height: float, style: Any) -> Any:
        group = stream.add_group(0, 0, width, height)
        del stream._resources["XObject"][group.id]
        del group.extra["Group"]  # it is not transparent
        self._draw(group, width, height, style)
        # Without the batch's fonts it is the same object in every batch, and the press keeps one.
        resources = group._resources
        if not (group._old_font or group._current_font or resources["XObject"] or resources["Pattern"]):
            del resources["Font"]
        return group
