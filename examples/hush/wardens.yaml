tables:
  playbooks:
    columns: {best: text, motif: text, about: text}
    rows:
      - {name: Shepherd, best: tread, motif: sheep, about: You know every fold of her by foot.}
      - {name: Nurse, best: tongue, motif: moon, about: You have sung half the village to sleep.}
      - {name: Felter, best: wit, motif: spool, about: You make slippers for carts and cattle.}
      - {name: Dreamer, best: wit, motif: owl, about: Some nights you get her dreams by mistake.}
  tricks:
    columns: {playbook: text, effect: text}
    rows:
      - {name: Sheep track, playbook: Shepherd, effect: "Once a trouble, arrive anywhere on her without a roll."}
      - {name: Good dog, playbook: Shepherd, effect: "Once a trouble, your dog helps and takes any condition."}
      - {name: Lullaby, playbook: Nurse, effect: "When you roll a 6 with Tongue, clear a box of the clock."}
      - {name: There now, playbook: Nurse, effect: "Once a trouble, clear a friend’s condition."}
      - {name: Padding, playbook: Felter, effect: Matching 1s and 2s make no noise for you.}
      - {name: Spare slippers, playbook: Felter, effect: "When you help, your friend may roll one die again."}
      - {name: Forewarned, playbook: Dreamer, effect: "Once a trouble, ask the referee what will go wrong next."}
      - {name: Sleepwalker, playbook: Dreamer, effect: "While Drowsy, you make no noise with Tread."}
  keepsakes:
    items: true
    columns: {motif: text, effect: text}
    rows:
      - {name: Thick quilt, motif: blanket, effect: Throw it over a noise. Do not tick the clock.}
      - {name: Strong tea, motif: kettle, effect: Everyone who is with you clears Drowsy.}
      - {name: Honey, motif: jar, effect: Everyone who is with you clears Cross.}
      - {name: Mint leaves, motif: leaf, effect: Everyone who is with you clears Sneezy.}
      - {name: Seven socks, motif: boot, effect: A Tread roll makes no noise.}
      - {name: Parish notice, motif: scroll, effect: One villager does as it says.}
      - {name: Toffee, motif: tooth, effect: One mouth or beak is stuck shut for this trouble.}
      - {name: Ear trumpet, motif: trumpet, effect: Hear what is said anywhere on the hill.}
      - {name: Spare key, motif: key, effect: "It fits this door, as it happens."}
  names:
    rows: [Alder, Bly, Corrie, Dell, Emlyn, Fen, Hollis, Ivo, Kit, Linnet, Merry, Perrin]
  homes:
    rows: [Elbow End, High Knee, Nape, Little Thumb, Ribside, Nether Heel]
  debts:
    rows: [an apology, a ladder, a dance, half a pig, the truth, a winter’s firewood]

procedures:
  character:
    steps:
      playbook: {draw: playbooks, as: playbook}
      pools: {set: {tread: 2, tongue: 2, wit: 2, age: 10 + 1d60}}
      best: {add: {value(playbook.best): 1}}
      trick: {draw: tricks, as: trick, where: row.playbook == playbook.name}
      keepsakes: {draw: keepsakes, into: items, count: 2}
      name: {draw: names, as: name}
      home: {draw: homes, as: home}
      debt: {draw: debts, as: debt}

party:
  unique: [name]
  spread: [playbook, debt, items]
  steps:
    feather: {to: "first(sort(party, it.age))", set: {feather: true}}
    bond: {when: count(party) > 1, draw: (party), as: friend, where: row.number != number}

sheet:
  kicker: "The {{ playbook }}"
  subtitle: "Aged {{ age }}, of {{ home }}"
  blurb: "{{ playbook.about }}"
  art: "{{ playbook.motif }}"
  portrait: "{{ 'young' if age < 30 else 'adult' if age < 55 else 'old' }}"
  panels:
    pools:
      area: left
      numbers:
        tread: {label: Tread, value: "{{ tread }}", note: "creep, climb, carry"}
        tongue: {label: Tongue, value: "{{ tongue }}", note: "soothe, scold, fib"}
        wit: {label: Wit, value: "{{ wit }}", note: "spot, mend, recall"}
    conditions:
      heading: Conditions
      numbers:
        sneezy: {label: Sneezy, boxes: 1, note: one die less for Tread}
        cross: {label: Cross, boxes: 1, note: one die less for Tongue}
        drowsy: {label: Drowsy, boxes: 1, note: one die less for Wit}
    trick: {heading: Trick, text: "**{{ trick }}.** {{ trick.effect }}", lines: 2}
    keepsakes:
      heading: Keepsakes
      note: once a night each
      table: items
      lines: 2
      widths: [1, 3]
      columns: {Keepsake: "{{ it.name }}", Use: "{{ it.effect }}"}
    debt: {heading: Debt, each: "[debt]", text: "You owe {{ friend or 'a neighbour' }} {{ it }}. Say why.", lines: 1}
    feather:
      when: not blank and feather
      heading: The Feather
      style: box
      text: The youngest carries it. Once a night, stroke her ear to clear two boxes of the clock.
    results: {use: results}
    noise: {use: noise}

referee:
  columns: {Playbook: "{{ playbook }}", Trick: "{{ trick }}", Keepsakes: "{{ items }}", Owes: "{{ friend or 'a neighbour' }} {{ debt }}"}
  panels:
    troubles: {use: troubles}
    clock: {use: clock}
