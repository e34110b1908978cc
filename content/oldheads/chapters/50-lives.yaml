chapters:
  lives:
    title: Lives so far
    origin: added
    spots: [wounds]
    panels:
      reasons:
        heading: Reasons
        index: []
        note: for setting out; d66 is two d6, read as tens and units
        table: tables.reasons
        roll: true
        across: 2
        columns:
          Reason: "{{ it.name }}"
      quirks:
        heading: Quirks
        index: []
        table: tables.quirks
        roll: true
        across: 2
        columns:
          Quirk: "{{ it.name }}"
      names:
        heading: Names
        style: small
        text: |
          **Given.** {{ tables.given_names }}.

          **Family.** {{ tables.family_names }}.
      scholar: {picture: referee, beside: right, width: 28, new_page: true}
      tongues:
        heading: Languages
        note: Common first; with none, a few words of it
        table: tables.languages
        roll: true
        columns:
          Tongue: "{{ it.name }}"
          Spoken by: "{{ it.spoken }}"
      gods:
        heading: Gods
        table: tables.gods
        roll: true
        columns:
          God: "{{ capital(it.name) }}"
          Sign: "{{ it.sign }}"
          Looks after: "{{ it.minds }}"
      veterans:
        heading: Veterans
        text: >-
          For each HD after the first, roll its Hp and add {{ values.savings_dice }} gold to your purse before you shop.
          At {{ join(values.keepsake_hds, " HD, ", " HD and again at ") }} HD, roll a **keepsake**. It fills no slot.
      keepsakes:
        table: tables.keepsakes
        roll: true
        across: 2
        columns:
          Keepsake: "**{{ it.name }}.** {{ it.use }}"
      blank_sheet:
        sheet: blank

  credits:
    title: Options and credits
    spots: [ending]
    panels:
      options:
        heading: Options
        index: []
        text: |
          Two rules can fairly be read either way. Settle them before you start.

          **Rolling under.** In this printing, a check or save that equals the stat
          {{ "passes" if values.edge else "fails" }}. The other reading makes every such roll 5 points in 100
          {{ "harder" if values.edge else "easier" }}. An attack that equals AV is a clash in both.

          **Shields.** In this printing, a shield’s DV
          {{ "is held to" if options.shield_dv == "within-cap" else "goes on top of" }} the armour’s Max DV. The other
          reading is {{ "kinder" if options.shield_dv == "within-cap" else "harsher" }} to anyone in mail.
      kinder_start:
        origin: added
        text: >-
          **A kinder start.** By the original rule you roll your first HD, and one oldhead in {{ values.hp_die }} sets
          out with 1 Hp. For a convention, or anyone who has come a long way to play, count it in full:
          {{ values.hp_die }} Hp. This printing {{ "does so" if options.first_hp == "full" else "rolls it" }}.
      thanks:
        heading: Credits
        index: []
        text: |
          The game, its rules and numbers, and the three beastfolk come from *Oldheads*, whose author we have not been able
          to name. It points to Jared Sinclair’s *The Vanilla Game* for spells, and has an adventure of its own, *Passing the
          Torch*. We have seen neither, and nothing here is taken from them.

          The sentences are ours, as is everything marked as a ruling or an addition, which you may overrule freely. None of that has been playtested.
          We found no licence for the original, so ask its author before you sell this.

          Set by rulepress. Mind how you go.
