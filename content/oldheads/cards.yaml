cards:
  spells:
    each: tables.spells
    own: spells
    with: {hd: 0}  # a card with no caster in hand
    back: Spell
    motif: moon
    kicker: "Spell · needs {{ it.components }}"
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      effect: {text: "{{ it.effect }}"}
      keeping:
        text: "*It works. Then roll d20 − HD {{ values.under }} Will, or lose the components and turn this card over.*"

  gear:
    each: tables.weapons + filter(tables.armours, it.slots) + tables.gear
    own: filter(items, it.slots)
    with: {hd: 0, mv: 0}
    motif: sack
    kicker: '{{ it.heft + " weapon" if it.heft else "Armour" if it.av else "Gear" }}'
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      numbers:
        numbers:
          damage: {when: it.heft, label: Damage, value: "{{ it.damage }}", width: 1.3}
          av: {when: it.av, label: AV, value: "{{ it.av }}"}
          dv: {when: it.av, label: Max DV, value: "{{ it.max_dv }}", width: 1.2}
          mv: {when: it.av, label: MV, value: "{{ it.mv }}′"}
          slots: {label: Slots, value: "{{ it.slots }}"}
          price: {when: it.price, label: Silver, value: "{{ it.price }}", width: 1.2}
      use:
        text: '{{ it.trait }} {{ lookup(tables.hefts, it.heft).rule if it.heft else it.use }}'

  treasure:
    each: tables.treasures
    own: filter(items, it.use and not it.slots)  # a veteran's keepsakes
    motif: coffer
    kicker: Treasure
    art: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
    panels:
      worth: {text: "{{ it.text or it.use }}"}

tables:
  # The drawing of each thing, on sheets and cards. A thing that is not here gets its set's.
  motifs:
    columns: {motif: text}
    rows:
      - {name: Dagger, motif: dagger}
      - {name: Shortsword, motif: sword}
      - {name: Hatchet, motif: axe}
      - {name: Club, motif: club}
      - {name: Longsword, motif: sword}
      - {name: Spear, motif: spear}
      - {name: Hammer, motif: hammer}
      - {name: Flail, motif: flail}
      - {name: Handaxe, motif: axe}
      - {name: Battleaxe, motif: axe}
      - {name: Maul, motif: hammer}
      - {name: Polearm, motif: polearm}
      - {name: Greatsword, motif: sword}
      - {name: Sling, motif: sling}
      - {name: Shortbow, motif: bow}
      - {name: Crossbow, motif: crossbow}
      - {name: Longbow, motif: bow}
      - {name: Heavy crossbow, motif: crossbow}
      - {name: Light armour, motif: leather}
      - {name: Medium armour, motif: mail}
      - {name: Heavy armour, motif: plate}
      - {name: Shield, motif: shield}
      - {name: Sack, motif: sack}
      - {name: Backpack, motif: backpack}
      - {name: Rope and hook, motif: grapnel}
      - {name: Lockpicks, motif: lockpicks}
      - {name: Holy symbol, motif: cross}
      - {name: Holy water, motif: flask}
      - {name: Healing potion, motif: potion}
      - {name: Mana potion, motif: potion}
      - {name: Restoration potion, motif: potion}
      - {name: Reinvigorate potion, motif: potion}
      - {name: Speed potion, motif: potion}
      - {name: Torches (3), motif: torch}
      - {name: Lantern and oil, motif: lantern}
      - {name: Food for 3 days, motif: bread}
      - {name: Crowbar, motif: crowbar}
      - {name: Folding stool, motif: stool}
      - {name: Ear trumpet, motif: trumpet}
      - {name: Spectacles, motif: glasses}
      - {name: Kettle and tea, motif: kettle}
      - {name: Chalk and twine, motif: spool}
      - {name: Mallet and spikes, motif: spikes}
      - {name: Hand mirror, motif: mirror}
      - {name: Good blanket, motif: blanket}
      - {name: Fishing rod, motif: rod}
      - {name: Turnips, motif: turnip}
      - {name: Shovel, motif: shovel}
      - {name: Jars of honey, motif: jar}
      - {name: Rope (200 ft), motif: rope}
      - {name: Loaded dice, motif: dice}
      - {name: Writing kit, motif: quill}
      - {name: Candles, motif: candle}
      - {name: Wheel of cheese, motif: cheese}
      - {name: Fancy shoes, motif: boot}
      - {name: Horse, motif: horse}
      - {name: Cow, motif: cow}
      - {name: Sheep, motif: sheep}
      - {name: Sit Down, motif: stool}
      - {name: Forty Winks, motif: sleep}
      - {name: Kiss It Better, motif: heart}
      - {name: Sharp Tongue, motif: speech}
      - {name: Heartburn, motif: flame}
      - {name: Wrap Up Warm, motif: blanket}
      - {name: Night Light, motif: moth}
      - {name: Where Did I Put It, motif: glasses}
      - {name: In My Day, motif: hourglass}
      - {name: Long Story, motif: book}
      - {name: Nobody Looks Twice, motif: hood}
      - {name: Off My Land, motif: pointer}
      - {name: Ask the Departed, motif: grave}
      - {name: Spring Chicken, motif: feather}
      - {name: Share the Ache, motif: lightning}
      - {name: Knew Your Mother, motif: twins}
      - {name: Dropped Stitch, motif: spool}
      - {name: Pea Souper, motif: fog}
      - {name: Take the Weight Off, motif: bubble}
      - {name: Feel It in My Bones, motif: bones}
      - {name: The good spoons, motif: chalice}
      - {name: Gold teeth, motif: tooth}
      - {name: A royal vintage, motif: flask}
      - {name: A hero’s portrait, motif: helm}
      - {name: A deed, motif: scroll}
      - {name: Unposted letters, motif: letter}
      - {name: A medicine chest, motif: coffer}
      - {name: A hip flask, motif: flask}
      - {name: A tonic, motif: potion}
      - {name: A font stopper, motif: drop}
      - {name: Seven-yard slippers, motif: boot}
      - {name: The everwarm brick, motif: flame}
      - {name: Troll’s tooth, motif: tooth}
      - {name: Somebody’s medal, motif: amulet}
      - {name: Wyrm-scale trivet, motif: flame}
      - {name: Bent arrowhead, motif: arrows}
      - {name: Hag’s hairpin, motif: lockpicks}
      - {name: Ferry token, motif: coins}
      - {name: Duke’s pardon, motif: scroll}
      - {name: Beastling’s rattle, motif: bones}
      - {name: Ghost’s mitten, motif: hand}
      - {name: Friend’s last pipe, motif: fog}
      - {name: Holed stone, motif: ring}
      - {name: Ballad about you, motif: letter}
      - {name: Hindsight spectacles, motif: glasses}
      - {name: A faithful stick, motif: club}
      - {name: Grandmother’s cardigan, motif: shirt}
      - {name: A stopped watch, motif: hourglass}
      - {name: The long ear trumpet, motif: trumpet}
      - {name: A tin of odd buttons, motif: marbles}
      - {name: The veteran, motif: sword}
      - {name: A birthday candle, motif: candle}
