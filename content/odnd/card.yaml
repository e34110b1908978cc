card:
  kicker: '{{ join([kind, tags], " · ") }}'
  subtitle: >-
    {{ join(["Appearing " + appearing if appearing else "", "Move " + move if move else "", text(xp, " xp")], " · ") }}
  blurb: "{{ lore }}"
  art: "{{ picture or kind }}"
  grand: hd >= 8
  panels:
    numbers:
      numbers:
        hd: {label: HD, value: '{{ hd }}{{ signed(bonus) if bonus else "" }}', width: 1.15}
        ac: {label: AC, value: "{{ ac }}", width: 0.7}
        cmod: {label: C-mod, value: "{{ signed(cmod) }}", width: 1.05}
        morale: {label: Morale, value: '{{ morale or text(values.save, "+") }}', width: 1.2}
        threat: {label: Threat, value: "{{ threat }}", width: 1.15}
    hp:
      numbers:
        hp: {when: hp <= 15, label: HP, value: "{{ hp }}", boxes: hp, band: hps or usual(appearing)}
        many_hp: {when: hp > 15, label: HP, value: "{{ hp }}", boxes: hp if hp <= 80 else 0, band: hps or usual(appearing)}
    to_hit:
      grid: "[cmod]"
      over: values.acs
      corner: vs AC
      side: Hits ≤
      top: "{{ it }}"
      cell: '{{ "any" if it + row - values.short >= 12 else "–" if it + row - values.short < 2 else it + row - values.short }}'
    blows:
      text: >-
        **{{ capital(join(map(blows, join([text(it.times, " ×") if it.times > 1 else "", it.name, it.damage,
        "(" + it.note + ")" if it.note else ""], " ")), ", ")) or "No attack" }}.** {{ special }}{{
        "" if morale else text(" Its morale holds on ", values.save, " or more.") }}{{
        "" if ac in values.acs else join([" To hit it, roll", values.under, ac, "+ c-mod."], " ") }}
    threat:
      when: number  # a card has one, and the zine's stat blocks do not
      style: small
      text: >-
        Threat {{ threat }}: {{ "two are" if threat < 1 else "one is" }} a match for
        {{ plural(ceil(threat), "new character", "new characters") }}.
