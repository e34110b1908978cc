"""The stat blocks in a text, each cut into its (label, text) pairs."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from generator.inputs.notation import DICE, SPELLINGS, masked, plain, split, stat_of
from generator.inputs.sheets import tidy

BLOCK_LENGTH = 4_000
_BLOCK_LINES = 60
_LABELS = 100  # looked at in one block; any later ones stay in its last stat's text
_NAME_WORDS = 10
_LABEL = re.compile(
    r"(?<![\w#/'-])(?:"
    + "|".join(f"(?P<{stat}>(?:{pattern.replace(' ', '[ .]{0,2}')})(?![a-z]))" for stat, pattern in SPELLINGS.items())
    + r")\.?(?P<colon> ?[:=])? ?",
    re.I,
)
_ANY_LABEL = re.compile(  # a quick test that spares most prose a closer look
    r"\b(?:a?ac|hd|hit di[ce]+|armou?r class|atk|att|mv|move|hp|ml|xp|sv|dam|dmg|(?-i:AL|NA|TT|Save|Morale))(?![a-z])"
    r"|#at|^[^:]{1,30}:",
    re.I,
)
_NUMBER = re.compile(r"\s?[-+(\[]? ?(?:d?\d|[½¼¾])")
_OTHER_LABEL = re.compile(r"(?:(?<=\n)|(?<=; ))([A-Z%][A-Za-z %./]{1,24}): ?")
_BULLET = re.compile(r"[-*•▶►▸·] ?(?=\S)")
_GOES_ON = re.compile(
    r"(?:[,;:/+×&(\[-]|\b(?:and|or|to|of|by|with|the|from|in|for|Atk|Att|At|Dam|Move|Mv|Save|Sv|Ml|[A-Z]{2}|D))$"
)


@dataclass
class Block:
    line: int
    stats: list[tuple[str, str]]
    fault: tuple[str, str] | None = None  # cause and remedy


@dataclass
class _Passage:
    """A line of prose, or the lines of one stat block."""

    line: int
    text: str
    stats: set[str]
    widths: list[int]  # of its lines


def whole_lines(text: str) -> int:
    """A quick count of the lines that are plainly stat blocks, to refuse too many before any is read."""
    return sum("; AC " in line or ", HD " in line or "; HD " in line for line in text.splitlines())


def find_blocks(text: str, prose: list[int]) -> Iterator[Block]:
    """The text's stat blocks, whole or broken. The numbers of the lines passed over are put in `prose`."""
    above: list[_Passage] = []
    for passage in _passages(text):
        if not _is_block(passage):
            prose.append(passage.line)
            above = [*above[-11:], passage]
            continue
        if len(passage.text) > BLOCK_LENGTH:
            cause = f"this stat block is longer than the limit of {BLOCK_LENGTH:,} characters"
            yield Block(passage.line, [], (cause, "shorten it, and start each block on a new line"))
            continue
        rest = passage.text
        while rest:
            lead, stats, rest = _cut(rest)
            line = passage.line
            if not _name(lead) and (title := _title(above)):
                lead, line = title.text, title.line
                del prose[-1 - above[::-1].index(title)]
            yield _block(line, lead, stats)
            above = []


def _passages(text: str) -> Iterator[_Passage]:
    current: _Passage | None = None
    gap = False
    for number, raw in enumerate(io.StringIO(text, None), 1):
        if raw.isspace():
            gap = True
            continue
        line = _unmarked(tidy(raw[: 2 * BLOCK_LENGTH].replace("\t", " ")))
        stats = {stat_of(label) for label, _ in _cut(line)[1]} - {""} if _ANY_LABEL.search(line) else set()
        if current and current.stats and len(current.widths) < _BLOCK_LINES and _continues(current, line, stats, gap):
            bullet = _BULLET.match(line)
            if bullet:
                line = ("" if stats else "Special: ") + line[bullet.end() :]
            starts_stat = bullet or (re.match(r"[A-Z%#][A-Za-z0 %./]{0,24}:", line) and current.text[-1] != ":")
            current.text += ("\n" if starts_stat else " ") + line
            current.stats |= stats
            current.widths.append(len(line))
        else:
            if current:
                yield current
            current = _Passage(number, line, stats, [len(line)]) if line else None
        gap = False
    if current:
        yield current


def _unmarked(line: str) -> str:
    """Without tick boxes and Markdown's headings, quotes and emphasis; the stars of 'HD 9**' stay."""
    line = re.sub(r"^(?:#{1,6} |> ?)+|[☐□❏]+ ?", "", line).strip()
    return re.sub(r"(?<![\w*½])(\*{1,3}|_{1,2})(?=[A-Za-z#])([^*_]{1,80})\1", r"\2", line)


def _continues(block: _Passage, line: str, stats: set[str], gap: bool) -> bool:
    lead = _cut(line)[0] if stats else line
    if not line or stats & block.stats & {"hd", "ac"} or (stats & {"hd", "ac"} and re.search(r"\w.*[:(] ?$", lead)):
        return False
    if _BULLET.match(line):
        return {"hd", "ac"} <= block.stats or bool(stats)
    if gap:
        return False
    if stats and not lead:
        return not (block.text.endswith(".") and stat_of(line.split(":")[0]) == "special" and "special" in block.stats)
    if block.text.endswith((".", "!", "?")):
        return False
    last = block.text.rpartition("\n")[2]
    one_a_line = re.fullmatch(r"[^:;]{1,25}:[^;]*", last) and re.match(r"[^:]{1,25}: ?\S", line)
    unclosed = masked(block.text).endswith("\0")
    *earlier, width = block.widths
    was_full = (
        earlier and "\n" not in block.text and width + len(line.split()[0]) >= max(earlier) and re.search("[,.]", line)
    )
    last_words = "special" in block.stats and re.fullmatch(r"(?:\S+, )*\S+\.", line)
    mid_sentence = _GOES_ON.search(last[-9:]) or re.match(r"[a-z(\[]|\d(?!\d*\. )", line)
    return bool(stats or one_a_line or unclosed or was_full or last_words or mid_sentence or _LABEL.fullmatch(line))


def _is_block(passage: _Passage) -> bool:
    """Whether this is meant as a stat block, and is not prose that mentions a stat or two."""
    stats = passage.stats - {"special"}
    if not stats:
        return False
    lead, pairs, _ = _cut(passage.text[:BLOCK_LENGTH])
    numbered = [text for label, text in pairs if stat_of(label) not in ("", "special") and _NUMBER.match(plain(text))]
    vital = stats & {"hd", "ac", "aac"}
    opener = lead.rstrip()[-1:]
    wordy = any(re.match(r"[^;,(]*? [a-z]+ \w+|\S+ and$", text) for text in numbered)
    if opener.isalpha() and " " in lead.strip() and wordy and ";" not in passage.text and "damage" not in stats:
        return False
    if len(stats) >= 3:
        return bool(numbered or len(vital) > 1)
    if len(stats) == 2:
        return bool(vital and numbered) and ("attacks" in stats or not wordy)
    return bool(vital and numbered) and opener in ":" and not wordy


@lru_cache(maxsize=8)  # a line is asked about several times
def _cut(text: str) -> tuple[str, list[tuple[str, str]], str]:
    """What comes before the first block, its stats, and any further block after it."""
    simple = plain(text)
    best: tuple[str, list[tuple[str, str]], str] = (text, [], "")
    starts = (match for match in islice(_LABEL.finditer(simple), _LABELS) if _may_start(match, simple))
    reached = 0
    for start in islice((match for match in starts if match.start() >= reached), 4):
        at = start.start()
        body = masked(simple[at:])
        end = len(body)
        if masked(simple[: at + 1]).endswith("\0"):  # in brackets, as in a module's running text
            end = masked("(" + simple[at:] + ")").replace("]", ")").find(")") - 1
            end = end if end >= 0 else len(body)
        stats = _stats(text[at : at + end], body[:end])
        tail = text[at + end + 1 :]
        more = all(re.search(rf"\b{label}:? ?-?[\d½]", plain(tail)) for label in ("HD", "AC"))
        if not more and (after := re.match(r"[.;:]?\s+([A-Z].*)", tail, re.S)):
            stats.append(("", tidy(after[1].replace("\nSpecial:", " "))))
        if len(stats) > len(best[1]):
            best = (text[:at], stats, tail * more)
        if {"hd", "ac"} <= {stat_of(label) for label, _ in stats}:
            break
        reached = at + end
    return best


def _may_start(label: re.Match[str], text: str) -> bool:
    before = text[: label.start()].rstrip(" ")
    opens = not before or before[-1] in ":([;,.-|\n"
    numbered = bool(_NUMBER.match(text, label.end()))
    if label["hd"] or label["ac"] or label["aac"]:
        return numbered or (opens and text[label.end() : label.end() + 1] not in ")]")
    if label["alignment"]:
        return opens and bool(label["colon"] or label[0].startswith("AL "))
    if label["colon"]:  # unless it is a name, as in 'Treasure: HD 2'
        return opens and not re.match(r"(?:HD|AC)\b", text[label.end() :])
    return opens and numbered and not label[0].islower() and len(label[0].strip()) > 1 and label[0] != "At "


def _stats(text: str, body: str) -> list[tuple[str, str]]:
    """`body` is `text` in plain letters with its brackets blanked, so that only its own labels show."""
    marks: list[tuple[int, int, str]] = []
    seen: set[str] = set()
    current, simple = "", plain(text)
    for label in islice(_LABEL.finditer(body), _LABELS):
        stat = next(stat for stat in SPELLINGS if label[stat])
        if not marks or _is_label(label, stat, simple, current, seen):
            marks.append((label.start(), label.end(), label[stat]))
            seen.add(current := stat)
    known = {start for start, _, _ in marks}
    marks += [(*other.span(), other[1]) for other in _OTHER_LABEL.finditer(body) if other.start() not in known]
    marks.sort()
    marks = [mark for n, mark in enumerate(marks) if not n or mark[0] >= marks[n - 1][1]]
    stats = []
    for (_, start, name), (end, _, _) in zip(marks, [*marks[1:], (len(text), 0, "")], strict=False):
        stats += _value(name, tidy(text[start:end]).strip(" ,;|"))
    return stats


def _is_label(label: re.Match[str], stat: str, text: str, current: str, seen: set[str]) -> bool:
    before = text[: label.start()].rstrip(" ")[-1:]
    word, firmly = label[stat], before in ";|\n"
    numbered = bool(_NUMBER.match(text, label.end()))
    if stat in seen and stat not in ("unused", "special"):
        named = re.search(r"\. [A-Z][^.;:]{0,40}: $", text[: label.start()])  # the start of a second block
        return stat == "hd" and numbered and bool(named or (current != "special" and (firmly or before == ":")))
    if label["colon"]:
        return firmly or current != "special" or word[0].isupper()
    if word == "D" and current == "attacks" and re.match(r"\d+[-d]\d", text[label.end() :]):
        return True
    if word.lower() in ("d", "at", "st", "sp", "sa", "sd", "na", "al"):
        return (word.isupper() or firmly) and label[0][-1] == " " and (before in ";,.|\n" or len(word) > 1)
    if current == "special":
        return (firmly or before in ",.") and (word.isupper() or (numbered and word[0].isupper()) or "hd" not in seen)
    if stat == "special":
        return firmly or (before in ",." and word[0].isupper())
    return (
        firmly
        or (numbered and (before in ",." or not before.isdigit() or stat != "hp" or " " in label[0]))
        or (not word.islower() and (before in ",." or stat in ("attacks", "move", "unused")))
    )


def _value(label: str, text: str) -> list[tuple[str, str]]:
    """A stat, and apart from it any words that trail after it."""
    stat = stat_of(label)
    if stat in ("special", ""):
        return [(label, text)]
    ends = r";|(?<!\bft)(?<!\bvs)\. (?=(?-i:[A-Z]))"
    if stat in ("attacks", "damage"):
        ends = r";(?! ?(?:\d|or\b|[^;]*\())|\. (?=(?-i:[A-Z]))"
    elif stat in ("unused", "morale", "alignment", "treasure", "appearing"):
        ends += rf"|,(?= (?!or\b|{DICE})[a-z]{{3}})"
    (_, value), *rest = split(text, ends)
    return [(label, value.rstrip(". ")), *(("", more) for _, more in rest)]


def _name(lead: str) -> str:
    return re.sub(r"^(?:[-*•▶►] ?|\d+[.)] |(?:and )?(?:an? )?)", "", tidy(lead).lstrip(",;. ")).strip(" :([,;.|-–—")


def _title(above: list[_Passage]) -> _Passage | None:
    """The nearest line above that reads as a heading; a description may lie between."""
    for passage in reversed(above):
        text = passage.text
        words = text.split()
        ends_sentence = text.endswith((".", "!", "?", ",")) and (len(words) > 3 or len(above) > 1)
        if len(words) <= 6 and _name(text) and not ends_sentence and not re.search(r": \S", text):
            return passage
    return None


def _block(line: int, lead: str, stats: list[tuple[str, str]]) -> Block:
    name, in_prose = _name(lead), lead.rstrip().endswith(("(", "["))
    if len(name.split()) > 4 or re.search(r"[a-z]{4}\. ", name):  # after other sentences, or before a description
        sentences = re.split(r"(?<=[a-z)]{3})[.!?:] ", name)
        name = sentences[0] if re.match(r"[^.]*:", name) else sentences[-1]
    if in_prose and re.search(r" (?!of\b|the\b)[a-z]+,? ", name):
        name = re.sub(r"^.* (?=\d+ [A-Za-z])|^.*(?<!of) (?:an?|the) ", "", name)
    counted = re.fullmatch(r"(\d+) (?![Hh]ead|HD)([A-Za-z].*)", name) or re.fullmatch(r"(.+) \((\d+)\)", name)
    if counted and "appearing" not in {stat_of(label) for label, _ in stats}:
        number, name = sorted(counted.groups(), key=str.isdecimal, reverse=True)
        stats = [*stats, ("appearing", number)]
    block = Block(line, [("name", name[:1].upper() + name[1:] if in_prose else name), *stats])
    if len(name.split()) > _NAME_WORDS:
        block.stats = stats
        block.fault = ("the name cannot be told from the text before the stats", "start a new line at the name")
    elif [stat_of(label) for label, _ in stats].count("hd") > 1:
        block.fault = ("HD is given twice", "start each stat block on a new line")
    return block
