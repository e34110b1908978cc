tables:
  reactions:
    title: Reaction
    die: 2d6
    columns: {conduct: text}
    rows:
      - {roll: 2-5, name: Attack, conduct: "They fall on you, now or at the first good chance."}
      - {roll: 6-8, name: Avoid, conduct: They keep their distance and would have you keep yours.}
      - {roll: 9-12, name: Assist, conduct: "They offer news, shelter or a strong arm."}

  haunts:
    title: Haunts
    origin: added
    columns: {place: outdoors, about: text, sights: list}
    rows:
      - name: Road
        about: >-
          The old kings’ road still runs straight, and is the quickest way to be robbed. A party makes 20 miles a day
          on it. There is an inn every ten, and one in two has a roof.
        sights:
          - A gibbet, to let
          - A milestone that gives no distance
          - A pedlar’s pack, and one shoe
          - A ford with two rival tolls
          - A shrine with 1d6 gp, watching
          - Pilgrims, going the wrong way
      - name: Greenwood
        about: >-
          The forest law is still in force, and the forest enforces it. A party makes 10 miles a day. Off the path its
          guide saves each day or is lost; knowing tracks is preparation.
        sights:
          - A hermit’s cell, kettle still warm
          - A hunting horn, high in an oak
          - A ring of toadstools, just swept
          - A snare set for something tall
          - A stag with a cross, off duty
          - Your own tracks
      - name: Fen
        about: >-
          Neither land nor water, and taxed as both. A party makes 5 miles a day on foot, or 15 by punt. Whoever runs
          or fights off the causeway saves, or is in deep water.
        sights:
          - A punt, sunk to the thwarts
          - A steeple, knee high
          - Eel traps, opened from within
          - A causeway, good until noon
          - A hut on stilts, ladder drawn up
          - Bubbles, keeping pace with you
      - name: Abbey
        place: indoors
        about: >-
          All forty were built to one plan: church to the north, cloister in the middle, kitchen to the south. Whoever
          has been a monk, or robbed one, can find the way.
        sights:
          - A page with a hole in its margin
          - Wet ink in small footprints
          - A misericord, carved with your face
          - Bees in the organ
          - A candle, lit this minute
          - A rota, with your names on it
      - name: Crypt
        place: indoors
        about: >-
          The dead were promised quiet, and hold you to it. There is no light but yours. Any fight here is a great
          noise.
        sights:
          - A tomb with the lid put back askew
          - Skulls, sorted by opinion
          - A brass rubbed from beneath
          - A niche of just your size
          - Half an epitaph, and a chisel
          - A draught that smells of lilies
      - name: Map’s Edge
        about: >-
          Past the last abbey the mapmaker was guessing, and the country has done its best to oblige. It is always far
          from help, so roll one die for wanderers.
        sights:
          - A wind with a face, resting
          - The letters HIC SUNT, a yard high
          - A river that stops
          - A tree that bears lambs
          - A compass rose in flower
          - A surveyor’s chain, bitten through

  doings:
    title: Found
    origin: added
    rows: [at play, in procession, at odds, dragging a load, stalking other prey, asleep]

  perils:
    title: Common perils
    origin: added
    columns: {guarded_by: text, harm: text}
    rows:
      - {name: A fall, guarded_by: "high DEX, a rope or a pole", harm: 1d6 for each ten feet}
      - {name: Falling stone, guarded_by: "high STR, or a mason’s eye", harm: "1d6, and knocked flat"}
      - {name: Poison, guarded_by: "high CON, or theriac", harm: "1d6 now, and 1d6 in an hour"}
      - {name: Deep water, guarded_by: "high STR, unless in metal", harm: 1d6 a round until you save}
      - {name: Fire, guarded_by: "high DEX, or a wet cloak", harm: "1d6, and lose a turn beating it out"}
      - {name: Fear, guarded_by: "high WIS, or knowing its name", harm: flee for a round}
      - {name: A spell, guarded_by: "high INT, or knowing that spell", harm: as the spell says}
      - {name: A sentry, guarded_by: "high DEX, unless in metal", harm: "you are seen: roll its reaction"}
      - {name: A lock, guarded_by: picklocks or an iron crow, harm: "ten minutes lost, and a great noise"}
      - {name: A suspicious host, guarded_by: "high CHA, or their own tongue", harm: you sleep in the ditch}

procedures:
  distance:
    about: Surprise and opening distance; place is indoors (the default) or outdoors
    fields: {place: text}
    steps:
      dice:
        set: {party_die: 1d6, foe_die: 1d6}
    derive:
      surprise: >-
        "party" if party_die - foe_die >= values.lead else "foes" if foe_die - party_die >= values.lead else "neither"
      distance: values.distance * (party_die + foe_die if surprise == "neither" else min(party_die, foe_die))
      unit: '"yards" if lower(place) == "outdoors" else "feet"'
      _opening: >-
        "Neither side has surprise" if surprise == "neither"
        else "The " + surprise + " may ambush or evade"
    require:
      indoors_or_outdoors: lower(place) in ["", "indoors", "outdoors"]
    says: "Party {{ party_die }}, foes {{ foe_die }}. {{ _opening }}, at {{ distance }} {{ unit }}."

  surprise:
    about: The same roll as distance
    finish: distance
    says: "Party {{ party_die }}, foes {{ foe_die }}. {{ _opening }}, at {{ distance }} {{ unit }}."

  encounter:
    about: Who is met, how far off and in what mood; give a haunt or a place, and deep=true far from help
    fields: {haunt: text, deep: false}
    steps:
      haunt:
        draw: haunts
        as: _haunt
        where: row == haunt if haunt else not place or row.place == lower(place)
      foe:
        set:
          haunt: _haunt.name
          place: _haunt.place
          _met: nth(filter(tables.bestiary, it.haunt == haunt), 1d6 if deep else 2d6kl1)
          foe: _met.name
          appearing: roll(_met.appearing)
      doing: {draw: doings, as: doing}
      reaction: {draw: reactions, as: reaction}
    finish: distance
    says: >-
      {{ haunt }}: {{ foe }} × {{ appearing }}, {{ doing }}. {{ _opening }}, at {{ distance }} {{ unit }}.
      Reaction: {{ lower(reaction.name) }}.

  reaction:
    about: How strangers take to the party
    steps:
      reaction: {draw: reactions, as: reaction}
    says: "{{ reaction.name }}. {{ reaction.conduct }}"

  morale:
    about: One creature's morale check; without a morale it saves
    fields: {morale: 0}
    steps:
      dice:
        set:
          total: 2d6
          holds: total <= morale - values.short if morale else total >= values.save
      panic: {draw: reactions, as: reaction, when: not holds}
    says: 'Rolled {{ total }}: {{ "it holds" if holds else "it panics, and its new reaction is " + lower(reaction.name) }}.'

  save:
    about: A saving throw; say prepared=true, warded=true (a cleric against undead or aberrants) or death=true
    fields: {prepared: false, warded: false, death: false}
    steps:
      dice:
        set: {total: 2d6}
    derive:
      needs: >-
        values.death if death else (values.prepared if prepared else values.save) - (values.ward if warded else 0)
      saved: total >= needs
    says: 'Rolled {{ total }}, needing {{ needs }} or more: {{ "saved" if saved else "failed" }}.'

  attack:
    about: One attack with a given cmod against a given ac, and how a warrior's gambit would fare
    fields: {ac: 9, cmod: 0}
    steps:
      dice:
        set:
          first_die: 1d6
          second_die: 1d6
          hit: first_die + second_die <= ac + cmod - values.short
          damage: roll(values.damage) if hit else 0
    derive:
      gambit: >-
        "succeeds" if min(first_die, second_die) == 1 else "is reversed" if first_die + second_die == 12 else "fails"
    says: >-
      Rolled {{ first_die }} and {{ second_die }}: {{ text("a hit for ", damage) if hit else "a miss" }}.
      A gambit {{ gambit }}.

  treasure:
    about: A hoard, by the total hd of its keepers
    fields: {hd: 4}
    steps:
      worth:
        set: {gp: 2d6 * values.hoard_gp * hd}
      form: {draw: hoards, as: form}
      relic: {draw: relics, as: relic, when: 1d6 == 6}
    derive:
      xp: gp * values.xp_per_gp
    says: >-
      {{ form }}: {{ gp }} gp, and {{ xp }} xp for finding it.{{
      " Also a relic. " + relic.name + ": " + relic.use + "." if relic else "" }}
