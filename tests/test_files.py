import os

import pytest

from generator import UserError
from generator.files import read_text, replacing


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "a.txt").write_bytes("Bête – Zoë’s ½".encode(encoding))
    assert read_text(path) == "Bête – Zoë’s ½"


def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a.pdf").write_text("earlier")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("a.pdf", "earlier")]


def test_what_is_not_a_file_is_not_replaced_by_one(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with pytest.raises(UserError, match="is not a file"), replacing(path):
        pass
    assert path.is_fifo()
