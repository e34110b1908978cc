chapters:
  sparks:
    title: Who are you?
    origin: added
    panels:
      sparking:
        index: [d66]
        text: |
          None of this changes a number. For a **d66**, roll two dice and read them as tens and units. Roll once for your
          last job and again for why you go down.
      past_table:
        table: range(1, max(count(tables.pasts), count(tables.needs)))
        widths: [0.8, 3.2, 9]
        columns:
          d66: "{{ (it - 1) // 6 + 1 }}{{ (it - 1) % 6 + 1 }}"
          Last job: "{{ nth(tables.pasts, it).name }}"
          Why you go down: "{{ nth(tables.needs, it).name }}"
      given_names:
        heading: Given names
        text: "{{ tables.given_names }}."
      family_names:
        heading: Family names
        text: "{{ tables.family_names }}."
