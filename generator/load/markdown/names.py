"""Keys for the panels and tables that Markdown makes, each different from all the game's others."""

from collections import Counter
from collections.abc import Iterable, Sequence

from generator.load.table_trees import column_key

_LONGEST = 60
_SPOKEN_FOR = ("bestiary", "character", "foe")  # to which the products give a meaning


class Names:
    def __init__(self, panels: Iterable[str], tables: Iterable[str], awaited: Iterable[str] = ()) -> None:
        """`awaited` are the tables that the YAML names, but gives no rows."""
        self.panels = set(panels)
        self.tables = {*tables, *_SPOKEN_FOR}
        self._awaited = set(awaited)
        self._tried: Counter[str] = Counter()

    def panel(self, words: str) -> str:
        return self._numbered(_key(words) or "part", self.panels)

    def table(self, titles: Sequence[str]) -> tuple[str, str]:
        """Its name and title: the first of `titles`, with another added if that is taken."""
        first, *others = [title for title in titles if _key(title)] or ["Table"]
        for title in (first, *(f"{first}: {other}" for other in others if _key(other) != _key(first))):
            if _key(title) not in self.tables:
                return self._numbered(_key(title), self.tables), title
        return self._numbered(_key(first), self.tables), first

    def awaited_table(self, heading: str, panel: str) -> str:
        """The name by which the YAML asks for the table below this heading, if it does."""
        for name in (_key(heading), panel):
            if name in self._awaited and name not in self.tables:
                return self._numbered(name, self.tables)
        return ""

    def _numbered(self, stem: str, taken: set[str]) -> str:
        key = stem
        while key in taken:
            self._tried[stem] += 1
            key = f"{stem}_{self._tried[stem] + 1}"
        taken.add(key)
        return key


def _key(words: str) -> str:
    return column_key(words.replace("'", "").replace("’", ""))[:_LONGEST].strip("_")
