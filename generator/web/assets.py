"""Where the page's templates and fonts lie."""

from importlib.resources import files
from pathlib import Path

import yaml

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the data folders inside the package; a checkout holds them beside it.
DATA = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = DATA / "templates" / "web"

_FAMILIES = yaml.safe_load((DATA / "fonts" / "fonts.yaml").read_bytes())["families"]
FACES = {
    face["file"]: face | {"family": name, "path": str(files(family["package"]) / "files" / face["file"])}
    for name, family in _FAMILIES.items()
    for face in family["faces"]
}
