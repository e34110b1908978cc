"""A foe that is given as keys and values: in JSON, in YAML, or in a Markdown file's front matter."""

from typing import Any

from generator.errors import Place, UserError
from generator.inputs.foes.entry import FoeEntry, Stat
from generator.inputs.foes.fields import IGNORE, Fields
from generator.inputs.foes.lines import read_lines
from generator.inputs.foes.words import meaning_of, spellings
from generator.inputs.sheets import key, tidy

_TEXT_KEYS = ("desc", "description", "text", "effect")
_PARTS = {key(spelling): part for spelling, part in spellings("parts").items()}


def name_in(value: dict[str, Any], fields: Fields) -> str:
    names = [flat(text) for heading, text in value.items() if fields.meaning(heading) == "name"]
    return next((name for name in names if name not in ("true", "false")), "") or flat(value.get("title", ""))


def is_foe(value: dict[str, Any], fields: Fields) -> bool:
    value = _unnested(value)
    return not fields.lacking([*value, "name"]) or {"hd", "level"} & set(map(fields.meaning, value)) != set()


def entry_of(place: Place, name: str, value: dict[str, Any], fields: Fields) -> FoeEntry:
    value = {heading: item for heading, item in _unnested(value).items() if fields.read_as(heading) != IGNORE}
    source = "; ".join(f"{heading}: {flat(item)}" for heading, item in value.items())
    if value.get("title") == name:
        del value["title"]
    headings = list(value)
    if fields.is_own([*headings, "name"]):
        names = [field or heading for field, heading in zip(fields.own_fields(headings), headings, strict=True)]
        if len(set(names)) < len(names):
            raise UserError(f"'{max(names, key=names.count)}' is given twice", "remove one of them")
        own = dict(zip(names, value.values(), strict=True))
        return FoeEntry(place, name, source, own=own | ({"name": name} if name else {}))
    meanings = [fields.meaning(heading) for heading in headings]
    if not {"hd", "level"} & set(meanings):
        cause = f"this lacks {', '.join(fields.lacking([*headings, 'name']))} for the game's own fields"
        raise UserError(f"{cause}, and HD for an old-style foe", "add one or the other")
    if "attacks" not in meanings:  # as Obsidian's stat blocks list them
        meanings = ["attacks" if key(each) == "actions" else meanings[at] for at, each in enumerate(headings)]
    stats = []
    for heading, meaning in zip(headings, meanings, strict=True):
        stats += [Stat(heading.replace("_", " "), meaning, text) for text in _texts(meaning, value[heading])]
    return FoeEntry(place, name, source, stats)


def _unnested(value: dict[str, Any]) -> dict[str, Any]:
    """With the stats that are filed under one key, such as `stats`, among the rest."""
    unnested: dict[str, Any] = {}
    for heading, item in value.items():
        if isinstance(item, dict) and {"hd", "ac"} <= set(map(meaning_of, item)):
            unnested |= item
        else:
            unnested[heading] = item
    return unnested


def _texts(meaning: str, value: Any) -> list[str]:
    """A stat given as a list or a mapping, as a book would print it."""
    if meaning == "attacks" and not isinstance(value, str):
        if isinstance(value, dict) and not {"name", "damage"} & set(map(meaning_of, value)):
            value = [{"name": name, "damage": damage} for name, damage in value.items()]
        return [", ".join(map(_attack_text, value if isinstance(value, list) else [value]))]
    if meaning == "damage" and isinstance(value, list):
        return ["/".join(map(flat, value))]
    if meaning == "special" and isinstance(value, list):
        return [_unmarked(_trait_text(each)) for each in value]
    if meaning == "ac" and isinstance(value, dict) and {"descending", "ascending"} <= value.keys():
        return [f"{flat(value['descending'])} [{flat(value['ascending'])}]"]
    if meaning in ("hd", "level", "ac", "aac", "morale") and isinstance(value, dict):
        return [_from_parts(value)]
    return [_unmarked(flat(value)) if meaning == "special" else flat(value)]


def _from_parts(value: dict[str, Any]) -> str:
    """'4+1 (19 hp)'. Any part that is not known follows in brackets, and so stays on the card."""
    parts: dict[str, str] = {}
    others = {}
    for name, item in value.items():
        part = _PARTS.get(key(name))
        if part and part not in parts:
            parts[part] = flat(item)
        elif item not in ("0", "false", []):
            others[name] = item
    if "value" not in parts:
        return flat(value)
    text = parts["value"]
    if text == "0" and "hp" in parts:
        return f"{parts['hp']} hp"
    if text.isdecimal() and (die := parts.get("die", "8").removeprefix("d")) != "8":
        text += f"d{die}"
    if (bonus := parts.get("bonus", "0")) != "0":
        text += bonus if bonus.startswith(("+", "-")) else f"+{bonus}"
    if "hp" in parts:
        text += f" ({parts['hp']} hp)"
    return f"{text} ({flat(others)})" if others else text


def _unmarked(text: str) -> str:
    return " ".join(line.text for line in read_lines(text, is_markdown=False))


def _trait_text(trait: Any) -> str:
    if isinstance(trait, dict) and "name" in trait:
        return f"{flat(trait['name']).rstrip('.:')}: {flat([item for name, item in trait.items() if name != 'name'])}"
    return flat(trait)


def _attack_text(attack: Any) -> str:
    if not isinstance(attack, dict):
        return flat(attack)
    parts = {"damage" if meaning_of(name) == "damage" else key(name): flat(text) for name, text in attack.items()}
    if len(parts) == 1 and not {"name", "damage"} & parts.keys():
        return f"{next(iter(attack))} ({flat(list(attack.values()))})"
    count = parts.pop("count", "") or parts.pop("number", "")
    name = parts.pop("name", "")
    harms = [parts.pop(each, "") for each in ("damage", "note", *_TEXT_KEYS)]
    harm = ", ".join(filter(None, [*harms, *(f"{label} {text}" for label, text in parts.items())]))
    return f"{count} {name} ({harm})".strip() if harm else f"{count} {name}".strip()


def flat(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {flat(item)}" for name, item in value.items())
    return tidy(value) if isinstance(value, str) else ", ".join(map(flat, value))
