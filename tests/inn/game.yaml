# A game small enough that a test can work out what it must give.
format: 1
title: Inn
levels: 4
options:
  armour: {choices: [light, heavy]}
tables:
  classes:
    columns: {casts: false}
    rows:
      - {name: Guard, when: might >= wits}
      - {name: Witch, when: wits >= might, casts: true}
  trades:
    columns: {knows: text}
    rows:
      - {name: Smith, knows: iron, steps: {strong: {add: {might: 1d4}}}}
      - {name: Cook, knows: soup}
      - {name: Groom, knows: horses}
      - {name: Potboy, knows: gossip}
      - {name: Brewer, knows: barley}
      - {name: Fiddler, knows: reels}
  given: {rows: [Ada, Bram, Cora, Dov, Edda, Finn, Gwen, Hob, Ines, Jory]}
  family: {rows: [Ash, Birch, Cress, Dock, Elm, Fern, Gorse, Holly, Ivy, Juniper]}
  gear:
    items: true
    columns: {weight: 0, use: text}
    rows:
      - {name: Ladle, weight: 1, use: stirs}
      - {name: Anvil, weight: 9, use: stays put}
      - {name: Rope, weight: 2, use: ties}
  bestiary:
    columns: {hd: 1, guard: 10, kind: beast}
    rows:
      - {name: Rat, hd: 1}
      - {name: Miller’s Dog, hd: 2}
      - {name: Bandit, hd: 3, kind: folk}
      - {name: Bear, hd: 5}
      - {name: Troll, hd: 8}
      - {name: Hen, hd: 1, kind: livestock}
  shapes:
    columns: {hd: 1}
    rows: [{name: Toad, hd: 1}, {name: Owl, hd: 2}, {name: Boar, hd: 4}]
  moods: {rows: [Sly, Glum, Loud, Damp]}
procedures:
  character:
    steps:
      scores: {set: {might: 3d6, wits: 3d6}}
      health: {set: {hp: (level)d6}}
      trade: {draw: trades, as: trade}
      class: {draw: classes, as: class}
      name:
        steps:
          given: {draw: given, as: _given}
          family: {draw: family, as: _family}
          whole: {write: {name: "{{ _given }} {{ _family }}"}}
      ladle: {give: Ladle}
    derive:
      load: sum(items, it.weight * it.count)
      guard: might // 3 + (10 if options.armour == "heavy" else 0)
      laden: load > might
    require:
      alive: hp >= 1
  stat_block:
    fields: {name: text, hd: 1, hp: 0, guard: 10, kind: beast, special: text}
    steps:
      health: {when: hp < 1, set: {hp: hd * 4}}
    derive:
      threat: hd
  foe:
    finish: stat_block
    steps:
      shape: {draw: shapes, as: shape}
      mood: {draw: moods, as: mood}
      size: {set: {hd: shape.hd}}
      name: {write: {name: "{{ mood }} {{ shape }}"}}
  convert:
    finish: stat_block
    steps:
      copy: {set: {name: old.name, hd: old.hd, guard: 19 - old.ac, special: old.special}}
party:
  wishes: [class, trade]
  unique: [name]
  spread: [trade]
  prefer:
    caster: count(party, it.class.casts) >= 1
    fighter: count(party, not it.class.casts) >= 1
foes:
  needs: [hd, guard]
  suits: threat <= level * 2
  named_only: kind == "livestock"
  spread: [shape]
sheet:
  subtitle: "{{ trade }} who knows {{ trade.knows }}"
  panels:
    numbers:
      text: "Might {{ might }}. Hp {{ hp }}. Guard {{ guard }}. Carries {{ items }}."
referee:
  columns:
    Hp: "{{ hp }}"
card:
  panels:
    numbers:
      text: "HD {{ hd }}. Hp {{ hp }}. Guard {{ guard }}. {{ special }}"
