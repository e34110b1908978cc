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

import generator as rp
from generator.errors import UserError
from generator.render import art
from generator.render.art.badges import badge
from generator.render.art.drawings import MOTIF_SHELVES, data, die_spots
from generator.render.art.foes import unknown_foe_words
from generator.render.art.pips import THROWS

KINDS = """beast undead vermin folk brute spirit fey fiend dragon construct plant ooze aberration bird serpent water
    mount livestock"""
PIECES = {
    "device": (art.device, 1),
    "emblem": (lambda style, seed: art.emblem(style, "beast", seed), 1),
    "boss": (lambda style, seed: art.emblem(style, "beast", seed, boss=True), 1),
    "cover": (art.cover, 100 / 110),
    "back": (art.back, 1),
    "ornament": (art.ornament, 10),
    "portrait": (art.portrait, 100 / 126),
    "spot": (lambda style, seed: art.spot(style, "luck"), 1),
}
PIXELS_PER_MM = 2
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


def named_by(game, column):
    for table in game.tables.values():
        if column in table.columns:
            yield from (row.cells[column] for row in table.rows if row.cells.get(column))


@pytest.mark.parametrize("name", ["oldheads", "boons", "odnd"])
def test_the_names_that_content_uses_exist(name):
    game = rp.load_game(name)
    motifs = set(named_by(game, "motif"))
    assert len(motifs) > 20
    assert motifs - {*art.motifs(), *art.kinds()} == set()
    assert [word for picture in named_by(game, "picture") for word in unknown_foe_words(picture)] == []


def test_the_released_kinds_remain_and_each_has_drawings():
    assert set(KINDS.split()) <= set(art.kinds())
    assert {name for names in data("kinds").values() for name in names} <= set(art.motifs())


def test_no_two_shelves_have_a_drawing_of_one_name():
    names = [name for shelf in (*MOTIF_SHELVES, "scenery") for name in data(shelf)]
    assert len(names) == len(set(names))


@every_style
@every_piece
def test_a_picture_is_plain_black_and_white_svg_of_the_right_shape(style, piece):
    draw, proportion = PIECES[piece]
    root = ElementTree.fromstring(draw(style, '"><text>&'))
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert list(root.attrib) == ["viewBox"]
    _, _, width, height = map(float, root.get("viewBox").split())
    assert width / height == pytest.approx(proportion)
    assert root.findtext("{*}title")
    for element in root.iterfind(".//*"):
        if element.tag.endswith(("title", "svg")):
            continue
        assert element.tag.split("}")[1] in ("g", "path")
        assert all(name in ("d", "fill", "transform") or name.startswith("stroke") for name in element.attrib)
        assert {element.get("fill"), element.get("stroke")} <= {"#000", "#fff", "none", None}


def test_another_process_draws_the_same_pictures():
    pictures = "[f(s, 'x') for s in art.STYLES for f in (art.device, art.cover, art.back, art.portrait)]"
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


def test_every_motif_prints_differently():
    assert min(differences(printed([art.picture(motif) for motif in art.motifs()]))) > 0.02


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


def test_the_manual_names_every_style_kind_motif_trait_and_spot():
    words = set(re.findall(r"[\w-]+", (Path(__file__).parents[2] / "docs/art.md").read_text("utf-8")))
    assert {*art.STYLES, *art.kinds(), *art.motifs(), *art.traits(), *art.spot_names()} - words == set()


@every_style
def test_every_frame_and_border_holds_a_drawing_of_a_useful_size(style):
    parts = data("frames")[style]
    for frame, border, motif in itertools.product(parts["frames"], parts["borders"], ("sword", "bat", "swords")):
        picture = badge(style, motif, frame, border, "plain", dark=True)
        scale = float(re.search(r"matrix\(([\d.]+)", picture)[1])
        assert 0.33 < scale < 1, (frame, border, motif)


def printed_at_size(picture, width, height):
    size = f"width:{width}mm;height:{height}mm"
    css = f"@page{{size:{width}mm {height}mm;margin:0}} body{{margin:0}} svg{{position:absolute;{size}}}"
    pdf = weasyprint.HTML(string=f"<style>{css}</style>{picture}").write_pdf()
    return pypdfium2.PdfDocument(pdf)[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil().convert("L"), len(pdf)


def ink(image, left, top, width, height):
    """The share of an area, given in mm, that is black."""
    area = [round(edge * PIXELS_PER_MM) for edge in (left, top, left + width, top + height)]
    return 1 - ImageStat.Stat(image.crop(area)).mean[0] / 255


@every_style
@pytest.mark.parametrize(("weight", "width", "height"), [("sheet", 138, 200), ("card", 57, 83), ("picture", 30, 38)])
def test_a_frame_keeps_to_its_margin_on_all_four_sides_and_is_small(style, weight, width, height):
    image, size = printed_at_size(art.frame(style, width, height, weight), width, height)
    margin = art.frame_margin(weight)
    clear = margin + 0.5
    assert ink(image, clear, clear, width - 2 * clear, height - 2 * clear) == 0
    sides = [(0, 0, width, margin), (0, height - margin, width, margin)]
    sides += [(0, 0, margin, height), (width - margin, 0, margin, height)]
    assert min(ink(image, *side) for side in sides) > 0.1
    assert size < 14_000


@every_style
@pytest.mark.parametrize("draw", [art.full_cover, art.back_cover])
@pytest.mark.parametrize(("width", "height", "bleed"), [(148, 210, 0), (152.4, 228.6, 3.175)])
@pytest.mark.sampled(4)
def test_a_cover_reaches_every_edge_and_leaves_its_lettering_bare(style, draw, width, height, bleed):
    cover = draw(style, str(width), width, height, bleed)
    across, down = width + 2 * bleed, height + 2 * bleed
    image, _ = printed_at_size(cover.svg, across, down)
    left, top, room_across, room_down = cover.lettering
    assert room_across > 90
    assert room_down > 25
    assert ink(image, left + bleed, top + bleed, room_across, room_down) < 0.0005
    edges = [(0, 0, across, 8), (0, down - 8, across, 8), (0, 0, 3, down), (across - 3, 0, 3, down)]
    assert min(ink(image, *edge) for edge in edges) > 0.01
    assert ink(image, 0, 0, across, down) < 0.45


def test_each_style_puts_its_title_somewhere_else():
    tops = sorted(art.full_cover(style, "1", 148, 210).lettering.top for style in art.STYLES)
    assert tops[1] - tops[0] > 30
    assert tops[2] - tops[1] > 30


def test_every_style_has_a_spot_of_its_own_for_each_spread_of_forty_pages():
    assert len(art.spot_names()) >= 20
    pictures = [art.spot(style, name) for style in art.STYLES for name in art.spot_names()]
    assert len({picture.split("</title>")[1] for picture in pictures}) == len(pictures)


def test_an_unknown_spot_is_refused_with_the_real_ones():
    with pytest.raises(UserError, match="setting-out, company"):
        art.spot("pips", "picnic")
