sheet:
  kicker: "Oldheads · {{ 'Class ' if blank else '' }}{{ class }} · {{ hd }} HD"
  subtitle: "the {{ background }}, aged {{ age }}{{ ' and old at heart' if age < 40 else '' }}"
  blurb: "{{ quirk }} Why go? {{ reason }}"
  art: "{{ background.motif }}"
  portrait: "{{ 'ancient' if age >= 75 else 'old' }} {{ _sex }} {{ 'wizard' if class.casts else '' }}"
  art_at: left
  panels:
    stats:
      area: right
      style: big
      numbers:
        body: {label: Body, value: "{{ body }}", note: "saves, impressing"}
        will: {label: Will, value: "{{ will }}", note: "saves, outsmarting"}
        luck: {label: Luck, value: "{{ luck }}", note: "fortune, mending rolls"}
    defence:
      numbers:
        # A long list of spells takes the room of the boxes, and Hp are written in.
        hp: {label: Health Hp, value: "{{ hp }}", boxes: 10 if blank else 0 if count(spells) >= 6 else hp, width: 6}
        av: {label: Armour AV, value: "{{ av }}", width: 2}
        dv: {label: Dodge DV, value: "{{ dv }}", width: 2}
        mv: {label: Move MV, value: "{{ mv }}′", width: 2}
        ammo: {label: No ammo, boxes: 1, width: 2, when: "count(_weapons, it.range) > 0"}
    losses:
      numbers:
        body_lost: {label: Body lost, boxes: 4, width: 17}
        will_lost: {label: Will lost, boxes: 4, width: 17}
        luck_spent: {label: Luck spent, boxes: 18 if blank else luck, width: 68}
    attacks:
      heading: Attacks
      note: >-
        {{ "d20 + their DV, under their AV; Weapon Users take off HD and attack HD times" if blank
        else "1 a round: a hit if d20 + their DV is under their AV" if class.casts
        else text(hd, " a round: a hit if d20 + their DV − ", hd, " is under their AV") }}
      table: _weapons
      lines: 2 if blank else 1
      widths: [9.5, 6.5, 46]
      columns:
        Weapon: "{{ it.name }}"
        Damage: "{{ it.damage }}"
        Trait: >-
          {{ it.trait }}
          {{ text("Both hands, no shield: +", values.both_hands, " damage.") if it.heft == "Medium" and _shield
          else lookup(tables.hefts, it.heft).rule }}
    terms:
      with:
        braces: not blank and count(_weapons, mentions(it.trait, ["braced", "bracing"]))
        fells: not blank and count(_weapons, mentions(it.trait, ["down"]))
      when: braces and count(spells) < 6
      text: >-
        *Charge:* go 3′ straight and attack for +1 damage. *Brace:* spend your action, and attack the first foe to charge
        you before its blow falls.{{ " Down: DV 0, and a whole move to get up." if fells else "" }}
    spells:
      heading: Spells
      when: class.casts
      note: >-
        {{ text("after casting, d20 − HD ", values.under, " Will keeps the components") if blank
        else text("they always work; then roll ", min(19, will + hd - 1 + values.edge), " or less on a d20 to keep the components") }}
      table: spells
      lines: 2 if blank else 1
      widths: [9.5, 35, 10, 3.6]
      columns:
        Spell: "{{ it.name }}"
        Effect: "{{ it.effect }}"
        Components: "{{ it.components }}"
        Lost: ""
    casting:
      when: not blank and class.casts
      text: >-
        No casting if attacked last round, nor without components. On a 20 you lose them and 1 Body, and the referee
        rolls for corruption.
    carried:
      heading: Carried
      note: >-
        {{ "as many slots as Body, and more with a sack; strike out the rest" if blank else text(body, " slots, as many as Body") if not _holds
        else text(body, " slots for Body, and ", _holds, " in the ", lower(first(items, it.holds).name)) }}
      # Held things first, so that a bow is in hand only where nothing else is.
      slots: sort(filter(items, it.slots or not it.use), 2 if it.range else 0 if it.heft else 1 if it == "Shield" else 3)
      lines: 20 if blank else body + _holds
      across: 5
      motif: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
      places:
        hands:
          label: Hand
          takes: it.heft or it == "Shield"
          lines: 2 if blank else min(2, body - _armour.slots)
        worn: {label: Worn, takes: it.av, lines: 3 if blank else _armour.slots}
        belt: {label: Belt}
        sack:
          label: '{{ "Sack" if blank else first(items, it.holds).name }}'
          takes: it.stows
          lines: 5 if blank else _holds
      entry: "{{ it.name }}{{ text(' ×', it.count) if it.count > 1 else '' }}"
      size: it.slots
    uses:
      each: filter(items, it.use and not it.holds)
      text: >-
        **{{ it.name }}{{ " of " + god.name + " (" + god.sign + ")" if it == "Holy symbol" and god else "" }}.**
        {{ it.use }}
        {{ text("Without it, DV ", _dodge, ".") if it == "Shield" else "" }}
    purse:
      numbers:
        bubbles: {label: Gear bubbles, bubbles: values.bubbles, width: 7}
        coin:
          label: Coin
          note: "{{ '' if blank else join([_gold, 'gold,', _change, 'silver'] if _gold else [_change, 'silver'], ' ') }}"
          width: 8
        speaks: {label: Speaks, note: "{{ '' if blank else languages or 'a few words of Common' }}", width: 12}
        xp: {label: XP to next HD, bubbles: values.xp_per_hd, width: 13}
    play:
      heading: How to play
      when: blank or count(spells) < 4
      across: 2
      text: |
        **Roll a d20 {{ values.under }} the stat.** Failed? Pay the gap in Luck, except on a 20.

        **In a fight,** pass a Body roll to go first. Each round, act and move (1′ is a 10 ft space). Exactly their AV is a
        clash: both deal damage. A 1 hits for double; a 20 fumbles.

        **At 0 Hp,** save on any stat or die. Pass: 1 Hp, out cold for {{ values.knocked_out }} rounds, and the stat drops
        by 1. Rest heals 1 Hp in 4 hours. A turn is 10 minutes.

        **Need gear, ammo or components?** Fill a gear bubble: you packed it. Clear it in town for
        {{ values.bubble_price }} silver.
    play_in_brief:  # so many spells leave no room for more, and seven leave none
      heading: How to play
      when: not blank and count(spells) in range(4, 6)
      text: >-
        **Roll a d20 {{ values.under }} the stat,** or pay the gap in Luck, except on a 20. **Exactly their AV** is a clash:
        both deal damage. **At 0 Hp,** save on any stat or die. **A gear bubble** means that you packed it.
