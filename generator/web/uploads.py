"""Files that a user sends, and what a save among them says of itself."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from werkzeug.datastructures import FileStorage

from generator import limits, products
from generator.errors import UserError
from generator.files import is_save
from generator.formula import Value, show
from generator.load.reader import Map, Seq
from generator.products.pack import SAVE as ANY_SAVE
from generator.saves.reading import mapping, read_root

UPLOAD_BYTES = limits.FILE_BYTES


@dataclass(frozen=True)
class Upload:
    """`name` is only ever shown: the file is stored under a name of ours."""

    name: str
    data: bytes

    @classmethod
    def of(cls, sent: FileStorage) -> "Upload":
        printable = "".join(filter(str.isprintable, sent.filename or ""))
        name = printable.replace("\\", "/").rpartition("/")[2]
        return cls(name[-255:] or "upload", sent.read(UPLOAD_BYTES + 1))

    @property
    def short_name(self) -> str:
        """A save of our own is named with the folder in which the command would leave it."""
        return self.name.rpartition("/")[2]

    def stored_as(self, stem: str) -> str:
        """The readers go by a file's ending, so that much of its name is kept, if it is plain."""
        ending = PurePath(self.name).suffix
        return stem + ending if re.fullmatch(r"\.[A-Za-z0-9]{1,8}", ending) else stem

    def check(self) -> None:
        if self is LOST:
            raise UserError("rulepress no longer has the file that you chose before", "choose it again")
        if len(self.data) > UPLOAD_BYTES:
            most = UPLOAD_BYTES // limits.MEGABYTE
            raise UserError(f"{self.name} is larger than the limit of {most} MB", "split it")


LOST = Upload("", b"")  # stands for one that a form names, after a restart


@dataclass(frozen=True)
class SaveHead:
    """`settings` are by the names of the product's options."""

    product: str
    games: list[str]
    settings: Mapping[str, object]


def head_of(upload: Upload) -> SaveHead | None:
    """None if it is no save that can be read; the job will then say why."""
    with TemporaryDirectory() as folder:
        path = Path(folder, upload.stored_as("upload"))
        path.write_bytes(upload.data)
        try:
            return _head(read_root(path, ANY_SAVE)) if is_save(path) else None
        except UserError:
            return None


def _head(root: Map) -> SaveHead | None:
    kinds = [kind for name in products.NAMES if (kind := products.product(name).save)]
    kinds.sort(key=lambda kind: not kind.parts)  # one with parts has another's key too
    for kind in kinds:
        records = root.get(kind.key)
        if not isinstance(records, Seq) or (kind.parts and kind.parts[0] not in root):
            continue
        settings: dict[str, Value] = mapping(root.get("settings", Map()))
        settings["seed"] = str(root["seed"])
        if not kind.parts:
            settings["count"] = len(records)
        rules = {name: show(choice) for name, choice in mapping(root.get("options", Map())).items()}
        return SaveHead(kind.product, str(root["game"]).split(", "), {**settings, "options": rules})
    return None
