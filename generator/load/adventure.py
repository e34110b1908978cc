"""The keys that state how an adventure is printed. Its procedures are `adventure` and `adventure_room`."""

from pydantic import Field

from generator.load.base import Model, Plain, TextKey
from generator.load.panels import Panel
from generator.load.rules import Origin

SITE, ROOM = "adventure", "adventure_room"


class AdventureSpec(Model):
    origin: Origin = "source"
    """With `added`, the foot says that the adventure is an addition to the game."""
    square: int = Field(10, ge=1, le=1000)
    """The side of one square of a map."""
    unit: Plain = Field("ft", max_length=20)
    """What `square` is counted in."""
    intro: dict[str, TextKey] = {}
    """Texts above the map. Each is printed if the site has a value of its name."""
    seen: dict[str, TextKey] = {}
    """What is seen in a room. Each text is printed if the room has a value of its name."""
    met: dict[str, TextKey] = {}
    """Who is met in a room, in the same way. These follow the names of its foes."""
    hidden: dict[str, TextKey] = {}
    """What is hidden in a room, in the same way."""
    back: dict[str, Panel] = {}
    """Panels for the back of the paper. They can read the site's values, `rooms` and `foes`."""
