cards:
  spells:
    each: tables.spells
    own: spells
    back: Spell
    motif: wand
    kicker: Turn over when cast, until a night’s rest
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      numbers:
        numbers:
          level: {label: Spell level, value: "{{ it.level }}"}
          range: {label: Usual range, value: "{{ values.spell_range }} paces", width: 1.4}
      effect: {text: "{{ it.effect }}"}

  gear:
    each: tables.weapons + tables.armours + tables.gear + filter(tables.kits, not it.only)
    own: filter(items, it.price or (it.picked and not it.only))
    motif: backpack
    kicker: >-
      {{ join(["Weapon" if it.hands else "Armour" if it.ac else "Specialist item" if it.picked else "Gear",
      "two hands" if it.hands == 2 else "", "bulky" if it.bulky else ""], " · ") }}
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      numbers:
        numbers:
          ac: {when: it.ac, label: AC, value: "{{ signed(it.ac) }}"}
          hits: {when: it.hits, label: Hits, value: "{{ signed(it.hits) }}"}
          range: {when: it.range, label: Paces, value: "{{ it.range }}"}
          works: {when: it.picked, label: Works, value: "{{ values.kit_chance + max(1, it.count) - 1 }} in 6"}
          slots: {label: Slots, value: "{{ it.slots }}"}
          price: {when: it.price, label: Gold, value: "{{ it.price }}"}
      use:
        text: '{{ it.note }}{{ "A caster must save to cast in this." if it.awkward else "" }}'
      uses:
        when: it.uses
        numbers:
          left: {label: Uses, value: "{{ it.uses }}", boxes: it.uses}

  treasure:
    each: tables.loot + tables.swords + tables.wonders
    own: filter(items, it in tables.swords + tables.wonders)
    motif: gem
    kicker: >-
      {{ "Magic sword" if it.hands else "Loot" if it.gold else "Wonder" }}{{ " · bulky" if it.bulky else "" }}
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      numbers:
        numbers:
          gold: {when: it.gold, label: Gold, value: "{{ it.gold }} × floor"}
          damage: {when: it.hands, label: Hits dealt, value: "{{ 1 + it.damage }}"}
          aim: {when: it.aim, label: Each die, value: "{{ signed(it.aim) }}"}
          slots: {when: not it.gold, label: Slots, value: "{{ it.slots }}"}
          spell: {when: it.spell, label: Needs spell level, value: "{{ it.spell }}", width: 2}
      use: {text: '{{ it.note or "Gold brought home is XP." }}'}

tables:
  # The drawing of each thing, on sheets and cards. A thing that is not here gets its set's.
  motifs:
    columns: {motif: text}
    rows:
      - {name: Dagger, motif: dagger}
      - {name: Cudgel, motif: club}
      - {name: Spear, motif: spear}
      - {name: Mace, motif: mace}
      - {name: Axe, motif: axe}
      - {name: Sword, motif: sword}
      - {name: Polearm, motif: polearm}
      - {name: Two-handed sword, motif: sword}
      - {name: Sling, motif: sling}
      - {name: Short bow, motif: bow}
      - {name: Longbow, motif: bow}
      - {name: Sword +1, motif: sword}
      - {name: Sword +2, motif: sword}
      - {name: Sword +3, motif: sword}
      - {name: Shield, motif: shield}
      - {name: Leather, motif: leather}
      - {name: Chain, motif: mail}
      - {name: Plate, motif: plate}
      - {name: Torches, motif: torch}
      - {name: Lantern, motif: lantern}
      - {name: Oil flasks, motif: flask}
      - {name: Rope and hook, motif: grapnel}
      - {name: Iron spikes, motif: spikes}
      - {name: Crowbar, motif: crowbar}
      - {name: Folding pole, motif: pole}
      - {name: Hand mirror, motif: mirror}
      - {name: Holy symbol, motif: cross}
      - {name: Spiced rations, motif: bread}
      - {name: Bag of marbles, motif: marbles}
      - {name: Firecrackers, motif: firecracker}
      - {name: Chalk and map, motif: map}
      - {name: Paste jewels, motif: gem}
      - {name: Wine flask, motif: flask}
      - {name: Pot of glue, motif: jar}
      - {name: Ladder, motif: ladder}
      - {name: Chest, motif: coffer}
      - {name: Lockpicks, motif: lockpicks}
      - {name: Trap tools, motif: cog}
      - {name: Healing kit, motif: bandage}
      - {name: Poison still, motif: potion}
      - {name: Disguise case, motif: mask}
      - {name: Climbing claws, motif: hand}
      - {name: Assayer’s loupe, motif: lens}
      - {name: Beast whistle, motif: whistle}
      - {name: Phrase book, motif: book}
      - {name: Stone sense, motif: tower}
      - {name: Long memory, motif: hourglass}
      - {name: Maze sense, motif: footprints}
      - {name: Cherry cordial, motif: potion}
      - {name: Bottled brawl, motif: tankard}
      - {name: Eel tonic, motif: flask}
      - {name: Smoke pearl, motif: orb}
      - {name: Homing penny, motif: coins}
      - {name: Lucky tooth, motif: tooth}
      - {name: Scroll of Null and Void, motif: scroll}
      - {name: Brass oracle, motif: speech}
      - {name: Wand of sparks, motif: wand}
      - {name: Wand of toffee, motif: wand}
      - {name: Staff of refunds, motif: staff}
      - {name: Staff of doors, motif: staff}
      - {name: Magic Missile, motif: arrows}
      - {name: Light, motif: sun}
      - {name: Protection from Evil, motif: amulet}
      - {name: Patch Up, motif: bandage}
      - {name: Closing Time, motif: bell}
      - {name: Valued Customer, motif: heart}
      - {name: Butterfloor, motif: drop}
      - {name: Price Tag, motif: tag}
      - {name: Sealed Bid, motif: lock}
      - {name: Barker’s Voice, motif: trumpet}
      - {name: Soft Landing, motif: feather}
      - {name: Errand Hand, motif: pointer}
      - {name: Vanishing Act, motif: ghost}
      - {name: Toffee Trap, motif: web}
      - {name: Open for Business, motif: key}
      - {name: Body Doubles, motif: twins}
      - {name: Hot Goods, motif: anvil}
      - {name: Eavesdrop, motif: ear}
      - {name: Fireball, motif: flame}
      - {name: Carpet Ride, motif: carpet}
      - {name: Rush Order, motif: hourglass}
      - {name: Full Refund, motif: purse}
      - {name: Null and Void, motif: blot}
      - {name: New Management, motif: crown}
      - {name: Second Chance, motif: grave}
      - {name: Foreclose, motif: skull}
      - {name: Express Delivery, motif: letter}
      - {name: Gild the Lily, motif: golem}
      - {name: Tradesman’s Door, motif: door}
      - {name: Hired Muscle, motif: ogre}
      - {name: A throne shaped like a swan, motif: crown}
      - {name: A clockwork nightingale, motif: cog}
      - {name: A carpet that shows the city, motif: carpet}
      - {name: A brick of saffron, motif: sack}
      - {name: A bolt of peacock silk, motif: feather}
      - {name: A bag of clipped ducats, motif: purse}
      - {name: A set of gold teeth, motif: tooth}
      - {name: A cask of comet brandy, motif: barrel}
      - {name: A judge’s love letters, motif: letter}
      - {name: The deed to a bridge, motif: scroll}
      - {name: A ruby as big as an egg, motif: gem}
