"""The pictures of a notebook such as Obsidian's, whose links give a file's name and not its folder."""

import os
import re
from functools import cached_property
from itertools import islice
from pathlib import Path

_MOST_FILES = 50_000  # that are looked through


class Vault:
    def __init__(self, path: Path) -> None:
        """`path` is a page or a folder of pages, within a notebook or not."""
        self.path = path.resolve()

    def picture(self, link: str, folder: Path) -> str:
        """The path of what a page in `folder` links to, or else just its name."""
        name = re.sub(r"^!?\[\[|(?:\|[^\]]*)?\]\]$|\|\d+$", "", link)
        if os.path.isfile(folder / name):  # noqa: PTH113, as Path may raise
            return name
        return str(self._files.get(Path(name).name.casefold(), name))

    @cached_property
    def _files(self) -> dict[str, Path]:
        root = next((folder for folder in self.path.parents if (folder / ".obsidian").is_dir()), self.path)
        files = sorted(islice(root.rglob("*.*"), _MOST_FILES)) if root.is_dir() else []
        return {file.name.casefold(): file for file in reversed(files)}
