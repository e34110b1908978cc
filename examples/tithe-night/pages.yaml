sheet:
  kicker: Tithe Night
  subtitle: "The {{ playbook }}, aged {{ age }}"
  blurb: "{{ grudge }}"
  art: '{{ "sack" if blank else playbook.motif }}'
  portrait: "{{ playbook.hat }} {{ 'young' if age < 25 else 'old' if age > 45 else 'adult' }}"
  panels:
    pools:
      area: left
      style: big
      numbers:
        hush: {label: Hush, value: "{{ hush }}", note: dice to go unnoticed}
        nerve: {label: Nerve, value: "{{ nerve }}", note: dice to climb or force}
        patter: {label: Patter, value: "{{ patter }}", note: dice to be believed}
        grit: {label: Grit, bubbles: values.grit, note: "spend 1 for a die"}
    moves:
      heading: Your moves
      each: moves
      text: "**{{ it.name }}.** {{ it.does }}"
      lines: 4
    carried:
      heading: You carry
      slots: "[] if blank else [playbook.tool, pocket.name] + (['The only lantern, as the youngest'] if has_lantern else [])"
      lines: 6
      across: 2
    rolling: {use: rolling}
    bonds:
      heading: Ask the table
      text: Who here do you owe? Who saw what you did at the fair? Who must get home, if only one can?

referee:
  columns:
    Playbook: "{{ playbook }}"
    Hush: "{{ hush }}"
    Nerve: "{{ nerve }}"
    Patter: "{{ patter }}"
    Moves: "{{ moves }}"
  panels:
    bells: {use: bells}

cards:
  moves:
    each: tables.moves
    own: moves
    back: Move
    motif: key
    kicker: "The {{ it.playbook }}"
    panels:
      does: {text: "{{ it.does }}"}
  monks:
    each: tables.who_is_awake
    back: Who is awake?
    motif: candle
    portrait: "man tonsure habit"
    panels:
      wants: {text: "**Wants** {{ it.wants }}."}
      fears: {text: "**Fears** {{ it.fears }}."}
