chapters:
  welcome:
    title: Before you go
    spots: [setting-out]
    panels:
      opening:
        text: |
          You have had a trade, a roof and a place by the fire, and for forty years or so you have watched other people
          go off down the road. Some of them came back with songs. This morning you put the key under the pot.

          *Oldheads* is a game of adventure for people who are frail, lucky and a long way behind schedule. One of you
          is the **referee**, who describes the world and speaks for everything in it. The rest play one oldhead each,
          and say what they do about it. You need pencils, dice from d4 to d20, some string, and chairs with backs.
      rolling:
        heading: Rolling
        index: [Saves]
        text: |
          When the outcome is in doubt, **roll a d20 {{ values.under }} a stat**: Body, Will or Luck. A *save* is the
          same roll, made to avoid something. On a d20, low is good. If you fall short, you may **spend Luck** to close
          the gap.

          *2d6* means two six-sided dice added together, and *2 in 6* means a 1 or 2 on a d6. *1′* is an inch on the
          table, and 10 feet in a fight.
      under_ruling:
        origin: ruling
        text: >-
          A check or save that equals the stat **{{ "passes" if values.edge else "fails" }}**, so a stat of 10 succeeds
          {{ percent(chance(1d20 < 10 + values.edge)) }} of the time.
      luck_ruling:
        origin: ruling
        index: [Stat damage]
        text: >-
          Spend Luck after you see the die, a point for each point of the gap. It cannot mend a natural 20. A week’s
          rest gives back 1 point of any stat, spent or lost. When Body falls, DV and slots fall with it; class, age and
          languages never change.
      luck_example:
        style: example
        text: >-
          Maud, Body 9, jumps a ditch that she remembers as narrower. She rolls 12 and needed
          {{ 8 + values.edge }} or less, so she pays {{ 12 - (8 + values.edge) }} Luck. There was a plank in the nettles.

  characters:
    title: Making an oldhead
    starts: left
    spots: [experience, company]
    panels:
      making:
        index: [HD, Hp]
        text: |
          1. For **Body**, and again for **Will**, roll {{ values.stat_words }}. For **Luck**, roll
             {{ values.luck_words }}.
          2. You have 1 **Health Die** (HD).
             {{ text("In this printing it counts in full, for ", values.hp_die) if options.first_hp == "full"
             else text("Roll it, a d", values.hp_die, ", for your") }} **Health Points** (Hp).
          3. Roll a **background**, and see which **class** that leaves you in.
          4. Take {{ values.purse_dice }} × {{ values.purse_times }} pieces of hack silver to the **shops**.
          5. Work out your DV, languages and age. Think of a name, a quirk and a reason to go (see [Lives so far](#lives)),
             and lock up.
      charm: {picture: luck, beside: right, width: 40}
      stats:
        heading: Stats
        index: [Body, Will, Luck, Age, DV]
        text: |
          **Body** is what you can still lift, and hit. Roll it to act before your foes, to make physical saves and to
          impress people. Your **Dodge Value** (DV) is Body ÷ {{ values.body_per_dv }}, rounded down, and you have as
          many **slots** for your things as Body.

          **Will** is how much of the room you take up. Roll it to keep a spell you have cast, to make mental saves and
          to outsmart people. You speak Will ÷ {{ values.will_per_language }} languages, rounded down.

          **Luck** is why you are still here. Spend it to mend a failed roll, or roll it when you hope that something
          just happens to be so. Your **age** is Luck × {{ values.years_per_luck }}.
      classes:
        heading: Classes
        index: [Weapon User, Magic User]
        text: |
          If Body leads, you are a **Weapon User**. You make as many attacks a round as you have HD, and take your HD
          off each attack roll.

          If Will leads, you are a **Magic User**. You know as many spells as you have HD (see [Spells](#spell_list)),
          and take your HD off the roll to keep one.
      class_ruling:
        origin: ruling
        text: >-
          Class goes by the higher of Body and Will, after the background’s bonus, which may take a stat past 18. On a
          tie, choose. Your background is also your title: Maud the Blacksmith. The Woodcutter’s axe and the Butcher’s
          are handaxes.
      backgrounds:
        heading: Backgrounds
        new_page: true
        table: tables.backgrounds
        roll: true
        across: 2
        columns:
          You were: "{{ it.name }}"
          You bring: "{{ it.brings }}"
      shopping:
        heading: Shops
        index: []
        text: >-
          A **light weapon** (1d4 damage) is {{ lookup(tables.weapons, "Dagger").price }} silver and a **medium** one
          (1d6) is {{ lookup(tables.weapons, "Spear").price }}; each fills a slot. A **heavy** one (1d8) is
          {{ lookup(tables.weapons, "Maul").price }}, and fills two. A **shield** is
          {{ lookup(tables.armours, "Shield").price }} and a slot, adds {{ values.shield_dv }} DV, and is the best bargain
          in the shop. Armour sets your **Armour Value** (AV; low is good) and **Move** (MV). Keep a little back for a
          light and your dinner (see [Goods](#goods)). See [Weapons](#weapons) for what each can do.
      shop_armour:
        widths: [3, 1, 1, 1, 1, 1]
        table: filter(tables.armours, it.av)
        columns:
          Worn: "{{ it.name }}"
          AV: "{{ it.av }}"
          Max DV: "{{ it.max_dv if it.slots else 'any' }}"
          MV: "{{ it.mv }}′"
          Slots: "{{ it.slots or '–' }}"
          Silver: "{{ it.price or '–' }}"
      making_example:
        style: example
        with:
          mail: lookup(tables.armours, "Medium armour")
          shield: lookup(tables.armours, "Shield")
          dodge: 9 // values.body_per_dv
          held: min(dodge, mail.max_dv)
        text: >-
          Maud rolls Body 7, Will 6 and Luck 14, so she is {{ 14 * values.years_per_luck }}. She was a Blacksmith, and
          its d4 brings her Body to 9: a Weapon User, with a hammer. Medium armour and a shield cost her
          {{ mail.price + shield.price }} silver, for AV {{ mail.av }} and MV {{ mail.mv }}′. Her Body is worth DV
          {{ dodge }}, but the armour holds that to {{ held }}{{ ", shield and all" if options.shield_dv == "within-cap"
          else text("; the shield makes it ", held + values.shield_dv) }}.
      experience:
        heading: Experience
        new_page: true
        index: [Funerals]
        text: |
          Every {{ values.xp_per_hd }} XP brings a new HD: roll 1d{{ values.hp_die }} and add it to your Hp. Should you
          ever lose an HD, roll 1d{{ values.hp_die }} and take it off.
      earning:
        widths: [11, 9]
        row:
          awards:
            table: tables.awards
            columns:
              For: "{{ it.name }}"
              XP: "{{ it.xp }}"
          funerals:
            text: >-
              Do a **funeral** properly. Spend gold on it, up to the HD that the departed had in life, and you earn up to
              that many XP. Nobody is suggesting anything.
      experience_ruling:
        origin: ruling
        text: >-
          A funeral earns 1 XP for each gold, and it goes to whoever paid. A boss’s XP replaces the battle’s. Spare XP
          carries over. There is no highest HD, but by 10 you hardly miss, and might think about retiring.
      sheet_tour:
        heading: Your sheet
        index: []
        sheet: sample
        callouts:
          title: "**Who you are.** Your background is your title, and your age follows from Luck."
          stats: "**The three stats.** Roll a d20 {{ values.under }} them. Tick off the points that you spend or lose."
          defence: >-
            **Staying alive.** Tick off Hp as you are hurt. A foe adds your DV to its d20, and needs to come in under
            your AV. MV is how far you go in a round.
          attacks: "**Your weapons,** each with its damage and its trait. Any spells come next."
          carried: "**What you carry,** a slot for each point of Body, and more in a bag."
          purse: >-
            **Odds and ends.** Fill a gear bubble to find that you packed something. Fill all
            {{ values.xp_per_hd }} XP and you gain an HD.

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
