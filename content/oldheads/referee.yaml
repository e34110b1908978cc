procedures:
  encounter:
    about: The check for an encounter, and who it would be. Takes danger (low, medium, high) and outside.
    # `threat` is another name for `danger`, which scripts may use.
    fields: {danger: text, threat: medium, outside: false}
    steps:
      danger: {draw: threats, as: _danger, where: row == (danger or threat)}
      check:
        set:
          die: _danger.die
          check: roll(die)
          met: check == 1
      who: {draw: encounters, as: _row}
      foe:
        set:
          foe: lookup(tables.bestiary, value(lower(_danger.name), _row))
          how_many: roll(foe.appearing)
      doing: {draw: doings, as: doing}
      distance: {run: distance, with: {outside: outside}, as: distance}
      surprise: {run: surprise, as: surprise}
      reaction: {run: reaction, as: reaction}
    says: >-
      {{ die }} shows {{ check }}: {{ "an encounter!" if met else "all quiet. If you want one anyway:" }}
      {{ foe }} ×{{ how_many }}, {{ doing }}, {{ distance.feet }} ft away. {{ reaction.mood }}.
      {{ surprise.result }}

  distance:
    about: How far off an encounter begins. Takes outside.
    fields: {outside: false}
    steps:
      distance:
        set:
          feet: roll(values.distance_outside if outside else values.distance_inside) * values.distance_times
    says: "{{ feet }} ft, {{ 'outside' if outside else 'inside' }}."

  surprise:
    about: Who is surprised, when it is not clear.
    steps:
      each_side:
        set:
          party_surprised: 1d6 <= values.surprise_in_6
          foes_surprised: 1d6 <= values.surprise_in_6
    derive:
      result: >-
        "Neither side has the drop on the other." if party_surprised == foes_surprised
        else "The foes have a free round." if party_surprised else "The party has a free round."
    says: "{{ result }}"

  reaction:
    about: How strangers take to the party, or to an offer.
    steps:
      mood: {draw: reactions, as: mood}
    says: "{{ mood }}. {{ mood.means }}"

  light:
    about: How long a light lasts. Takes source (candle, torch, lantern).
    fields: {source: torch}
    steps:
      kind: {draw: lights, as: _light, where: row == source}
      burn: {set: {turns: roll(_light.turns)}}
    says: "The {{ lower(source) }} lasts {{ turns }} turns, and burns low in the last."

  morale:
    about: Whether foes stand their ground. Takes will.
    fields: {will: 8}
    steps:
      check:
        set:
          check: 1d20
          stands: check < will + values.edge
    says: "{{ check }} against Will {{ will }}: they {{ 'fight on' if stands else 'flee' }}."

  treasure:
    about: What a lair holds. Takes hd, that of its greatest foe.
    fields: {hd: 1}
    steps:
      coin: {set: {silver: roll(values.hoard_dice) * values.hoard_times * hd}}
      find: {draw: treasures, as: find}
    says: "{{ silver }} silver. {{ find }}: {{ find.text }}"

values:
  hoard_dice: 2d6
  hoard_times: 10

referee:
  columns:
    Title: "{{ background }}, {{ age }}"
    Class: "{{ class }}"
    HD: "{{ hd }}"
    Hp: "{{ hp }}"
    Body: "{{ body }}"
    Will: "{{ will }}"
    Luck: "{{ luck }}"
    AV: "{{ av }}"
    DV: "{{ dv }}"
    MV: "{{ mv }}′"
    Arms: "{{ join(_weapons, ', ') }}{{ ', shield' if _shield else '' }}"
    Spells: "{{ spells or '–' }}"
    Speaks: "{{ languages or 'barely' }}"
  panels:
    pace:
      text: >-
        Together they move at **MV {{ min(party, it.mv) }}′**. Foes hit on d20 + DV under AV, and clash on AV exactly.
    reasons:
      heading: Why they came
      each: party
      text: "**{{ it.name }}.** {{ it.reason }}"
