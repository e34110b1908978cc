card:
  kicker: "{{ 'Boss · ' if boss else '' }}{{ kind }} · {{ hd }} HD · appearing {{ appearing }} · threat {{ threat }}"
  art: "{{ picture or kind }}"
  grand: boss
  panels:
    stats:
      numbers:
        body: {label: Body, value: "{{ body }}"}
        will: {label: Will, value: "{{ will }}"}
        av: {label: AV, value: "{{ av }}"}
        dv: {label: DV, value: "{{ dv }}"}
        mv: {label: MV, value: "{{ mv }}′"}
    health:
      with: {box: "max(1, ceil(hp / 60))"}
      numbers:
        hp:
          label: Hp
          value: "{{ hp }}"
          boxes: ceil(hp / box)
          band: 1 if box > 1 else hps or usual(appearing)
          note: >-
            {{ text("each box is ", box, " Hp", text(", the last ", hp % box) if hp % box else "")
            if box > 1 else "" }}
    attack:
      when: attack or damage
      text: "**{{ attack or 'Attack' }}** {{ damage }}{{ ' damage' if damage else '' }}{{ ', ' if on_hit else '' }}{{ on_hit }}"
    flurry:
      when: flurry
      with:
        blows: map(flurry, join(["" if lower(it.name) == "attack" else capital(it.name), it.damage, "(" + it.note + ")" if it.note else ""], " "))
      text: >-
        **{{ "One roll for all." if count(flurry) > 1 else "Attack." }}**
        {{ join(map(group(blows), text(count(it), " × ", first(it)) if count(it) > 1 else first(it)), "; ") }}
    special:
      when: special
      text: "**Special.** {{ special }}"
    traits:
      each: traits
      text: "**{{ it.name }}.** {{ it.text }}"
    move:
      when: move and move != text(mv)
      text: "**Movement:** {{ move }}"
    wants:
      when: wants
      text: "*{{ wants }}*"
    threat:
      when: number  # a card has one, and the zine's stat blocks do not
      style: small
      text: "Threat {{ threat }}: for even odds, bring {{ plural(threat, 'new oldhead', 'new oldheads') }}."
