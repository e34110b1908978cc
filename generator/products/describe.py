"""What a game offers."""

from typing import Any

from generator.engine.wish_fields import choices, wish_fields
from generator.load.kinds import our_kinds
from generator.load.merge import shipped_games
from generator.products.records import GameLike, as_game


def games() -> list[str]:
    """The ids of the shipped games."""
    return shipped_games()


def describe(game: GameLike) -> dict[str, Any]:
    """What `rulepress games GAME --json` prints."""
    game = as_game(game)

    def names(*procedures: str) -> list[str]:
        found = {name for each in procedures if each in game.procedures for name in game.procedures[each].names}
        return sorted(name for name in found if not name.startswith("_") and name != "old")

    spec = game.spec
    helpers = {"convert", "stat_block"}  # and those that need what another procedure hands them
    for procedure in game.procedures.values():
        helpers |= {step.run for step in procedure.steps if step.with_ and not game.procedure(step.run).spec.says}
    helpers -= {"character"}
    return {
        "id": game.id,
        "title": game.title,
        "tagline": spec.tagline,
        "credit": spec.credit,
        "levels": spec.levels,
        "suits": spec.foes.suits is not None,
        "options": {name: {"choices": each.choices, "about": each.about} for name, each in spec.options.items()},
        "procedures": {
            name: {"about": each.spec.about, "fields": list(each.spec.fields)}
            for name, each in game.procedures.items()
            if name not in helpers
        },
        "tables": list(game.tables),
        "chapters": {key: chapter.title(game.scope()) for key, chapter in spec.chapters.items()},
        "foes": [entry.row.name for entry in game.tables["bestiary"].entries] if "bestiary" in game.tables else [],
        "cards": {name: each.label(name) for name, each in spec.cards.items()},
        "kinds": our_kinds(),
        "wishes": {name: choices(game, "character", name) for name in spec.party.wishes},
        "fields": {"pack": wish_fields(game, "character"), "deck": wish_fields(game, "stat_block")},
        "where": {"pack": names("character"), "deck": names("stat_block", "foe")},
    }
