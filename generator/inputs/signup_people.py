"""Which of a list's entries are players who are coming, each once."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.engine.wish_fields import Lexicon
from generator.errors import Place, Problem, doubt, note
from generator.inputs import signup_cells as cell
from generator.inputs.signup_cells import Standing
from generator.inputs.signup_columns import ListColumn
from generator.inputs.signup_headings import WISH
from generator.inputs.signup_rows import Entry
from generator.inputs.signup_wishes import is_only_a_wish
from generator.phrases import phrases, plain, squashed

_ANNOTATED = re.compile(r"(.+?) ?(?:\(([^()]*)\)|\[([^\[\]]*)\]|(?: [-–—]|:) (.+))$")
_LEVEL = re.compile(r"\b(?:(?:level|lvl|lv) ?\d{1,2}|\d{1,2}(?:st|nd|rd|th)[ -]level)\b", re.I)
_LONGEST_REMARK = 6  # words
_FLAGS: dict[str, Standing] = {
    "is struck": "cancelled",
    "is cancelled": "cancelled",
    "is waitlisted": "waitlisted",
    "is referee": "referee",
}


def who(entry: Entry) -> str:
    return f"{entry.name[:60] or 'no name'} (line {entry.place.line})"


def unannotated(entry: Entry, lexicons: Sequence[Lexicon]) -> Entry:
    """What was typed beside a name, as in "3. Ann Reed (GM)", goes where it belongs."""
    name = entry.name[mark.end() :] if (mark := cell.LIST_MARK.match(entry.name)) else entry.name
    if (labelled := re.fullmatch(r"(\w+): (.+)", name)) and cell.standing_named(labelled[1]):
        return replace(entry, name=labelled[2]).having(standing=labelled[1])
    if with_guests := re.fullmatch(r"(\w.*?) \(?\+ ?(\d)\)?", name):
        return unannotated(replace(entry, name=with_guests[1]).having(guests=with_guests[2]), lexicons)
    found = _ANNOTATED.fullmatch(name)
    remark = found and (found[2] or found[3] or found[4])
    if found and remark and (told := _told(replace(entry, name=found[1]), remark, lexicons)):
        return unannotated(told, lexicons)
    return replace(entry, name=name)


def _told(entry: Entry, remark: str, lexicons: Sequence[Lexicon]) -> Entry | None:
    """The entry with what the remark says, or None where it may be a part of the name."""
    if cell.standing_named(remark):
        return entry.having(standing=remark)
    if cell.is_pronouns(remark):
        return entry.having(pronouns=remark)
    if cell.asks_large_print(remark):
        return entry.having(**{"large print": "yes"})
    level = _LEVEL.search(remark)
    wish = _LEVEL.sub("", remark).strip(" ,")
    if wish and not any(is_only_a_wish(wish, lexicon) for lexicon in lexicons):
        return None
    entry = replace(entry, asked=[*entry.asked, (ListColumn("", WISH), wish)])
    return entry.having(level=level[0]) if level else entry


def standing(entry: Entry) -> Standing:
    """Why the entry is not simply a player, if it is not."""
    tickets = [phrases("including").before(text.partition("+")[0]) for text in entry["ticket"].split(";")]
    found = {cell.standing_in(text) for text in (entry["role"], entry["standing"])}
    found |= {_of_ticket(text, entry) for text in tickets}
    found |= {cell.standing_named(entry[meaning]) for meaning in ("slot", "game", "character")}
    found |= {cell.standing_named(text) for _, text in entry.asked if phrases("unplayable").match(text)}
    for meaning, flagged in _FLAGS.items():
        if cell.is_marked(entry[meaning]):
            found.add(flagged)
    found.update(map(_of_status, entry["status"].split(";")))
    found.update(map(cell.standing_named, cell.title_parts(entry["table"])))
    found.update(map(_of_remark, cell.title_parts(entry["notes"])))
    if squashed(entry.name) and squashed(entry.name) == squashed(entry["referee"]):
        found.add("referee")
    return next((each for each in cell.STANDINGS if each in found), "")


def _of_ticket(ticket: str, entry: Entry) -> Standing:
    """A referee's or a volunteer's badge is for the whole event, and they may play at another's table."""
    said = cell.standing_in(ticket)
    is_anothers_table = not cell.is_blank(entry["referee"]) and not _name_words(entry.name) & _name_words(
        entry["referee"]
    )
    if is_anothers_table and said == "referee":
        return ""
    return "unsure" if is_anothers_table and said == "not_playing" else said


def _name_words(name: str) -> set[str]:
    return set(plain(name).split())


def _of_remark(remark: str) -> Standing:
    """Notes may be about anything, so only a short and plain one counts."""
    if named := cell.standing_named(remark):
        return named
    is_plain = len(remark.split()) <= _LONGEST_REMARK and not phrases("hedging").occur(remark)
    if is_plain and phrases("cancelled").begin(remark):
        return "cancelled"
    return "waitlisted" if is_plain and phrases("waitlisted").match(remark.split(maxsplit=1)[-1]) else ""


def _of_status(status: str) -> Standing:
    if said := cell.standing_in(status):
        return said
    if not status.strip() or phrases("confirmed").match(status):
        return ""
    if cell.is_no(status):
        return "cancelled"
    return "" if cell.is_yes(status) or phrases("confirmed").occur(status) else "unsure"


def left_out(entries: Iterable[Entry], why: str, remedy: str = "", *, is_sure: bool = True) -> list[Problem]:
    """One notice that names them all."""
    entries = list(entries)
    if not entries:
        return []
    names = ", ".join(dict.fromkeys(map(who, entries)))
    tell = note if is_sure else doubt
    return [tell(f"left out {why}: {names}", remedy, Place(entries[0].place.file), kind="left out", subject=why)]


def each_once(entries: list[Entry], notices: list[Problem]) -> list[Entry]:
    """Of someone's rows for one slot, the latest stands. People who only share a name or an address stay two."""
    kept: dict[int, Entry] = {}
    alike: dict[tuple[str, str], list[int]] = {}
    for at, entry in enumerate(entries):
        slot = cell.slot_key(f"{entry['day']} {entry['slot']}")
        earlier = alike.setdefault((slot, _name_key(entry)), [])
        same = next((each for each in earlier[-8:] if _is_repeat(kept[each], entry)), None)
        if same is None:
            if earlier and _both_play(kept[earlier[-1]], entry) and _may_be_repeat(kept[earlier[-1]], entry):
                notices.append(_namesakes(kept[earlier[-1]], entry))
            earlier.append(at)
            kept[at] = entry
            continue
        old, new = (entry, kept[same]) if _is_older(entry, kept[same]) else (kept[same], entry)
        kept[same] = new
        notices.append(_replaced(old, new))
    return list(kept.values())


def _both_play(first: Entry, second: Entry) -> bool:
    return bool(first.name) and {standing(first), standing(second)} <= {"", "unsure"}


def _name_key(entry: Entry) -> str:
    return " ".join(sorted(plain(entry.name).split()))


def _differ(first: Entry, second: Entry, *meanings: str) -> bool:
    pairs = ((squashed(first[meaning]), squashed(second[meaning])) for meaning in meanings)
    return any(one and other and one != other for one, other in pairs)


def _may_be_repeat(first: Entry, second: Entry) -> bool:
    if _differ(first, second, "contact"):
        return False
    if not (first["slot"] or first["day"]) and _differ(first, second, "game", "scenario"):
        return False  # two games, at times that the list does not give
    is_known = first["contact"] or first["timestamp"]
    return bool(is_known) or cell.table_key(first["table"]) == cell.table_key(second["table"])


def _is_repeat(first: Entry, second: Entry) -> bool:
    if not first.name or first.is_buyers_name or second.is_buyers_name or not _may_be_repeat(first, second):
        return False
    same_character = not cell.is_blank(first["character"]) and first["character"] == second["character"]
    if not (same_character or any(first[meaning] and second[meaning] for meaning in ("contact", "timestamp"))):
        return False
    if first["order"] and (first["order"] == second["order"] or standing(first) != standing(second)):
        return False  # tickets bought together for others, or one that was given back
    return bool(first["slot"]) or (standing(first) == "referee") == (standing(second) == "referee")


def _is_older(entry: Entry, other: Entry) -> bool:
    """Some services list the newest first. Only dates that start with the year can be compared for sure."""
    stamps = [each["timestamp"] for each in (entry, other)]
    return (
        all(re.match(r"\d{4}-\d\d-\d\d[ T]\d\d|\d{4}-\d\d-\d\d$", stamp) for stamp in stamps) and stamps[0] < stamps[1]
    )


def _replaced(old: Entry, new: Entry) -> Problem:
    cause = f"{who(old)} is repeated on line {new.place.line}, which replaces it"
    if old["contact"]:
        return note(cause, "", old.place, kind="repeat", subject=old.name)
    return doubt(cause, "if they are two people, make their names differ", old.place, kind="repeat", subject=old.name)


def _namesakes(first: Entry, second: Entry) -> Problem:
    cause = f"{who(second)} has the same name as line {first.place.line}, and both get a sheet"
    remedy = "if they are one person, delete a row"
    if first["order"] or second.is_buyers_name:
        remedy = "if a ticket is for someone else, write their name in"
    return doubt(cause, remedy, second.place, kind="namesake", subject=second.name)
