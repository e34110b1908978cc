"""Checks by Ghostscript, qpdf, veraPDF and pdf.js. scripts/print-test.sh installs them and runs these."""

import os
from pathlib import Path

import pytest

if "PRINT_TOOLS" not in os.environ:
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(scope="session")
def tools():
    return Path(os.environ["PRINT_TOOLS"])
