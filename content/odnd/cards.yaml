cards:
  spells:
    each: tables.spells
    own: spells
    back: Spell
    motif: book
    kicker: Of the {{ it.source }}
    blurb: "Minor magic: {{ it.minor }}."
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      numbers:
        numbers:
          level: {label: Level, value: "{{ it.level }}"}
          cost: {label: Pulses, value: 1}
          reach: {label: Yards, value: "{{ values.spell_yards }}"}
      effect: {text: "{{ it.effect }}"}

  gear:
    each: tables.weapons + tables.armours + tables.gear
    own: filter(items, it.price)
    motif: sack
    kicker: '{{ "Weapon" if it.hands else "Armour" if it.ac or it.guard else "Gear" }}'
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      numbers:
        numbers:
          damage:
            when: it.hands
            label: Damage
            value: '{{ values.damage }}{{ signed(values.two_hands) if it.hands == 2 and not it.range else "" }}'
            width: 1.4
          hands: {when: it.hands, label: Hands, value: "{{ it.hands }}"}
          range: {when: it.range, label: Yards, value: "{{ it.range }}"}
          ac: {when: it.ac or it.guard, label: AC, value: "{{ it.ac or signed(-it.guard) }}"}
          price: {label: Gold, value: "{{ it.price }}"}
      use:
        when: it.use or (it.ac and it.ac < 7)
        text: '{{ capital(it.use or "nobody in metal is prepared to creep or to swim") }}.'
      to_hit:
        when: it.hands
        text: >-
          Roll 2d6 {{ values.under }} the foe’s AC + your {{ "ranged" if it.range else "melee" }} c-mod.
          {{ text("A second weapon gives ", signed(values.two_weapons), " c-mod.") if it.hands == 1 and not it.range else "" }}
          {{ "It leaves no hand for a shield or torch." if it.hands == 2 else "" }}
      worn:
        when: it.guard or it.ac >= 7
        text: '{{ "It takes a hand, so no two-handed weapon." if it.guard else text("With no armour, AC is ", values.bare_ac, ".") }}'

  treasure:
    each: tables.relics + tables.hoards
    own: filter(items, it in tables.relics)
    motif: coffer
    kicker: '{{ "Relic" if it.use else "Hoard" }}'
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      use: {when: it.use, text: "{{ capital(it.use) }}."}
      worth:
        when: not it.use
        numbers:
          gold: {label: Worth in gold, value: ""}

tables:
  # The drawing of each thing, on sheets and cards. A thing that is not here gets its set's.
  motifs:
    columns: {motif: text}
    rows:
      - {name: Leather, motif: leather}
      - {name: Chain, motif: mail}
      - {name: Plate, motif: plate}
      - {name: Shield, motif: shield}
      - {name: Sword, motif: sword}
      - {name: Falchion, motif: sword}
      - {name: Mace, motif: mace}
      - {name: Hatchet, motif: axe}
      - {name: Spear, motif: spear}
      - {name: Dagger, motif: dagger}
      - {name: Greatsword, motif: sword}
      - {name: Billhook, motif: polearm}
      - {name: Flail, motif: flail}
      - {name: Sling, motif: sling}
      - {name: Longbow, motif: bow}
      - {name: Crossbow, motif: crossbow}
      - {name: Torches, motif: torch}
      - {name: Horn lantern, motif: lantern}
      - {name: Rope and grapnel, motif: grapnel}
      - {name: Iron crow, motif: crowbar}
      - {name: Picklocks, motif: lockpicks}
      - {name: Pilgrim’s scrip, motif: bread}
      - {name: Theriac, motif: potion}
      - {name: Holy water, motif: flask}
      - {name: Steel mirror, motif: mirror}
      - {name: Beeswax, motif: bee}
      - {name: Pot of pitch, motif: jar}
      - {name: Fowler’s net, motif: net}
      - {name: Handbell, motif: bell}
      - {name: Pen and parchment, motif: quill}
      - {name: Bag of salt, motif: sack}
      - {name: Oak wedges, motif: spikes}
      - {name: Sounding pole, motif: pole}
      - {name: Pocket bestiary, motif: book}
      - {name: Martyr’s shirt, motif: shirt}
      - {name: Unicorn cup, motif: chalice}
      - {name: Saint’s finger, motif: pointer}
      - {name: Abbess’s key, motif: key}
      - {name: Paschal stub, motif: candle}
      - {name: Pelican phial, motif: potion}
      - {name: Toadstone ring, motif: ring}
      - {name: Ferryman’s penny, motif: coins}
      - {name: Salamander glove, motif: hand}
      - {name: Tongueless bell, motif: bell}
      - {name: Leaf from Eden, motif: leaf}
      - {name: Illuminate, motif: sun}
      - {name: Manicule, motif: pointer}
      - {name: Blot, motif: blot}
      - {name: Construe, motif: speech}
      - {name: Obelus, motif: dagger}
      - {name: Clasp, motif: lock}
      - {name: Long Homily, motif: sleep}
      - {name: Fair Copy, motif: twins}
      - {name: Pumice, motif: hand}
      - {name: Rubric, motif: flame}
      - {name: Marginalia, motif: imp}
      - {name: Stet, motif: hourglass}
      - {name: Turn the Leaf, motif: door}
      - {name: Palimpsest, motif: scroll}
      - {name: Explicit, motif: skull}
      - {name: Bramble, motif: thorns}
      - {name: Beast Latin, motif: crow}
      - {name: Fen Breath, motif: fog}
      - {name: Cobweb and Spit, motif: web}
      - {name: Hare’s Heels, motif: footprints}
      - {name: Gossip’s Cup, motif: tankard}
      - {name: Fernseed, motif: leaf}
      - {name: Oakskin, motif: tree}
      - {name: Tell the Bees, motif: bee}
      - {name: Borrowed Coat, motif: wolf}
      - {name: Harvest Thunder, motif: lightning}
      - {name: Ask the Yew, motif: stump}
      - {name: Seven Years’ Ivy, motif: tower}
      - {name: Toadwife’s Word, motif: toad}
      - {name: Green Burial, motif: grave}
      - {name: "A jewelled reliquary, still occupied", motif: coffer}
      - {name: "A bronze bell, a load for two oxen", motif: bell}
      - {name: Ground lapis in a mussel shell, motif: gem}
      - {name: "A psalter, chained to its desk", motif: book}
      - {name: Altar plate with its abbey’s name on it, motif: chalice}
      - {name: "Clipped coin of three kings, in a crock", motif: coins}
      - {name: "Pepper and saffron, which must stay dry", motif: sack}
      - {name: "Rings, on the hands they were buried with", motif: ring}
      - {name: A tapestry nine yards long, motif: carpet}
      - {name: "Ivory chessmen, less one bishop", motif: tower}
      - {name: "A gold mosaic, set fast in the floor", motif: sun}
