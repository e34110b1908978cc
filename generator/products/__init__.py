"""What the commands make. Each product is a module that declares itself as `PRODUCT`, and runs the stages."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.products.catalogue import Product

# In the order in which the browser page offers them.
PRINTED = ("pack", "deck", "cards", "zine", "sheet", "kit", "event", "adventure")
NAMES = (*PRINTED, "fight")


def product(name: str) -> "Product":
    """Imported on demand, so that a command pays for no other."""
    declared: Product = import_module(f"{__name__}.{name}").PRODUCT
    return declared
