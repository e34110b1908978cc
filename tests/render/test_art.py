import itertools
import logging
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
import weasyprint
from PIL import ImageChops, ImageStat

from generator.errors import UserError
from generator.render import art
from generator.render.art.badges import badge
from generator.render.art.drawings import data, die_spots
from generator.render.art.pips import THROWS

KINDS = """beast undead vermin folk brute spirit fey fiend dragon construct plant ooze aberration bird serpent water
    mount livestock"""
MOTIFS = """fish turnip shovel bee spool knot anchor helm axe horseshoe dice quill purse anvil cow cleaver sheep candle
    boot cheese sword shield bow hammer key lantern chalice bell book star moon sun eye flame tower tree leaf crown hand
    skull ghost wolf boar bear rat bat spider beetle toad snake crow goat horse mushroom hood horns tentacle hat"""
PIECES = {
    "device": (art.device, 1),
    "emblem": (lambda style, seed: art.emblem(style, "beast", seed), 1),
    "boss": (lambda style, seed: art.emblem(style, "beast", seed, boss=True), 1),
    "cover": (art.cover, 100 / 110),
    "back": (art.back, 1),
    "ornament": (art.ornament, 10),
}
every_style = pytest.mark.parametrize("style", art.STYLES)
every_piece = pytest.mark.parametrize("piece", PIECES)


def printed(pictures, pixels=24):
    """Each picture as WeasyPrint prints it, seen from too far away for detail."""
    css = "@page{size:96pt;margin:0} body{margin:0} svg{display:block;width:96pt;height:96pt}"
    pdf = weasyprint.HTML(string=f"<style>{css}</style>{''.join(pictures)}").write_pdf()
    images = [page.render().to_pil().convert("L").reduce(96 // pixels) for page in pypdfium2.PdfDocument(pdf)]
    assert len(images) == len(pictures)
    return images


def differences(images):
    """For each pair, the mean difference in tone: 0 for twins, 1 for black against white."""
    return [ImageStat.Stat(ImageChops.difference(*pair)).mean[0] / 255 for pair in itertools.combinations(images, 2)]


def test_the_names_that_content_uses_exist():
    assert art.kinds() == tuple(KINDS.split())
    assert set(MOTIFS.split()) <= set(art.motifs())
    assert {name for names in data("kinds").values() for name in names} <= set(art.motifs())


@every_style
@every_piece
def test_a_picture_is_plain_black_and_white_svg_of_the_right_shape(style, piece):
    draw, proportion = PIECES[piece]
    root = ElementTree.fromstring(draw(style, '"><text>&'))
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert list(root.attrib) == ["viewBox"]
    _, _, width, height = map(float, root.get("viewBox").split())
    assert width / height == pytest.approx(proportion)
    for element in root.iterfind(".//*"):
        assert element.tag.split("}")[1] in ("g", "path")
        assert all(name in ("d", "fill", "transform") or name.startswith("stroke") for name in element.attrib)
        assert {element.get("fill"), element.get("stroke")} <= {"#000", "#fff", "none", None}


def test_another_process_draws_the_same_pictures():
    pictures = "[f(s, 'x') for s in art.STYLES for f in (art.device, art.cover, art.back, art.ornament)]"
    script = f"from generator.render import art; print({pictures}, art.emblem('pips', 'fey', 'x', True))"
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": salt})
        for salt in "12"
    )
    assert first == second
    assert art.cover("pips", "x").encode() in first


@every_piece
def test_the_styles_print_unlike_each_other_and_without_warnings(piece, caplog):
    with caplog.at_level(logging.WARNING, "weasyprint"):
        images = printed([PIECES[piece][0](style, "1") for style in art.STYLES], 48)
    assert not caplog.records
    # An ornament fills only a tenth of the square.
    assert min(differences(images)) > (0.015 if piece == "ornament" else 0.15)


@every_style
def test_devices_of_one_trade_differ_at_arms_length(style):
    gaps = sorted(differences(printed([art.device(style, str(seed), "anvil") for seed in range(24)])))
    assert gaps[len(gaps) // 20] > 0.1
    assert gaps[len(gaps) // 2] > 0.25


def test_every_motif_prints_differently_in_one_frame():
    assert min(differences(printed([art.emblem("pips", motif, "1") for motif in art.motifs()]))) > 0.02


@every_style
def test_every_kind_has_pictures_of_its_own(style):
    assert len({art.emblem(style, kind, "1") for kind in (*art.kinds(), "unheard of")}) == len(art.kinds()) + 1


@every_style
def test_a_deck_of_one_kind_seldom_repeats_and_no_boss_looks_common(style):
    common, bosses = ({art.emblem(style, "beast", str(seed), boss) for seed in range(54)} for boss in (False, True))
    assert len(common) >= 40
    assert not common & bosses


def test_names_are_read_as_people_type_them():
    assert art.device("pips", "1", " Anvil ") == art.device("pips", "1", "anvil") != art.device("pips", "1", "bee")
    assert art.emblem("pips", "UNDEAD", "1") == art.emblem("pips", "undead", "1")
    assert art.device("pips", "1", "unheard of") == art.device("pips", "1")


def test_an_unknown_style_is_refused_with_the_real_ones():
    with pytest.raises(UserError, match="woodcut, pips, manuscript"):
        art.cover("cubist", "1")


def test_drawn_dice_could_be_real():
    assert [len(die_spots(face)) for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]
    assert all(a != b and a + b != 7 for throw in THROWS for a, b in itertools.combinations(throw, 2))


@every_style
def test_badges_stay_cheap_to_print(style):
    badges = [art.device(style, motif, motif) for motif in art.motifs()]
    assert max(picture.count("<path") for picture in badges) <= 7
    assert sum(map(len, badges)) / len(badges) < 3000


def test_the_manual_names_every_style_kind_and_motif():
    words = set(re.findall(r"\w+", (Path(__file__).parents[2] / "docs/art.md").read_text("utf-8")))
    assert {*art.STYLES, *art.kinds(), *art.motifs()} <= words


@every_style
def test_every_frame_and_border_holds_a_drawing_of_a_useful_size(style):
    parts = data("frames")[style]
    for frame, border, motif in itertools.product(parts["frames"], parts["borders"], ("sword", "bat", "swords")):
        picture = badge(style, motif, frame, border, "plain", dark=True)
        scale = float(re.search(r"matrix\(([\d.]+)", picture)[1])
        assert 0.33 < scale < 1, (frame, border, motif)
