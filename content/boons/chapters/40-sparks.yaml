chapters:
  sparks:
    title: Who are you?
    origin: added
    panels:
      sparking:
        index: [Names]
        text: |
          None of this changes a number. A **d66** is two throws of a die: a 3 and then a 5 is line 35. Roll once for your
          last job and again for why you go down.
      past_table:
        table: range(1, max(count(tables.pasts), count(tables.needs)))
        widths: [0.8, 3.2, 9]
        columns:
          d66: "{{ (it - 1) // 6 + 1 }}{{ (it - 1) % 6 + 1 }}"
          Last job: "{{ nth(tables.pasts, it).name }}"
          Why you go down: "{{ nth(tables.needs, it).name }}"
      crew_table:
        heading: How the crew met
        index: []
        note: roll once for the whole table
        table: tables.crews
        roll: true
        columns:
          You all: "{{ it.name }}"
      given_names:
        heading: Given names
        index: []
        text: "{{ tables.given_names }}."
      family_names:
        heading: Family names
        index: []
        text: "{{ tables.family_names }}."
