chapters:
  lives:
    title: Lives so far
    origin: added
    panels:
      reasons:
        heading: Reasons to set out
        note: d66 is two d6, read as tens and units
        table: tables.reasons
        roll: true
        across: 2
        columns:
          Reason: "{{ it.name }}"
      quirks:
        heading: Quirks
        table: tables.quirks
        roll: true
        across: 2
        columns:
          Quirk: "{{ it.name }}"
      names:
        heading: Names
        text: |
          **Given.** {{ tables.given_names }}.

          **Family.** {{ tables.family_names }}.
      tongues:
        heading: Languages
        note: Common comes first; with none, you have a few words of it
        table: tables.languages
        roll: true
        widths: [2, 7]
        columns:
          Tongue: "{{ it.name }}"
          Spoken by: "{{ it.spoken }}"
      gods:
        heading: Gods
        table: tables.gods
        roll: true
        widths: [2, 2, 5]
        columns:
          God: "{{ capital(it.name) }}"
          Sign: "{{ it.sign }}"
          Looks after: "{{ it.minds }}"
      news:
        heading: News from home
        note: roll after each month away
        table: tables.news
        roll: true
        columns:
          While you were out: "{{ it.name }}"
      blank_sheet:
        origin: source
        sheet: blank

  credits:
    title: Options and credits
    panels:
      options:
        heading: Options
        text: |
          Two rules can fairly be read either way. Settle them before you start.

          **Rolling under.** In this printing, a check or save that equals the stat
          {{ "passes" if values.edge else "fails" }}. The other reading makes every such roll 5 points in 100
          {{ "harder" if values.edge else "easier" }}. An attack that equals AV is a clash in both. (The option is
          *roll_under*, set here to *{{ options.roll_under }}*.)

          **Shields.** In this printing, a shield’s DV
          {{ "is held to" if options.shield_dv == "within-cap" else "goes on top of" }} the armour’s Max DV. The other
          reading is {{ "kinder" if options.shield_dv == "within-cap" else "harsher" }} to anyone in mail. (The option is
          *shield_dv*, set here to *{{ options.shield_dv }}*.)
      thanks:
        heading: Credits
        text: |
          The game, its rules and numbers, and the three beastfolk come from *Oldheads*, whose author we have not been able
          to name. It points to Jared Sinclair’s *The Vanilla Game* for spells, and has an adventure of its own, *Passing the
          Torch*. We have seen neither, and nothing here is taken from them.

          The sentences are ours, as is everything marked as a ruling or an addition. None of that has been playtested. The
          odds are calculated from the rules as printed.

          Set by rulepress in Spectral and Alegreya Sans. Mind how you go.
