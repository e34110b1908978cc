"""What one cell of a sign-up list says."""

import re
import unicodedata
from typing import Literal, TypeAlias

from generator.inputs.sheets import whole
from generator.phrases import Phrases, phrases, plain, section

Standing: TypeAlias = Literal["", "cancelled", "waitlisted", "referee", "not_playing", "unsure"]
STANDINGS: tuple[Standing, ...] = ("cancelled", "waitlisted", "referee", "not_playing", "unsure")

LIST_MARK = re.compile(r"(?:\d{1,3}[.)]|[-*•]) ")
_TICKS = ("✓", "✔", "☑", "✅")
_EMAIL = re.compile(r"[^\s@]@[^\s@]+\.\w")
_DATE = re.compile(r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}")
_CLOCK = re.compile(r"(?<![\d:.])(\d{1,2})(?:[:.h](\d\d)(?::\d\d)? ?([ap]m)?| ?([ap]m))\b", re.I)
_LEVEL = re.compile(
    r"(?:level|lvl|lv|l)?\.? ?\+?(\d{1,4})(?:[.,]0+|st|nd|rd|th)?(?:[ -]level)?(?: please| \(.*\))?", re.I
)
_NUMBER = re.compile(r"([-+−]?\d{1,9})(?:[.,]0+)?(?: ?/ ?\d+| ?\(.*\)| ?[a-z]{1,6})?", re.I)
_TITLE_PARTS = re.compile(r"\s[-–—/]\s|[–—|·;,()\[\]]|:\s")


def is_blank(text: str) -> bool:
    """Empty, or only a way of saying so: "?", "-", "TBD"."""
    return not text.strip(" ?.-–—_/*…") or phrases("blank").match(text)


def names_nobody(text: str) -> bool:
    """As `is_blank`, but Na and No are names."""
    return is_blank(text) and text not in ("Na", "No", "no")


def is_email(text: str) -> bool:
    return bool(_EMAIL.search(text[:300]))


def is_dated(text: str) -> bool:
    return bool(_DATE.search(text[:300]))


def is_name(text: str) -> bool:
    """Whether it could be what someone is called, which a number, a code or an address cannot."""
    if is_email(text) or is_dated(text) or "://" in text or re.fullmatch(r"(?i)user[ _]?\d+", text):
        return False
    text = re.sub(r"#\d{4}$", "", text)  # ends an old Discord handle
    letters = sum(map(str.isalpha, text))
    digits = sum(map(str.isdigit, text))
    return letters > 0 and (digits <= letters or letters >= 4) and len(text.split()) <= 12


def is_yes(text: str) -> bool:
    return text in _TICKS or (phrases("yes").begin(text) and not is_no(text))


def is_no(text: str) -> bool:
    return phrases("no").begin(text)


def is_marked(text: str) -> bool:
    """Under a heading such as "Cancelled", a date or a place in the queue is a yes too."""
    return is_yes(text) or is_dated(text) or bool(number_in(text))


def is_pronouns(text: str) -> bool:
    return "/" in text and phrases("pronouns").begin(text) and not phrases("pronouns").removed(text)


def asks_large_print(text: str) -> bool:
    return phrases("large_print").occur(text) and not phrases("no_large_print").occur(text)


def level_in(text: str) -> int | None:
    if found := _LEVEL.fullmatch(text):
        return int(found[1])
    word = plain(text).removeprefix("level ")
    return section("numbers").index(word) + 1 if word in section("numbers") else None


def number_in(text: str) -> int | None:
    """Also from "14 (+1)", "7/7" and "30 gp"."""
    found = _NUMBER.fullmatch(text)
    return int(found[1].replace("−", "-")) if found else None


def standing_in(text: str) -> Standing:
    """What a role, a status or a kind of ticket says, if it is not "playing"."""
    for standing in STANDINGS:
        if phrases(standing).occur(text):
            is_playing_too = phrases("player").occur(phrases(standing).removed(text))
            if standing in ("referee", "not_playing") and is_playing_too:
                continue
            return standing
    return ""


def standing_named(text: str) -> Standing:
    """As `standing_in`, for a text that may be about anything: it must say that and no more."""
    return next((standing for standing in STANDINGS if phrases(standing).match(text)), "")


def table_key(text: str) -> str:
    """The same for "1", "01", "Table 1", "T1", "table one" and "Table 1 (by the door)"."""
    if number := table_number(text):
        return str(number)
    words = re.findall(r"\d+|[^\W\d]+", plain(whole(text)))
    telling = [word.lstrip("0") for word in words if not phrases("table").match(word)]
    return " ".join(telling) or text.casefold()


def table_number(text: str) -> int | None:
    first = _TITLE_PARTS.split(whole(text))[0]
    words = re.findall(r"\d+|[^\W\d]+", plain(first))
    while len(words) > 1 and phrases("table").match(words[0]):
        words.pop(0)
    if len(words) != 1 or (first != whole(text) and not is_table(first)):
        return None
    if words[0] in section("numbers"):
        return int(section("numbers").index(words[0])) + 1
    return int(words[0]) if words[0].isdecimal() and len(words[0]) < 9 else None


def is_table(text: str) -> bool:
    """Whether it says that it is a table, as "Table 2" and "Table B" do."""
    found = re.fullmatch(r"([a-z]{3,}) ?(?:(?:no|nr|number) )?(\d{1,3}[a-z]?|(?<= )[a-z]+)", plain(text))
    if not found or not phrases("table").match(found[1]) or found[1] == "number":
        return False
    return found[2][0].isdigit() or len(found[2]) == 1 or found[2] in section("numbers")


def starts_as_table(text: str) -> bool:
    return any(map(is_table, title_parts(text)[:1]))


def table_order(table: str) -> list[tuple[int, str]]:
    """Table 2 comes before table 10."""
    parts = re.findall(r"\d{1,9}|\D+", table_key(table) if table else "")
    return [(int(part), "") if part.isdecimal() else (10**9, part) for part in parts]


def slot_key(text: str) -> str:
    """The same for "Sat AM", "sat a.m." and "Saturday morning"."""
    words = re.sub(r"\b([ap]) m\b", r"\1m", plain(whole(text))).split()
    spellings = {spelling: day[0] for day in section("days") for spelling in day}
    spellings |= {spelling: names[0] for names in section("times").values() for spelling in names}
    telling = [spellings.get(word, word) for word in words if not phrases("slot").match(word)]
    return " ".join(telling or words)


def is_slot(text: str) -> bool:
    """Whether it says when, and nothing else: "Saturday morning", "Sun 10:00-14:00", "Slot 2"."""
    rest = _CLOCK.sub(" ", text)
    words = slot_key(rest).split()
    when = {day[0] for day in section("days")} | {names[0] for names in section("times").values()}
    others = [word for word in words if word not in when and not word[0].isdigit() and word not in ("to", "at")]
    if when.intersection(words):
        return not any(not phrases("months").match(word) for word in others)
    if phrases("slot").begin(text):
        return len(words) == 1 and (not others or len(others[0]) == 1) and len(plain(text).split()) > 1
    is_a_price = any(unicodedata.category(sign) == "Sc" for sign in rest)
    return rest != text and not others and not is_dated(text) and not is_a_price


def is_on_the_hour(text: str) -> bool:
    """Or the half hour, as a slot starts and a sign-up is seldom made."""
    clock = _CLOCK.search(_DATE.sub(" ", text[:300]))
    return clock is not None and clock[2] in (None, "00", "30")


def slots_in(text: str) -> list[str]:
    """A form joins the boxes that were ticked: "Sat AM, Sun AM". But "Saturday, 10:00" is one."""
    days = Phrases(spelling for day in section("days") for spelling in day)
    times = Phrases(spelling for names in section("times").values() for spelling in names)
    for kind in (days, phrases("slot"), times):
        slots: list[str] = []
        for part in filter(None, map(str.strip, re.split(r"[,;]| and | & ", text))):
            if kind.begin(part) or not slots:
                slots.append(part)
            else:
                slots[-1] += f", {part}"
        if len(slots) > 1 and kind.begin(slots[0]):
            return slots
    return [text.strip(";, ")]


def slot_order(text: str) -> tuple[int, float, list[tuple[int, str]]]:
    """By day, then by time of day, then by whatever numbers it has."""
    words = slot_key(text).split()
    day = next((at for at, names in enumerate(section("days")) if names[0] in words), 0)
    hour = next((float(at) for at, names in section("times").items() if names[0] in words), 0.0)
    if clock := _CLOCK.search(text):
        half = (clock[3] or clock[4] or "").lower()
        hour = int(clock[1]) % 12 + 12 * (half == "pm") if half else int(clock[1])
        hour += int(clock[2] or 0) / 60
    if date := _DATE.search(text):
        first, second, third = map(int, re.findall(r"\d+", date[0]))
        day = first * 10_000 + second * 100 + third if first > 31 else third * 10_000 + second * 100 + first
    return day, hour, table_order(text)


def title_parts(text: str) -> list[str]:
    """The parts of "Table 2 - Sat AM (GM: Ann)" are "Table 2", "Sat AM", "GM" and "Ann"."""
    return [part.strip(" :") for part in _TITLE_PARTS.split(text) if part.strip(" :")]
