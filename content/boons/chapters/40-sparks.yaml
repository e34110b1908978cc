chapters:
  sparks:
    title: Who are you?
    origin: added
    starts: left
    spots: [rest]
    panels:
      sparking:
        index: [Names]
        text: |
          None of this changes a number. A **d66** is two throws of a die: a 3 and then a 5 is line 35. Roll once on the
          facing page for your last job, and again for why you go down.
      given_names:
        heading: Given names
        index: []
        text: "{{ tables.given_names }}."
      family_names:
        heading: Family names
        index: []
        text: "{{ tables.family_names }}."
      crew_table:
        heading: How the crew met
        index: []
        note: roll once for the whole table
        table: tables.crews
        roll: true
        columns:
          You all: "{{ it.name }}"
      past_table:
        heading: Your story
        index: []
        new_page: true
        table: range(1, max(count(tables.pasts), count(tables.needs)))
        columns:
          d66: "{{ (it - 1) // 6 + 1 }}{{ (it - 1) % 6 + 1 }}"
          Last job: "{{ nth(tables.pasts, it).name }}"
          Why you go down: "{{ nth(tables.needs, it).name }}"
