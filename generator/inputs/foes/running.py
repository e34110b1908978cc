"""Stats that do not stand on lines of their own: in brackets in running text, or in a strip under their labels."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.inputs.foes.labels import Labels
from generator.inputs.foes.lines import Line, joined
from generator.inputs.foes.notation import brackets_pair, capital, masked
from generator.inputs.foes.words import WORDS, is_label, meaning_of

_IN_A_FIGHT = {"hp", "attacks", "damage", "move", "morale"}  # with none of them, it is a remark on another foe


def unfolded(lines: list[Line]) -> Iterator[Line]:
    """The lines, with each table of one row and no name as labelled stats, which others may follow."""
    at = 0
    while at < len(lines):
        head, *below = lines[at : at + 3]
        labels = head.text.split("\t")
        rows = [line for line in below if line.text.count("\t") == len(labels) - 1 and not line.gap]
        is_strip = len(labels) > 2 and all(map(is_label, labels)) and "name" not in map(meaning_of, labels)
        if is_strip and rows and rows == below[:1]:
            stats = (f"{label}: {text}" for label, text in zip(labels, rows[0].text.split("\t"), strict=True) if text)
            yield replace(rows[0], text="; ".join(stats), raw=f"{head.raw}\n{rows[0].raw}", gap=head.gap)
            at += 2
        else:
            yield head
            at += 1


def lifted(lines: list[Line], labels: Labels) -> Iterator[Line]:
    """The lines, with each block that stands in brackets in running text on a line of its own."""
    at = 0
    while at < len(lines):
        line = lines[at]
        opened = re.search(r"[(\[](?:AC|HD|AL|MV|Init|Armou?r|hp)\b:? ?\S+[^)\]]*[,;]", line.text)
        end = at + 1
        text = line.text
        while opened and not brackets_pair(text) and end < min(at + 8, len(lines)):
            text = joined(text, lines[end].text)
            end += 1
        blocks = list(_in_brackets(text, labels)) if opened else []
        raw = "\n".join(each.raw for each in lines[at:end])
        for block in blocks:
            yield replace(line, text=block, raw=raw, gap=True, bullet=False, heading=0)
        if not blocks:
            yield line
        at = end if blocks else at + 1


def _in_brackets(text: str, labels: Labels) -> Iterator[str]:
    text = " ".join(text.split())
    found = []
    for inside in re.finditer(r"[(\[]\0+[)\]]", masked(text)):
        stats = text[inside.start() + 1 : inside.end() - 1]
        cut = labels.cut(stats)
        if not cut.lead and "hd" in cut.meanings and len(cut.meanings) > 2 and cut.meanings & _IN_A_FIGHT:
            found.append((inside, stats))
    start = 0
    for inside, stats in found:
        after = re.match(r"[.;:]?\s+([A-Z].*)", text[inside.end() :])
        rest = f"; Special: {after[1]}" if after and inside is found[-1][0] else ""
        yield f"{_name(text[start : inside.start()])}: {stats}{rest}"
        start = inside.end()


def _name(before: str) -> str:
    """The 'Ogre' of 'Here sleeps an ogre', and the '4 orcs' of 'Inside are 4 orcs'."""
    name = re.split(r"(?<=[A-Za-z)]{3})[.!?:] ", before.strip(" ,;."))[-1].removesuffix(" here")
    name = re.sub(r"^(?:and )?(?:an? )?", "", name)
    if re.search(r" (?!of\b|the\b)[a-z]+,? ", f"{name} "):
        name = re.sub(rf"^.* (?=(?:\d+|{'|'.join(WORDS['numbers'])}) [A-Za-z])|^.*(?<!of) (?:an?|the) ", "", name)
    return capital(name)
