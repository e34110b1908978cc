# How `rulepress fight` plays a fight. A delver uses the hand weapon that hits hardest.
fight:
  leaves_out: spells, wonders, missiles, surprise, hirelings, poison and monsters’ special powers
  can_kill: mentions(join(map(attacks, it.name + " " + it.note) + [special, notes], " "), values.deadly_words)
  party:
    with:
      weapon: first(sort(filter(items, it.hands and not it.range), 1 if it == "Dagger" else -2 * it.damage - it.aim - it.heavy))
    health: hits
    side_initiative: 1d6 + 1 / 2    # delvers win ties
    own_initiative: -6 if weapon == "Dagger" else 0
    times: attacker.attacks
    die: 1d6
    outcome: die + attacker.weapon.aim > target.ac
    harm: 1 + attacker.weapon.damage if outcome else 0
    once_a_round: force_bonus + (values.two_handed_bonus if weapon.heavy else 0)
  foes:
    health: hits
    side_initiative: 1d6
    blows: attacker.attacks
    die: 1d6
    outcome: die > target.ac
    harm: blow.hits if outcome else 0
    morale:
      shaken_by:
        first_loss: fallen >= 1
        half: 2 * health_left <= full_health if size == 1 else size > 2 and 2 * fallen >= size
      holds: roll(values.morale_dice) <= morale
      together: true

values:
  deadly_words: >-
    ["poison", "venom", "death", "die ", "slay", "slain", "petrif", "to stone", "paraly", "swallow", "drown",
    "breath", "drain", "disintegrat", "suffocat", "behead", "devour"]
