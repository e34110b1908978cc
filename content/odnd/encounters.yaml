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
    columns: {place: outdoors}
    rows:
      - {name: Road}
      - {name: Greenwood}
      - {name: Fen}
      - {name: Abbey, place: indoors}
      - {name: Crypt, place: indoors}
      - {name: Map’s Edge}

  doings:
    title: Found
    origin: added
    rows: [at play, in procession, at odds, dragging a load, stalking other prey, asleep]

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
