chapters:
  welcome:
    title: Before you go
    panels:
      opening:
        text: |
          You have had a trade, a roof and a place by the fire, and for forty years or so you have watched other people
          go off down the road. Some of them came back with songs. This morning you put the key under the pot.

          *Oldheads* is a game of adventure for people who are frail, lucky and a long way behind schedule. One of you
          is the **referee**, who describes the world and speaks for everything in it. The rest play one oldhead each,
          and say what they do about it. You need pencils, dice from d4 to d20, some string, and chairs with backs.
      rolling:
        heading: Rolling the dice
        index: [Checks, Saves]
        text: |
          When the outcome is in doubt, **roll a d20 {{ values.under }} a stat**: Body, Will or Luck. A *save* is the same
          roll, made to avoid something. On a d20, low is good.

          *2d6* means two six-sided dice added together, and *2 in 6* means a 1 or 2 on a d6. The mark ′ is for
          [distances on the table](#movement).
      under_ruling:
        origin: ruling
        text: >-
          A check or save that equals the stat **{{ "passes" if values.edge else "fails" }}**, so a stat of 10 succeeds
          {{ percent(chance(1d20 < 10 + values.edge)) }} of the time.
      marks:
        heading: Rulings and additions
        text: |
          Unmarked rules are the original game’s, in our words. Overrule the rest freely.
      mark_ruling:
        origin: ruling
        text: This marks our reading of a rule that could be taken two ways.
      mark_added:
        origin: added
        text: This marks what we made up. At the head of a chapter, it covers the whole chapter.

  characters:
    title: Making an oldhead
    panels:
      making:
        index: [Health Dice (HD), Health Points (Hp)]
        text: |
          1. For **Body**, and again for **Will**, roll {{ values.stat_words }}. For **Luck**, roll
             {{ values.luck_words }}.
          2. You have 1 **Health Die** (HD). Roll it, a d{{ values.hp_die }}, for your **Health Points** (Hp).
          3. Roll a [background](#backgrounds), and see which [class](#classes) that leaves you in.
          4. Take {{ values.purse_dice }} × {{ values.purse_times }} pieces of hack silver to [the shops](#goods), find
             [a name, a quirk and a reason to go](#lives), and lock up.
      stats:
        heading: Stats
        index: [Body, Will, Luck, Age, Dodge Value (DV)]
        text: |
          **Body** is what you can still lift, and hit. Roll it to act before your foes, to make physical saves and to
          impress people. Your **Dodge Value** (DV) is Body ÷ {{ values.body_per_dv }}, rounded down.

          **Will** is how much of the room you take up. Roll it to keep a spell you have cast, to make mental saves and to
          outsmart people. You speak Will ÷ {{ values.will_per_language }} [languages](#tongues), rounded down.

          **Luck** is why you are still here. Spend it to close the gap between a failed roll and a success, or roll it
          when you hope that something just happens to be so. Your **age** is Luck × {{ values.years_per_luck }}.
      stat_charts:
        row:
          body_chart:
            heading: Body or Will
            index: []
            note: "average {{ round(mean(values.stat_dice), 1) }}"
            chart: odds(values.stat_dice)
            bar: it.chance
            label: "{{ it.value }}"
            solid: it.value == round(mean(values.stat_dice))
          luck_chart:
            heading: Luck
            note: "average {{ round(mean(values.luck_dice), 1) }}, or age {{ round(mean(values.luck_dice) * values.years_per_luck) }}"
            chart: odds(values.luck_dice)
            bar: it.chance
            label: "{{ it.value }}"
            solid: it.value == round(mean(values.luck_dice))
      luck_ruling:
        origin: ruling
        index: [Stat damage]
        text: >-
          Spend Luck after you see the die, a point for each point of the gap. It cannot mend a natural 20. A week’s rest
          gives back 1 point of any stat, spent or lost. When Body falls, DV and slots fall with it; class, age and
          languages never change.
      luck_example:
        style: example
        text: >-
          Maud, Body 9, jumps a ditch that she remembers as narrower. She rolls 12 and needed
          {{ 8 + values.edge }} or less, so she pays {{ 12 - (8 + values.edge) }} Luck. There was a plank in the nettles.
      backgrounds:
        heading: Backgrounds
        table: tables.backgrounds
        roll: true
        across: 2
        widths: [2, 3]
        columns:
          You were: "{{ it.name }}"
          You bring: "{{ it.brings }}"
      classes:
        heading: Classes
        index: [Weapon User, Magic User]
        text: |
          If Body leads, you are a **Weapon User**. You make as many attacks a round as you have HD, and take your HD off
          each attack roll.

          If Will leads, you are a **Magic User**. You know as many [spells](#magic) as you have HD, and take your HD off
          the roll to keep one.
      class_ruling:
        origin: ruling
        text: >-
          Class goes by the higher of Body and Will, after the background’s bonus, which may take a stat past 18.
          On a tie, choose. Your background is also your title: Maud the Blacksmith. The Woodcutter’s axe and the Butcher’s are handaxes.
      making_example:
        style: example
        sample: character
        text: >-
          The dice give Body {{ body }}, Will {{ will }} and Luck {{ luck }} to {{ name }} the {{ background }}: a
          {{ class }}, aged {{ age }}, with {{ hp }} Hp and {{ plural(count(languages), "language", "languages") }}.
          A morning at the shops leaves {{ silver }} silver, AV {{ av }}, DV {{ dv }} and MV {{ mv }}′.
      experience:
        heading: Experience
        index: [XP, Funerals, Downtime]
        text: |
          Every {{ values.xp_per_hd }} XP brings a new HD: roll 1d{{ values.hp_die }} and add it to your Hp. Should you
          ever lose an HD, roll 1d{{ values.hp_die }} and take it off.
      awards:
        table: tables.awards
        widths: [4, 1]
        columns:
          For: "{{ it.name }}"
          XP: "{{ it.xp }}"
      funerals:
        text: >-
          Do a funeral properly. Spend gold on it, up to the HD that the departed had in life, and you earn up to that
          many XP.
      experience_ruling:
        origin: ruling
        text: >-
          A funeral earns 1 XP for each gold, and it goes to whoever paid. A boss’s XP replaces the battle’s. Spare XP
          carries over. There is no highest HD, but by 10 you hardly miss, and might think about retiring.

tables:
  awards:
    title: Experience
    columns: {xp: text}
    rows:
      - {name: A month of downtime, xp: "1"}
      - {name: A funeral, xp: 1+}
      - {name: A battle, xp: 1–3}
      - {name: A battle with a boss, xp: "4"}
      - {name: "A quest, oath or promise seen through", xp: "5"}
