sheet:
  kicker: Boons and Hits · Level {{ level }} {{ "" if blank else lookup(tables.ranks, level).name }}
  subtitle: '{{ "People " if blank else "" }}{{ people.name }}, former {{ lower(past.name) }}'
  blurb: '{{ "" if blank else need.name }}'
  art: '{{ "dice" if blank else past.motif }}'
  panels:
    scores:
      numbers:
        str: {label: STR, value: "{{ str }}"}
        int: {label: INT, value: "{{ int }}"}
        wis: {label: WIS, value: "{{ wis }}"}
        dex: {label: DEX, value: "{{ dex }}"}
        con: {label: CON, value: "{{ con }}"}
        cha: {label: CHA, value: "{{ cha }}"}
        gold: {label: Gold, value: "{{ gold }}", width: 1.5}
        xp: {label: XP, value: "{{ lookup(tables.ranks, level).xp }}", width: 1.5}
    fight:
      numbers:
        hits: {label: Hits, value: "{{ hits }}", boxes: 10 if blank else hits, width: 2}
        attacks: {label: Attack dice, value: "{{ attacks }}", note: each over AC hits}
        ac: {label: AC, value: "{{ ac }}", note: '{{ "foes roll over it" if blank else join(["hit on ", ac + 1, "+" if ac < 5 else ""], "") }}'}
        move: {label: Move, value: "{{ move }}", note: paces a turn}
    saves:
      numbers:
        save: {label: Save, value: "{{ save }} in 6", note: all dangers, when: options.saves == "unified"}
        force:
          label: Force
          value: "{{ force }} in 6"
          note: '{{ "grips, paralysis, stings" if options.saves == "four" else "lift, break" }}'
          width: 1.3
        stealth:
          label: Stealth
          value: "{{ stealth }} in 6"
          note: '{{ "thievery, breath" if options.saves == "four" else "thievery" }}'
        find:
          label: Find
          value: "{{ find }} in 6"
          note: '{{ "traps, noises, doors" if options.saves == "four" else "search, listen" }}'
          width: 1.15
        will:
          label: Will
          value: "{{ will }} in 6"
          note: '{{ "any other save" if options.saves == "four" else "bluff, lead" }}'
        death:
          label: Death
          value: "{{ death_save }} in 6"
          note: '{{ "death magic" if options.saves == "four" else "and poison" }}'
    weapons:
      table: _weapons
      lines: 2 if blank else 0
      widths: [3, 2, 8.5]
      columns:
        Weapon: "{{ it.name }}"
        A hit deals: "{{ 1 + it.damage }}"
        Notes: >-
          {{ join([
          join(["Once a turn, deal ", 1 + it.damage + force_bonus + (values.two_handed_bonus if it.heavy else 0), "."], "")
          if not it.range and (force_bonus or it.heavy) else "",
          signed(it.aim) + " on each die." if it.aim else "",
          join([it.range, "paces."], " ") if it.range else "",
          it.note], " ") }}
    gear:
      heading: Gear
      note: >-
        1–{{ values.belt }} belt, at hand · {{ values.belt + 1 }}–{{ values.belt + values.pack }} pack, a turn to find ·
        any more are bulky
      slots: _stowed
      lines: values.belt + values.pack
      across: 4
      size: it.slots
      entry: '{{ it.name }}{{ join([" ×", it.uses], "") if it.uses else "" }}'
    load:
      when: not blank
      text: >-
        **Armour:** {{ lower(join(filter(items, it.ac), " and ")) or "none" }}{{ " (" + signed(sum(items, it.hits)) + " hit)" if sum(items, it.hits) else "" }}.
        **Bulky:** {{ lower(join(filter(items, it.bulky), ", ")) or "nothing" }}.
        {{ "You are encumbered" if encumbered else join([force_bonus - load + 1, "more would encumber you"], " ") }}{{
        join([": Move ", values.slow_move, ", no AC from DEX" if _nimble else ""], "") }}.
        {{ "No big weapons." if people.small else "" }}
    blank_load:
      when: blank
      numbers:
        armour: {label: Armour worn, value: ""}
        bulky: {label: Bulky items, value: "", note: ignore one for each +1 Force, width: 2}
    tricks:
      when: not blank and count(items, it.note and not it.hands)
      each: sort(filter(items, it.note and not it.hands), 0 if it.picked else 1)
      text: >-
        **{{ it.name }}{{ join([",", values.kit_chance + it.count - 1, "in 6"], " ") if it.picked else "" }}.**
        {{ it.note }}
    spells:
      heading: Spells
      note: >-
        each once, back after a night’s rest · use magic items {{ spell_level }} in 6{{ "" if blank or not
        count(items, it.awkward) else join([" · save to cast", save or will, "in 6"], " ") }}
      when: spell_level > 0
      panels:
        ready:
          each: spells
          text: >-
            **{{ it.name }}.** {{ it.effect }}{{
            join([" Yours deals ", level * values.fireball_hits_per_level, "."], "") if it == "Fireball" else "" }}
        unwritten: {when: blank, slots: "[]", lines: 4, across: 2, entry: "{{ it }}"}
    how:
      heading: How to play
      across: 2
      text: |
        **x in 6:** roll a d6 and get x or less.

        **Each turn,** move and do one thing. To attack, roll your dice at one foe or neighbours: each die *over* AC hits.
        Surprise adds {{ values.surprise_dice }} dice. Bare hands add a die and drop the highest.

        **At 0 hits** you die. A night’s rest heals 1.

        **Talk:** roll {{ values.reaction_dice }}{{ " + Will bonus" if blank else signed(will_bonus) if will_bonus else "" }}.
        On {{ values.neutral_from }}+ they listen; on {{ values.friendly_from }}+ they like you. With a holy symbol, the same
        rolls hold and rout undead,
        {{ "unless their leader saves" if options.turning == "save" else "but take their leader’s save off the roll" }}.

        **Gold** brought home is XP.{{ "" if blank or level >= count(tables.ranks) else
        join([" Level ", level + 1, " is at ", lookup(tables.ranks, level + 1).xp, "."], "") }}

card:
  kicker: "{{ kind }} · HD {{ hd }} · threat {{ threat }}"
  blurb: "{{ wants }}"
  art: "{{ picture }}"
  grand: threat >= 8
  panels:
    numbers:
      numbers:
        ac: {label: AC, value: "{{ ac }}"}
        dice: {label: Dice, value: "{{ count(attacks) }}"}
        save: {label: Save, value: "{{ save }} in 6"}
        morale: {label: Morale, value: "{{ morale }}"}
    track:
      numbers:
        hits: {label: Hits, value: "{{ hits }}", boxes: hits}
    attacks:
      each: _like_attacks
      text: >-
        **{{ join([count(it), "× "], " ") if count(it) > 1 else "" }}{{ capital(first(it).name or "attack") }}:**
        {{ join([plural(first(it).hits, "hit", "hits") + (" each" if count(it) > 1 else "") if first(it).hits else
        "" if "no damage" in lower(first(it).note) else "no damage",
        first(it).note], ", ") }}.
    special:
      when: special
      text: >-
        {{ special }}{{ " (Each d6 of damage is 1 hit.)" if mentions(special, ["1d", "2d", "3d", "4d", "5d", "6d", "8d"])
        and not mentions(special, ["hits", "gold"]) else "" }}
    poison:
      when: _poisons
      text: "**Poison:** {{ values.sting_save }} or lose {{ values.poison_hits }} more hits."
    turning:
      when: kind == "undead"
      text: >-
        **Turning:** {{ join(["saves", save, "in 6"], " ") if options.turning == "save" else
        signed(-save) + " to the roll" }}.
    habits:
      text: "**Move** {{ move }} · **Appearing** {{ appearing }}"

referee:
  columns:
    People: "{{ people.name }}"
    Level: "{{ level }}"
    Hits: "{{ hits }}"
    AC: "{{ ac }}"
    Attack dice: "{{ attacks }}"
    Force: "{{ force }}"
    Stealth: "{{ stealth }}"
    Find: "{{ find }}"
    Will: "{{ will }}"
    Death save: "{{ death_save }}"
    Move: '{{ move }}{{ ", encumbered" if encumbered else "" }}'
    Spell level: '{{ spell_level or "–" }}'
    Specialist: '{{ join(map(_kits, join([it.name, values.kit_chance + it.count - 1], " ")), ", ") or "–" }}'
  panels:
    reminders:
      heading: Behind the screen
      text: >-
        Saves and specialist items are x in 6.{{ "" if options.saves == "four" else " The single save is " +
        join([values.death_penalty, "better than the death save."], " ") }} Each side has surprise {{ values.surprise_chance }} in 6. Wandering
        monsters come {{ values.wander_chance }} in 6, every second stretch. This crew has
        {{ plural(sum(party, it.hits), "hit", "hits") }} and rolls {{ plural(sum(party, it.attacks), "die", "dice") }} a
        turn; its best talker adds {{ max(party, it.will_bonus) }} to reactions.

# Words that follow the options
values:
  sting_save: '"save with Force" if options.saves == "four" else "save at " + signed(-values.death_penalty)'
  cast_save: '"a Will save" if options.saves == "four" else "a save"'
  neutral_from: first(range(2, 12), lookup(tables.reactions, it).undead == "Held")
  friendly_from: first(range(2, 12), lookup(tables.reactions, it).undead == "Routed")
