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
      text: >-
        {{ special }}{{ " (Each d6 of damage is 1 hit.)" if mentions(special, ["1d", "2d", "3d", "4d", "5d", "6d", "8d"])
        and not mentions(special, ["hits", "gold"]) else "" }}
    which_save:  # for another book's words, which ask for a save and name none of ours
      when: >-
        options.saves == "four" and mentions(special + text(map(attacks, it.note)), ["save"])
        and not mentions(special + text(map(attacks, it.note)), ["force", "stealth", "find", "will", "death save"])
        and not _poisons
      text: "**Delvers save** on Force against a grip or paralysis, Stealth against breath, and else Will."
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
