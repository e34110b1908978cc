card:
  kicker: "{{ kind }} · HD {{ hd }} · threat {{ threat }}"
  blurb: "{{ wants }}"
  art: "{{ picture }}"
  grand: threat >= 8
  panels:
    numbers:
      numbers:
        ac: {label: AC, value: "{{ ac }}"}
        dice: {label: Attacks, value: "{{ count(attacks) }}"}
        save: {label: Saves, value: "{{ save }} in 6"}
        morale: {label: Morale, value: "{{ morale }}"}
    track:
      numbers:
        hits: {label: Hits, value: "{{ hits }}", boxes: hits, band: usual(appearing)}
    attacks:
      each: _like_attacks
      text: >-
        **{{ text(count(it), " × ") if count(it) > 1 else "" }}{{ capital(first(it).name or "attack") }}:**
        {{ join([plural(first(it).hits, "hit", "hits") + (" each" if count(it) > 1 else "") if first(it).hits else
        "" if "no damage" in lower(first(it).note) else "no damage",
        first(it).note], ", ") }}.
    special:
      when: special
      text: "{{ special }}"
    old_terms:
      when: _old_terms
      text: '*{{ join(map(take(_old_terms, 2), it.means), " ") }}*'
    poison:
      when: _poisons
      text: "**Poison:** {{ values.sting_save }} or lose {{ values.poison_hits }} more hits."
    turning:
      when: kind == "undead"
      text: >-
        **Turning:** {{ text("shrugs it off ", save, " in 6") if options.turning == "save" else
        signed(-save) + " to the roll" }}.
    habits:
      text: "**Move** {{ move }} · **Appearing** {{ appearing }}"
    threat_note:
      text: "*Threat: new delvers needed for even odds.*"
