sheet:
  kicker: Boons and Hits · Level {{ level }} {{ lookup(tables.ranks, level).name }}
  subtitle: '{{ "People and last job" if blank else people.name + ", former " + lower(past.name) }}'
  blurb: '{{ "" if blank else need.name }}'
  art: '{{ "dice" if blank else past.motif }}'
  panels:
    scores:
      numbers:
        str: {label: STR, value: "{{ str }}"}
        int: {label: INT, value: "{{ int }}"}
        wis: {label: WIS, value: "{{ wis }}"}
        dex: {label: DEX, value: "{{ dex }}"}
        con: {label: CON, value: "{{ con }}"}
        cha: {label: CHA, value: "{{ cha }}"}

card:
  kicker: "{{ kind }}"
  art: "{{ picture }}"
  panels:
    numbers:
      numbers:
        ac: {label: AC, value: "{{ ac }}"}
