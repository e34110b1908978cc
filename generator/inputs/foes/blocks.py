"""Where each stat block starts and ends, and which of the lines below it are its specials."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from generator.inputs.foes.entry import LOOSE
from generator.inputs.foes.labels import OWN, REPEATABLE, Cut, Labels
from generator.inputs.foes.lines import Line, joined
from generator.inputs.foes.names import is_title
from generator.inputs.foes.notation import DICE, is_left_open, is_nothing, plain
from generator.inputs.foes.words import is_label, is_listed, meaning_of

BLOCK_LENGTH = 4_000
_BLOCK_LINES = 80
_LOOK_AHEAD = 4
_VITAL = {"hd", "ac"}
_MID_PHRASE = re.compile(r"(?:[,;:/+×&(\[-]|\b(?:and|or|to|of|by|with|the|from|in|for|x))$")
_TRAIT = re.compile(r"(?!(?:Area|Room) [A-Z]?-?\d)([A-Z][^.:;,!?]{1,40}):\s*\S")
_TRAIT_WITH_STOP = re.compile(r"((?:[A-Z][\w'’-]*)(?: [\w'’&-]+){0,3}(?: \([^)]{1,25}\))?)\.\s+\S")


@dataclass
class Block:
    lines: list[Line]
    text: str
    meanings: set[str]
    first_label: str
    specials: list[str] = field(default_factory=list)
    end: int = 0  # the place, among all lines, of the first one after it


class Finder:
    def __init__(self, lines: list[Line], labels: Labels) -> None:
        self.lines = lines
        self.labels = labels
        self._cuts: dict[int, Cut] = {}

    def block_at(self, start: int) -> Block | None:
        """The stat block that starts on this line, with its specials."""
        block = self._stats_at(start)
        if block:
            block.specials, end = self.traits_at(block.end, block.meanings)
            block.lines += self.lines[block.end : end]
            block.end = end
        return block

    def _stats_at(self, start: int) -> Block | None:
        line = self.lines[start]
        text = _with_colon(line.text) if meaning_of(line.text) not in ("name", "special") else line.text
        cut = self.labels.cut(text)
        if not cut.stats or line.is_aside or _is_prose(cut, line):
            return None
        if self._is_in_paragraph(start) and len(cut.meanings) < 3 and re.search(r"\b[a-z]+ $", cut.lead):
            return None  # or it might run on into the next foe
        block = Block([line], text, cut.meanings, cut.stats[0].label, end=start + 1)
        while block.end < len(self.lines) and len(block.lines) < _BLOCK_LINES and self._grow(block):
            block.end += 1
        cut = self.labels.cut(block.text[:BLOCK_LENGTH])
        is_mention = self._is_in_paragraph(start) and not _has_blows(cut) and len(block.meanings) < 5
        return block if _is_stat_block(cut, block) and not is_mention else None

    def _is_in_paragraph(self, at: int) -> bool:
        """Whether the line carries on a sentence, as where a description gives the HD and AC of a chieftain."""
        line = self.lines[at]
        if not at or line.gap or line.bullet or line.bold:
            return False
        above = self.lines[at - 1]
        if line.text[:1].isupper() and all(_is_whole(self.labels.cut(each.text).meanings) for each in (above, line)):
            return False  # one foe to a line, whose labels may be all that looks like words
        is_unfinished = len(re.findall(r"\b[a-z]+\b", above.text)) > 3 and not above.text.endswith((".", ":"))
        is_wordy = len(re.findall(r"\b[a-z]{2,}\b", line.text)) > 3
        return is_unfinished and is_wordy

    def _cut(self, at: int) -> Cut:
        if at not in self._cuts:
            self._cuts[at] = self.labels.cut(_with_colon(self.lines[at].text.strip()), within=True)
        return self._cuts[at]

    def _is_labelled(self, at: int) -> bool:
        return bool(self._cut(at).stats) and not self._cut(at).lead.strip()

    def _grow(self, block: Block) -> bool:
        """Take the next line, if it belongs to the block."""
        at = block.end
        line = self.lines[at]
        text = line.text.strip(" ")
        if line.heading or line.is_aside or self._starts_anew(block, at):
            return False
        if block.text.endswith(".") and not (
            block.meanings & _VITAL or self._is_labelled(at) or len(block.meanings) > 1
        ):
            return False  # a special that is named as a stat is, such as 'Treasure: It keeps none.'
        if self._is_awaited(block, at):
            block.text += f" {text}"
        elif line.is_page_number and not line.gap and _MID_PHRASE.search(block.text) and not self._beside_head(at):
            block.text = joined(block.text, text)
        elif line.is_page_number or (line.is_running_head and not self._cut(at).stats):
            return self._goes_overleaf(block, at)
        elif self._is_labelled(at):
            if self._is_trait(block, at):
                return False
            block.text = joined(block.text, _with_colon(text))
        elif not self._wraps(block, at):
            return False
        elif self._beside_head(at) and is_title(line) and not re.search(r"\d", text):
            return True  # a running head that was seen only once
        else:
            block.text = joined(block.text, text)
        block.lines.append(line)
        is_run_in = len(block.meanings) > len(block.lines)  # so a label may lie across two lines
        block.meanings = block.meanings | (self.labels.cut(block.text) if is_run_in else self._cut(at)).meanings
        return True

    def _is_awaited(self, block: Block, at: int) -> bool:
        """Whether this line is the value of a label that ended the one above."""
        line = self.lines[at]
        if block.text[-1].isdigit() and not block.text.endswith("THAC0"):
            return False
        last = self.labels.cut(block.text.rpartition("\n")[2], within="\n" in block.text).stats[-1:]
        if not last or last[0].text.strip() or (self._is_labelled(at) and line.text.lower() != "special"):
            return False
        if line.is_running_head or (is_title(line) and len(line.text) > 2 and not is_nothing(line.text)):
            return not line.is_running_head and (self._resumes(block, at) or not line.gap)
        return not (line.is_page_number and self._beside_head(at) and self.lines[at - 1 : at + 2][-1].is_running_head)

    def _goes_overleaf(self, block: Block, at: int) -> bool:
        if self._resumes(block, at) or _MID_PHRASE.search(block.text) or is_left_open(block.text):
            return True
        for after in range(at + 1, min(at + _LOOK_AHEAD, len(self.lines))):
            if not (self.lines[after].is_page_number or self.lines[after].is_running_head):
                return bool(self._cut(after).meanings - block.meanings) and not self._starts_anew(block, after)
        return False

    def _beside_head(self, at: int) -> bool:
        beside = self.lines[at - 1 : at] + self.lines[at + 1 : at + 2]
        return any(line.is_page_number or line.is_running_head for line in beside)

    def _starts_anew(self, block: Block, at: int) -> bool:
        cut = self._cut(at)
        alone = self.labels.cut(self.lines[at].text)
        if re.match(r"(?:\d+ )?[A-Z][^:;]*:", alone.lead) and (len(alone.meanings) > 1 or alone.meanings & _VITAL):
            return True  # it has a name of its own
        if block.text.endswith(".") and re.fullmatch(r"[A-Z][^.]*[.,] ", alone.lead) and _are_whole(alone, block):
            return True
        again = (cut.meanings & block.meanings) - set(REPEATABLE)
        if not cut.lead.strip():
            if not cut.stats:
                return False
            is_first_again = cut.stats[0].label == block.first_label
            is_wrapped = bool(_MID_PHRASE.search(block.text)) and cut.stats[0].label.islower()
            return is_first_again or (cut.stats[0].meaning in again and not is_wrapped)
        in_special = not block.text.endswith(".") and cut.lead[:1].islower()
        return len(again) > 1 and not in_special

    def _is_trait(self, block: Block, at: int) -> bool:
        """A special that is named as a stat is, below a block that has ended: '▶ Armour: Its hide is thick.'"""
        line = self.lines[at]
        if not block.meanings & {"hd", "level"} or self._resumes(block, at):
            return False
        if line.gap and is_title(line) and not (self.labels.cut(line.text).stats or is_label(line.text)):
            return True  # or rather the next name, such as 'Attack Dog'
        if line.bullet and not block.lines[-1].bullet and len(block.meanings) > 3:
            return True
        is_sentence = len(line.text.split()) > 8 and self._cut(at).stats[0].meaning != "special"
        return is_sentence and len(self._cut(at).meanings) == 1 and (line.gap or line.text.endswith("."))

    def _resumes(self, block: Block, at: int) -> bool:
        """Whether stats that this block lacks come shortly after this line, and are no other block's."""
        ahead = range(at + 1, min(at + 1 + _LOOK_AHEAD, len(self.lines)))
        for start in ahead:
            cut = self._cut(start)
            if self.lines[start].heading or self._starts_anew(block, start):
                return False
            if self._is_labelled(start) and not _is_prose(cut, self.lines[start]):
                return not self._repeats(block, start)
        return False

    def _repeats(self, block: Block, start: int) -> bool:
        """Whether the run of labelled lines from here has a stat that the block has already."""
        for at in range(start, min(start + 20, len(self.lines))):
            cut = self._cut(at)
            if cut.lead.strip() and not _TRAIT.match(self.lines[at].text):
                return False
            if cut.meanings & block.meanings & _VITAL:
                return True
        return False

    def _wraps(self, block: Block, at: int) -> bool:
        """Whether a line that starts with no known label carries on the one above."""
        line = self.lines[at]
        text = line.text.strip()
        if line.bullet:
            return bool(_TRAIT.match(text)) and block.lines[-1].bullet and self._resumes(block, at)
        may_be_next = is_title(line) or text.endswith(".")  # the next foe's name or description
        is_stray = len(block.meanings) > 1 or not may_be_next
        is_essay = bool(re.match(r"[A-Z][^:\t]*$", text)) and len(text.split()) > 5 and not self._beside_head(at)
        if is_stray and not is_essay and len(text.split()) < 15 and self._resumes(block, at):
            return not line.gap or bool(_TRAIT.match(text)) or self._beside_head(at)
        is_cut_short = bool(_MID_PHRASE.search(block.text)) or is_left_open(block.text)
        if line.gap and not self._beside_head(at):
            return is_cut_short and bool(self._cut(at).stats) and not block.text.endswith(":")
        if block.text.endswith((".", "!", "?")):
            return len(self._cut(at).meanings - block.meanings) > 1
        if is_cut_short or re.match(r"[a-z(\[+×]|-?\d(?!\d*[.)] )", text):
            return True
        if _TRAIT.match(text) or ("level" in block.meanings and _TRAIT_WITH_STOP.match(text)):
            return False
        ends_special = "special" in block.meanings and re.fullmatch(r"(?:\S+, )*\S+\.", text)
        was_full = len(block.lines) > 1 and len(block.lines[-1].text + text.split()[0]) >= len(block.lines[0].text)
        is_run_in = len(self._cut(at - 1).stats) > 1 or len(self.labels.cut(block.lines[0].text).stats) > 1
        has_stats = self.labels.cut(joined(block.text, text)).meanings - block.meanings
        return bool(is_run_in and (has_stats or ends_special or (was_full and not is_title(line) and "," in text)))

    def traits_at(self, start: int, meanings: Collection[str] = ()) -> tuple[list[str], int]:
        """The bullet points and named paragraphs from this line on, and where they end. `meanings` show the style."""
        with_stops = "level" in meanings  # as in 'Pack. It hunts with others.'
        own = sum(meaning.startswith(OWN) for meaning in meanings)
        unnamed = own > 1 or (own and not {"hd", "level"} & set(meanings))  # every line up to an empty one
        traits: list[str] = []
        end = start
        for at in range(start, len(self.lines)):
            line = self.lines[at]
            text = line.text.strip()
            if line.is_page_number or line.is_running_head or _heads_traits(line):
                continue
            if line.heading or "://" in text or (self._cut(at).stats and self._stats_at(at)):
                break
            if trait := _trait(line, with_stops, traits[-1] if traits else ""):
                if is_listed(trait.partition(":")[0], "essays"):
                    break
                traits.append(trait)
            elif unnamed and not line.gap and text[:1].isupper() and (re.search(DICE, text) or not is_title(line)):
                traits.append(text)
            elif traits and self._carries_on(traits[-1], at):
                traits[-1] = joined(traits[-1], text)
            else:
                break
            end = at + 1
        return [" ".join(trait.split()) for trait in traits], end

    def _carries_on(self, trait: str, at: int) -> bool:
        line = self.lines[at]
        has_ended = trait.endswith((".", "!", "?", ".)"))
        if line.gap and (has_ended or not line.text[:1].islower()):
            return False
        if line.text[:1].islower() or _MID_PHRASE.search(trait):
            return True
        return not is_title(line)


def _are_whole(cut: Cut, block: Block) -> bool:
    return _is_whole(cut.meanings) and _is_whole(block.meanings)


def _is_whole(meanings: set[str]) -> bool:
    """Whether it has its own hit dice and armour."""
    return bool({"hd", "level"} & meanings and {"ac", "aac"} & meanings)


def _has_blows(cut: Cut) -> bool:
    return any(stat.meaning in ("attacks", "damage") and re.search(r"\d", stat.text) for stat in cut.stats)


def _heads_traits(line: Line) -> bool:
    return (
        is_listed(line.text, "sections") and meaning_of(line.text) == "special" and not is_listed(line.text, "essays")
    )


def _trait(line: Line, with_stops: bool, above: str) -> str:
    text = line.text.strip()
    if line.bullet:
        return text
    if line.bold and text != line.bold and "\t" not in text:
        rest = text.removeprefix(line.bold)
        return text if line.bold[-1] in ".:" or rest[:1] in ".:" else f"{line.bold}:{rest}"
    if above and not line.gap and not above.endswith((".", "!", "?", ")")) and len(above.split()) > 5:
        return ""
    named = _TRAIT.match(text) or (_TRAIT_WITH_STOP.match(text) if with_stops else None)
    return text if named and len(named[1].split()) <= 5 else ""


def _with_colon(text: str) -> str:
    """A label alone on its line has its value on the next."""
    return f"{text}:" if is_label(text) and text[-1].isalnum() else text


def _is_prose(cut: Cut, line: Line) -> bool:
    """Whether a line with a label in it is a name ('Hellhound, 3 HD') or a sentence ('Treasure: It keeps none.')."""
    if len(cut.meanings) > 1:
        return line.text.endswith(".") and not any(stat.text[:1].isdigit() for stat in cut.stats) and len(cut.stats) < 3
    lead = cut.lead.strip()
    if line.heading or (lead and not lead.endswith((":", ".", "-", "–", "—"))):
        return True
    if cut.meanings & _VITAL:
        return False
    words = len(line.text.split())
    return words > 12 or (words > 3 and (line.text.endswith(".") or cut.meanings == {"level"}))


def _is_stat_block(cut: Cut, block: Block) -> bool:
    """Whether this is meant as a stat block, and is not prose that mentions a stat or two."""
    stats = [stat for stat in cut.stats if stat.meaning not in (*REPEATABLE, "name", "kind")]
    numbered = [stat for stat in stats if re.match(r"[-+(\[]?\s?(?:d?\d|[½¼¾])", plain(stat.text).strip())]
    own = sum(stat.meaning.startswith(OWN) for stat in numbered)
    vital = cut.meanings & {"hd", "level", "ac", "aac"}
    if not (vital or own > 1 or (own and len(numbered) > 1) or len(numbered) > 3):
        return False
    lead = cut.lead.strip()
    if lead and block.lines[0].bullet and len(stats) < 4 and "attacks" not in cut.meanings:
        return False  # as in '▶ Leader: AC 4, HD 2'
    in_sentence = lead[:1].islower() or len(re.findall(r"\b[a-z]+\b", re.split(r"[.:] ", lead)[-1])) > 1
    is_jotted = block.lines[0].gap or block.lines[0].number == 1  # as in 'giant moth, HD 1, AC 8'
    is_jotted = is_jotted and len(vital) > 1 and bool(re.fullmatch(r"[a-z'’-]+(?: [a-z'’-]+){0,2},", lead))
    if in_sentence and not is_jotted and not lead.endswith((":", ".", "(")):
        return len(stats) > 3 and len(vital) > 1
    if len(stats) >= 3:
        return bool(numbered or len(vital) > 1)
    wordy = any(re.match(r"[^;,(]*? [a-z]+ \w+|\S+ and$", stat.text) for stat in numbered)
    if len(stats) == 2:
        is_whole = len(vital) == 2 or "attacks" in cut.meanings or (own and not vital)
        return bool(numbered) and ("attacks" in cut.meanings or not wordy) and bool(is_whole or lead.endswith(":"))
    has_blow = any(stat.meaning == LOOSE and re.search(DICE, stat.text) for stat in cut.stats)
    is_terse = lead.endswith(":") and not block.lines[0].bullet and (has_blow or len(cut.stats) == 1)
    return bool(numbered) and is_terse and not wordy and "hd" in vital
