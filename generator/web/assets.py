"""Where the page's templates and fonts lie."""

from importlib.resources import files as package_files

import yaml

from generator import files

TEMPLATES = files.TEMPLATES / "web"
_OUR_FAMILIES = ("Spectral", "Alegreya Sans")


def _faces() -> dict[str, dict[str, str]]:
    families = yaml.safe_load((files.FONTS / "fonts.yaml").read_bytes())["families"]
    faces = {}
    for name in _OUR_FAMILIES:
        folder = package_files(families[name]["package"]) / "files"
        for face in families[name]["faces"]:
            faces[face["file"]] = face | {"family": name, "path": str(folder / face["file"])}
    return faces


FACES = _faces()
