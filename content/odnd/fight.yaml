# How `rulepress fight` plays a combat. A character with a shield keeps it, and any other uses both hands.
fight:
  leaves_out: spells, favours, gambits, missiles, ambush, retainers and foes’ special powers
  can_kill: mentions(join(map(blows, it.name + " " + it.note) + [special, notes], " "), values.deadly_words)
  party:
    with:
      has_shield: max(items, it.guard) > 0
      two_handed: not has_shield and max(_hand_weapons, it.hands) == 2
      skill: melee + (values.two_weapons if _paired and not has_shield and not two_handed else 0)
      sweeps: skill if _warrior else 0
      strike: text(values.damage, " + ", values.two_hands if two_handed else 0) if _hand_weapons else values.fist
    health: hp
    side_initiative: 1d6
    # Each blow is its c-mod. A warrior sweeps where that is likely to land more.
    blows: >-
      map(range(1, attacker.sweeps), 0)
      if target.hd <= 1 and attacker.sweeps * chance(2d6 <= target.ac - values.short)
      > chance(2d6 <= target.ac + attacker.skill - values.short)
      else [attacker.skill]
    die: 2d6
    outcome: die <= target.ac + blow - values.short
    harm: roll(attacker.strike) if outcome else 0
    fights_on: true
    survives: 2d6 >= values.death
  foes:
    health: hp
    new_health: max(1, (floor(hd))d6 + ceil(1d6 * (hd - floor(hd))) + bonus)
    side_initiative: 1d6
    blows: attacker.blows
    times: blow.times
    die: 2d6
    outcome: die <= target.ac + attacker.cmod - values.short
    harm: roll(blow.damage or "0") if outcome else 0
    morale:
      shaken_by:
        leader: leader_fallen
        all_hurt: hurt == size
      # One who panics rolls a fresh reaction, which may be to attack all the same.
      holds: (2d6 <= morale - values.short if morale else 2d6 >= values.save) or lookup(tables.reactions, 2d6) == "Attack"

values:
  deadly_words: >-
    ["poison", "venom", "death", "die ", "slay", "slain", "petrif", "to stone", "paraly", "swallow", "drown",
    "breath", "drain", "disintegrat", "suffocat", "behead", "devour"]
