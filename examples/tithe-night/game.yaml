format: 1
title: Tithe Night
tagline: The Abbey took the harvest. Take it back.
credit: An example game, written for rulepress.
licence: MIT licence.
blurb: |
  One night, one abbey, and a handful of neighbours who have never stolen so much as an apple.

  For a referee and three to five players, with six-sided dice, in two hours.
language: en-GB
levels: 1
look: {style: manuscript, colour: "#24466b"}

values:
  grit: 4          # boxes that each villager can spend
  bells: 8         # until dawn
  sacks: 6         # that the village needs

chapters:
  night:
    file: rules/night.md
    panels:
      odds:
        table: range(1, 5)
        columns:
          Dice: "{{ it }}"
          Clean: "{{ percent(chance((it)d6kh1 == 6)) }}"
          At a price: "{{ percent(chance((it)d6kh1 in [4, 5])) }}"
          Seen: "{{ percent(chance((it)d6kh1 <= 3)) }}"
      bells:
        heading: The night
        level: 2
        tracker: values.bells
        events: {3: The monks rise to sing., 6: The dogs are let out., 8: Dawn.}
  villagers:
    file: rules/villagers.md
    new_page: false
    spots: [company]
    panels:
      books:
        each: tables.playbooks
        panels:
          book:
            heading: "The {{ it.name }}"
            note: "Hush {{ it.hush }} · Nerve {{ it.nerve }} · Patter {{ it.patter }}"
            keep: true
            panels:
              badge: {picture: "{{ it.motif }}", beside: right, width: 15}
              moves:
                each: filter(tables.moves, it.playbook == outer.name)
                text: "**{{ it.name }}.** {{ it.does }}"
  abbey: {file: rules/abbey.md, spots: [treasure]}

quick_rules:
  rolling: {use: rolling}
  odds: {use: odds}
  bells: {use: bells}
  trouble: {use: trouble}
