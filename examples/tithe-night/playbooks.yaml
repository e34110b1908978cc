tables:
  playbooks:
    columns: {hush: 1, nerve: 1, patter: 1, motif: text, hat: text, tool: text}
    rows:
      - {name: Poacher, hush: 3, nerve: 2, motif: bow, hat: hood, tool: A coil of snare wire}
      - {name: Smith, nerve: 3, hush: 2, motif: anvil, hat: coif, tool: A crowbar wrapped in felt}
      - {name: Mummer, patter: 3, nerve: 2, motif: mask, hat: feathered-cap, tool: A bishop’s costume}
      - {name: Herbalist, patter: 3, hush: 2, motif: leaf, hat: pilgrim-hat, tool: Poppy syrup}
      - {name: Novice, hush: 3, patter: 2, motif: candle, hat: cowl, tool: The key to some door or other}

  moves:
    columns: {playbook: text, motif: text, does: text}
    rows:
      - {playbook: Poacher, name: Good dog, motif: wolf, does: "No animal gives you away, unless you hurt it."}
      - {playbook: Poacher, name: Been here before, motif: footprints, does: Spend 1 Grit to name a way in that nobody watches.}
      - {playbook: Poacher, name: Dead still, motif: owl, does: "When you are seen alone, roll Hush again with one die."}
      - {playbook: Smith, name: I made that lock, motif: lock, does: Spend 1 Grit to open any lock without a roll.}
      - {playbook: Smith, name: Broad back, motif: sack, does: "You carry two sacks, and lose no die for either."}
      - {playbook: Smith, name: Get behind me, motif: shield, does: "When a friend must pay a price, you may pay it instead."}
      - {playbook: Mummer, name: Any voice, motif: speech, does: Add a die to Patter when they cannot see your face.}
      - {playbook: Mummer, name: A scene, motif: trumpet, does: Ring a bell to draw everyone in earshot to where you are.}
      - {playbook: Mummer, name: We rehearsed this, motif: scroll, does: "When you help, add two dice."}
      - {playbook: Herbalist, name: Nightcap, motif: sleep, does: Whoever drinks with you sleeps for two bells.}
      - {playbook: Herbalist, name: I know your trouble, motif: ear, does: Ask what any monk is ashamed of. The referee must say.}
      - {playbook: Herbalist, name: Bitter root, motif: flask, does: "Once a night, give everyone with you 1 Grit back."}
      - {playbook: Novice, name: The Rule, motif: book, does: Ask where any monk ought to be at this hour.}
      - {playbook: Novice, name: Muffled clapper, motif: bell, does: "Once a night, a bell that should ring does not."}
      - {playbook: Novice, name: Only me, motif: hood, does: The first time that you are seen counts as a price.}

  names:
    rows: [Avis, Bevis, Col, Dye, Emmot, Fulk, Gib, Hawise, Ibb, Jory, Kit, Lovel, Mab, Noll, Osyth, Perrin, Sib, Tam, Ulf, Wat]

procedures:
  character:
    about: A villager, with a playbook and two of its moves.
    steps:
      name: {draw: names, as: _name}
      named: {write: {name: "{{ _name }}"}}
      age: {set: {age: 14 + 2d20}}
      playbook: {draw: playbooks, as: playbook}
      pools: {set: {hush: playbook.hush, nerve: playbook.nerve, patter: playbook.patter}}
      knack:
        steps:
          which: {set: {_which: 'nth(["hush", "nerve", "patter"], d3)'}}
          raise: {add: {value(_which): 1}}
      moves: {draw: moves, into: moves, count: 2, where: row.playbook == playbook.name}
      grudge: {draw: grudges, as: grudge}        # these two tables are in rules/villagers.md
      keepsake: {draw: pockets, as: pocket}
    require:
      seven_dice: hush + nerve + patter == 7

party:
  wishes: [playbook]
  unique: [name]
  spread: [playbook, grudge]
  steps:
    lantern:
      to: first(sort(party, it.age))
      set: {has_lantern: true}
