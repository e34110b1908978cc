import textwrap

import pytest

import generator as rp

BASE = """
format: 1
procedures:
  character:
    steps:
      purse: {set: {gold: 1}}
      name: {write: {name: Ada}}
chapters:
  basics:
    title: Basics
    panels:
      opening: {text: Hello.}
      closing: {text: Farewell.}
  combat:
    title: Combat
    panels:
      blows: {text: Roll.}
      pair: {widths: [1, 2], row: {armour: {text: Mail.}, shields: {text: Wood.}}}
      morale: {text: Flee.}
moved:
  procedures.character.steps.money: procedures.character.steps.purse
  chapters.welcome: chapters.basics
  chapters.welcome.panels.hitting: chapters.combat.panels.blows
  chapters.welcome.panels.armour: chapters.combat.panels.pair.row.armour
  chapters.welcome.panels.thanks: cut
  chapters.odds: cut
  chapters.odds.panels.nerve: chapters.combat.panels.morale
"""


@pytest.fixture
def ruled(folder_of):
    def load(rules, base=BASE):
        return rp.load_game(folder_of("extends: base\n" + textwrap.dedent(rules), **{"base/game.yaml": base}))

    return load


def outline(game):
    return {key: " ".join(chapter.panels) for key, chapter in game.spec.chapters.items()}


@pytest.mark.parametrize(
    ("chapters", "basics", "combat"),
    [
        ("welcome: {panels: {hitting: {remove: true}}}", "opening closing", "pair morale"),
        ("welcome: {panels: {a: {text: A, after: opening}}}", "opening a closing", "blows pair morale"),
        (
            "welcome: {panels: {a: {text: A, after: hitting}, b: {text: B, after: a}}}",
            "opening closing",
            "blows a b pair morale",
        ),
        ("welcome: {panels: {a: {text: A, after: armour}}}", "opening closing", "blows pair a morale"),
        ("welcome: {panels: {a: {text: A, after: thanks}}}", "opening closing a", "blows pair morale"),
        ("welcome: {panels: {opening: {after: hitting}}}", "opening closing", "blows pair morale"),
        ("welcome: {panels: {hitting: {after: opening}}}", "opening closing", "blows pair morale"),
        ("welcome: {panels: {thanks: {remove: true}}}", "opening closing", "blows pair morale"),
        ("welcome: {panels: {thanks: {text: Ours.}}}", "opening closing thanks", "blows pair morale"),
        ("odds: {remove: true}", "opening closing", "blows pair"),
        ("odds: {panels: {a: {text: A, after: nerve}}}", "opening closing", "blows pair morale a"),
        (
            "odds: {panels: {nerve: {remove: true}}}, combat: {panels: {a: {text: A}}}",
            "opening closing",
            "blows pair a",
        ),
    ],
)
def test_house_rules_apply_where_the_key_now_lies(ruled, chapters, basics, combat):
    game = ruled(f"chapters: {{{chapters}}}")
    assert outline(game) == {"basics": basics, "combat": combat}
    assert game.doubts == ()


def test_a_change_reaches_the_moved_key(ruled):
    game = ruled("""
    procedures: {character: {steps: {money: {set: {gold: 5}}, twice: {set: {gold: 2 * gold}, after: money}}}}
    chapters: {welcome: {title: Ours, panels: {hitting: {text: Swing.}}}, ours: {title: More, after: welcome}}
    mini: {again: {use: hitting}}
    """)
    assert rp.roll(game, "character").records[0]["gold"] == 10
    assert [each.title.source for each in game.spec.chapters.values()] == ["Ours", "More", "Combat"]
    assert game.spec.chapters["combat"].panels["blows"].text.source == game.spec.mini["again"].text.source == "Swing."


def test_what_was_added_to_a_cut_chapter_is_kept_and_a_lost_change_is_a_doubt(ruled):
    game = ruled("chapters: {odds: {panels: {a: {text: A}}}, welcome: {panels: {thanks: {heading: Ta}}}}")
    assert outline(game)["odds"] == "a"
    assert [(each.kind, each.place.line) for each in game.doubts] == [("cut", 3)]


def test_an_entry_can_follow_a_cut_key_of_a_cut_chapter(ruled):
    game = ruled("chapters: {odds: {panels: {a: {text: A, after: gone}, b: {text: B, after: a}}}}")
    assert outline(game)["odds"] == "a b"


def test_a_move_must_lead_somewhere(ruled):
    with pytest.raises(rp.UserError, match="did you mean 'blows'"):
        ruled("", BASE.replace("panels.blows", "panels.blow"))


@pytest.mark.parametrize(
    ("rules", "meant"),
    [
        ("procedures: {character: {steps: {pruse: {when: level > 1}}}}", "purse"),
        ("chapters: {combat: {panels: {moral: {style: box}}}}", "morale"),
    ],
)
def test_a_misspelt_key_is_reported_with_the_nearest(ruled, rules, meant):
    with pytest.raises(rp.UserError, match=f"to change; did you mean '{meant}'") as caught:
        ruled(rules)
    assert len(caught.value.problems) == 1


def test_a_bare_heading_near_another_key_still_loads(ruled):
    (doubt,) = ruled("chapters: {combat: {panels: {moral: {heading: Nerve}}}}").doubts
    assert doubt.remedy == "did you mean 'morale'?"


def test_a_use_of_a_panel_that_was_cut_is_left_out_with_a_doubt(folder_of):
    base = "format: 1\nmoved: {chapters.a.panels.odds: cut}\nchapters: {a: {title: A, panels: {b: {text: Words}}}}"
    game = rp.load_game(folder_of("extends: base\nscreen: {x: {use: odds}}", **{"base/game.yaml": base}))
    assert [problem.kind for problem in game.doubts] == ["cut"]
