# How `rulepress fight` plays a battle. An oldhead uses the hand weapon that hits hardest.
fight:
  leaves_out: Luck spent, spells, potions, missiles, surprise, grappling, fumbles and foes’ traits
  can_kill: mentions(join(map(traits, it.text) + map(flurry, it.note) + [on_hit, special, notes], " "), values.deadly_words)
  party:
    with:
      arms: filter(items, it.heft and not it.range)
      weapon: first(sort(arms, -mean(it.damage)))
      paired: weapon.heft == "Light" and not _shield and sum(arms, it.count) >= 2
      # The dice of one blow. A missile weapon alone is no use in a melee, where fists deal 1.
      strike: >-
        (values.heavy_damage if weapon.heft == "Heavy"
        else text(weapon.damage, " * 2") if paired
        else text(weapon.damage, " + ", values.both_hands) if weapon.heft == "Medium" and not _shield
        else weapon.damage or "1")
      # Doublings add up: two daggers in a clash deal triple damage.
      riposte: text(weapon.damage, " * ", 3 if paired else 2) if weapon == "Dagger" else strike
      skill: 0 if class.casts else hd
      bare_dv: _dodge
    health: hp
    own_initiative: 1 if 1d20 < body + values.edge else -1
    # A blow is the number that the d20 must go under, after the target's DV and what the weapon makes of its AV.
    blows: >-
      [attacker.skill
      + (first(tables.armour_piercing, it == attacker.weapon and text(target.av) in it.against).counts_as or target.av)
      - max(0, target.dv - (1 if attacker.weapon == "Flail" else 0))]
    times: max(1, attacker.skill)
    die: 1d20
    outcome: ("Critical" if die == 1 else "Miss" if die == 20 or die > blow else "Clash" if die == blow else "Hit")
    harm: >-
      roll(attacker.strike) + roll(attacker.strike) if outcome == "Critical"
      else roll(attacker.strike) if outcome == "Hit"
      else roll(attacker.riposte) if outcome == "Clash" else 0
    back: roll(target.strike) if outcome == "Clash" and attacker.weapon != "Shortsword" else 0
    shield:
      has: _shield
      blocks: roll(values.shield_block)
      breaks: damage > 2 * block
    survives: 1d20 < max(body, will, luck) - saves + values.edge
    out_for: roll(values.knocked_out)
  foes:
    with:
      strike: join(map(flurry, it.damage), " + ") or damage or "0"
    health: hp
    blows: "[target.av - (target.dv if shielded else target.bare_dv)]"
    die: 1d20
    outcome: ("Critical" if die == 1 else "Miss" if die == 20 or die > blow else "Clash" if die == blow else "Hit")
    harm: >-
      roll(attacker.strike) + roll(attacker.strike) if outcome == "Critical"
      else roll(attacker.strike) if outcome == "Hit" or (outcome == "Clash" and target.weapon != "Shortsword") else 0
    back: roll(target.riposte) if outcome == "Clash" else 0
    morale:
      shaken_by:
        leader: leader_fallen
        half: 2 * fallen >= size
      holds: 1d20 < will + values.edge
      together: true

values:
  deadly_words: >-
    ["poison", "venom", "death", "die ", "slay", "slain", "petrif", "to stone", "paraly", "swallow", "drown",
    "breath", "drain", "disintegrat", "suffocat", "behead", "devour"]

tables:
  armour_piercing:
    title: Weapons against armour
    columns: {against: list, counts_as: 0}
    rows:
      - {name: Longsword, against: [10], counts_as: 12}
      - {name: Hammer, against: [6], counts_as: 8}
      - {name: Maul, against: [6, 8], counts_as: 10}
      - {name: Greatsword, against: [8, 10], counts_as: 12}
