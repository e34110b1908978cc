"""The files in a game's folder that its YAML names."""

from pathlib import Path

from generator import limits
from generator.errors import UserError
from generator.load.game import find_file
from generator.load.reader import Scalar


class Sources:
    """Finds the files that become part of one folder's tree, and holds them to the limits together.

    `root` is the folder that pages find their pictures from: that of the house rules, for a game that lies within them.
    """

    def __init__(self, folder: Path, root: Path) -> None:
        self.folder = folder
        self.root = root if folder.is_relative_to(root) else folder
        self._count = 0
        self._bytes = 0

    def find(self, name: Scalar) -> Path:
        self._count += 1
        self._bytes += find_file(name, (self.folder,), name.place).stat().st_size
        if self._count > limits.NAMED_FILES or self._bytes > limits.FILE_BYTES:
            size = limits.FILE_BYTES // limits.MEGABYTE
            cause = f"the game reads more than the limit of {limits.NAMED_FILES:,} such files or {size} MB of them"
            raise UserError(cause, "use fewer or smaller ones", name.place)
        return self.folder / name
