import pytest

from generator.files import read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "a.txt").write_bytes("Bête – Zoë’s ½".encode(encoding))
    assert read_text(path) == "Bête – Zoë’s ½"
