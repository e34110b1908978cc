"""The test game, and ways to save and edit its packs without laying out pages."""

from pathlib import Path

import yaml

import generator as rp
from generator.saves.writing import save_text

FOLDER = Path(__file__).parent
INN = rp.load_game(FOLDER)
TRADES = {"Smith", "Cook", "Groom", "Potboy", "Brewer", "Fiddler"}
GAMES = ("oldheads", "boons", "odnd")


def saved(job, path):
    return written(path, save_text(job._save, Path(path).parent))


def written(path, text):
    Path(path).write_text(text, encoding="utf-8")
    return Path(path)


def parsed(path):
    return yaml.load(Path(path).read_text(encoding="utf-8"), yaml.CSafeLoader)


def edit(path, **changes):
    """Change the first record as a script would, which sorts the keys. A change to ... deletes."""
    save = parsed(path)
    records = save.get("characters") or save["foes"]
    records[0] = {key: value for key, value in (records[0] | changes).items() if value is not ...}
    return written(path, yaml.dump(save, Dumper=yaml.CSafeDumper))


def tables(records):
    return {each["table"]: [other for other in records if other["table"] == each["table"]] for each in records}
