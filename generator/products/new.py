"""A folder to start from: a small game, or house rules for a shipped one."""

from pathlib import Path

from generator.errors import Place, UserError, suggest
from generator.files import TEMPLATES
from generator.load.merge import shipped_games

_STARTER = TEMPLATES / "starter"


def new(path: str | Path, extends: str | None = None) -> list[Path]:
    """Fill a new or empty folder, and give the files written."""
    from generator.load.schema import schema_text

    folder = Path(path)
    if extends is None:
        sources = {file.name: file for file in sorted((_STARTER / "game").iterdir())}
    elif extends in shipped_games():
        sources = {"game.yaml": _STARTER / "house-rules" / f"{extends}.yaml"}
    else:
        raise UserError(f"there is no shipped game '{extends}'", suggest(extends, shipped_games()), setting="extends")
    texts = {name: file.read_text(encoding="utf-8") for name, file in sources.items()} | {"schema.json": schema_text()}
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UserError("is not an empty folder", "choose a new name; nothing was changed", Place(str(folder)))
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise UserError(f"cannot be written ({error.strerror})", "choose another path", Place(str(folder))) from None
    return [folder / name for name in texts]
