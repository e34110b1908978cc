tables:
  # The rows of the sheet's to-hit grid.
  stances:
    columns: {shown: formula, cmod: formula, label: text}
    rows:
      - name: Melee
        shown: true
        cmod: melee
        label: >-
          {{ first(_hand_weapons).name or "Melee" }} {{ signed(melee) }},
          {{ values.damage }}{{ signed(values.two_hands) if first(_hand_weapons).hands == 2 else "" }}
      - name: Two weapons
        shown: _paired
        cmod: melee + values.two_weapons
        label: "Both weapons {{ signed(melee + values.two_weapons) }}, {{ values.damage }}"
      - name: Ranged
        shown: true
        cmod: ranged
        label: '{{ first(_missiles).name or "Ranged" }} {{ signed(ranged) }}, {{ values.damage }}'
      - name: Unaided
        shown: sweep >= 2 or retainer and melee > 0
        cmod: 0
        label: '{{ capital(join(["sweep" if sweep >= 2 else "", "retainer" if retainer else ""], ", ")) }} +0'

sheet:
  kicker: "Level {{ level }} · Estate of {{ estate }}"
  subtitle: "{{ capital(estate.member) }}, once {{ lower(calling.name) }}; wise to {{ calling.knows }}"
  blurb: "Your errand, a milestone: {{ errand }}."
  art: "{{ calling.motif }}"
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
  kicker: '{{ join(["aberrant" if kind == "aberration" else kind, tags], ", ") }}'
  blurb: "{{ lore }}"
  art: "{{ picture or kind }}"
  grand: hd >= 8
  panels:
    numbers:
      numbers:
        hd: {label: HD, value: '{{ hd }}{{ signed(bonus) if bonus else "" }}'}
        ac: {label: AC, value: "{{ ac }}"}
