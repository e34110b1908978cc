"""A list's shape: one that is numbered may be rolled, and a long one of short entries is set in columns."""

from markdown_it.tree import SyntaxTreeNode as Block

from generator.load.markdown.document import words_of

_LONG = 16  # entries
_SHORT = 30  # letters, of which two entries fit across the narrowest page


def is_flat(block: Block) -> bool:
    """Whether it is a list whose entries are a paragraph each."""
    if block.type not in ("ordered_list", "bullet_list"):
        return False
    return all([part.type for part in entry.children] == ["paragraph"] for entry in block.children)


def is_long_and_narrow(block: Block) -> bool:
    if not is_flat(block) or len(block.children) < _LONG:
        return False
    lengths = sorted(len(words_of(entry)) for entry in block.children)
    return lengths[int(0.9 * len(lengths))] <= _SHORT


def label_of(entry: Block) -> str:
    """The bold words that open a paragraph, as in **Anchor:** A wire holds you."""
    parts = [part for part in entry.children[0].children if part.type != "text" or part.content]
    return words_of(parts[0]) if parts and parts[0].type == "strong" else ""


def numbered(block: Block) -> list[tuple[str, Block]]:
    """Each entry's number, as it is printed, and its paragraph."""
    start = int(block.attrs.get("start", 1))
    return [(str(number), entry.children[0]) for number, entry in enumerate(block.children, start)]
