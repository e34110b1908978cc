chapters:
  battle:
    title: Battle
    starts: left
    spots: [fight]
    panels:
      round_chart:
        flow:
          quick: {label: The quick, text: Those who passed their Body roll., picture: boot}
          foes: {label: The foes, text: One move and one attack or action each., picture: goblin}
          slow: {label: The rest, text: "Those who failed, and are just coming.", picture: stool}
        again: "Go round again until one side falls, gives in or runs."
      rounds:
        index: [Initiative, Helping]
        text: |
          **Initiative** is a roll {{ values.under }} your Body. Each round is good for one **action**, such as a blow, a
          potion or a heave on a lever, and for as many inches as your MV. Spend the action to **help** a friend, and
          they roll twice and keep the die they like.

          To **run away**, roll {{ values.under }} your MV. Foes who lose their leader, or half their number, must roll
          {{ values.under }} their Will or do the running themselves.
      attacks:
        heading: Attacks
        index: [AV, Clashes]
        text: |
          Roll **d20 + the target’s DV**, which is {{ values.cover_dv }} higher against missiles if it has cover. A Weapon
          User takes off their HD, and attacks once for each HD.

          - **Under their AV** is a hit. Roll your weapon’s damage.
          - **Exactly their AV** is a **clash**. Each of you deals damage to the other.
          - **A 1** on the die cannot miss, and deals double.
          - **A 20** on the die goes wrong: you **fumble**.
      attack_ruling:
        origin: ruling
        text: >-
          Roll initiative once a battle; foes never roll it. On a 1, roll the damage twice and add. A 1 or a 20 is never
          a clash. Shields work in a clash, and at range a clash is simply a hit. Two doublings make triple damage, and
          three quadruple.
      attack_example:
        style: example
        with:
          foe: lookup(tables.bestiary, "Beastman")
        text: >-
          Maud, a Weapon User of 1 HD, swings at a beastman (AV {{ foe.av }}, DV {{ foe.dv }}). She rolls
          {{ foe.av - foe.dv + 1 }} and takes off 1, which makes {{ foe.av }}: a clash, so both blows land. Its axe deals
          5; her shield blocks 2, and breaks. For 1 Luck she could have had a plain hit.
      shields:
        heading: Shields
        new_page: true
        text: >-
          A shield goes with a light or medium weapon. It adds {{ values.shield_dv }} to your DV and blocks
          {{ values.shield_block }} of every hit, but breaks on damage of more than twice the block.
      shield_ruling:
        origin: ruling
        text: >-
          {{ "A shield’s DV is held to the armour’s Max DV, so in heavy armour it only blocks."
          if options.shield_dv == "within-cap"
          else "A shield’s DV is added after Max DV, so it counts even in heavy armour." }}
          Cover and speed potions are added last. A breaking shield still blocks that blow, down to 0.
      grappling:
        heading: Grappling
        text: >-
          A pin, trip, shove or throw needs a d20 under your own Body but over theirs. While you are winning, a
          light weapon deals its damage with no attack roll.
      grapple_ruling:
        origin: ruling
        text: >-
          {{ "The die may equal your Body but not theirs, so yours must be at least 1 higher." if values.edge
          else "The die may equal neither score, so your Body must be at least 2 higher than theirs." }}
      scuffles:
        heading: Dirty tricks
        origin: added
        index: [Sneak attacks, Charges, Bracing, Down]
        text: |
          - **Fists** deal 1 damage. A stick, stool or shovel deals 1d4.
          - A **sneak attack** is one that the target never saw coming. It ignores DV.
          - To **charge**, move at least 3′ in a straight line and attack for +1 damage.
          - Spend your action to **brace**, and strike the first foe to charge you before it does.
          - If you are **down**, you have DV 0, and getting up takes your move, with noises.
          - If you are **pinned**, you have DV 0, and can only try a Body save to get free.
      fumbles:
        heading: Fumbles
        table: tables.fumbles
        roll: true
        columns:
          Mishap: "{{ it.name }}"
          What happens: "{{ it.text }}"
      death:
        heading: Death
        text: >-
          At 0 Hp or 0 HD you die, unless you pass a save on the stat of your choice. Then you have 1 Hp and lie senseless
          for {{ values.knocked_out }} rounds, and that stat drops by 1.
      death_ruling:
        origin: ruling
        text: You may save on Luck. The stat drops after the roll. A pass at 0 HD leaves you 1 HD.

  weapons:
    title: Weapons and armour
    spots: [weapons]
    panels:
      light_weapons:
        heading: Light weapons
        index: []
        note: "{{ lookup(tables.hefts, 'Light').rule }}"
        table: filter(tables.weapons, it.heft == "Light")
        widths: [3.2, 2, 2, 13]
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Silver: "{{ it.price }}"
          Trait: "{{ it.trait }}"
      medium_weapons:
        heading: Medium weapons
        index: []
        note: "{{ lookup(tables.hefts, 'Medium').rule }}"
        table: filter(tables.weapons, it.heft == "Medium")
        widths: [3.2, 2, 2, 13]
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Silver: "{{ it.price }}"
          Trait: "{{ it.trait }}"
      heavy_weapons:
        heading: Heavy weapons
        index: []
        note: "{{ lookup(tables.hefts, 'Heavy').rule }}"
        table: filter(tables.weapons, it.heft == "Heavy")
        widths: [3.2, 2, 2, 13]
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Silver: "{{ it.price }}"
          Trait: "{{ it.trait }}"
      weapon_ruling:
        index: [Weapons]
        origin: ruling
        text: |
          **Two light weapons** make one attack, with the trait of either and no shield; roll one die and double it. A
          **heavy weapon** rolls again only once. When armour *counts as* another kind, only the AV changes, and a foe’s
          AV tells you which kind it has.

          A **flail** lowers DV for its own attack only, and not below 0. A **handaxe** stops that foe doubling its
          damage against you. A **hatchet** bounces once, and only after a hit. When two **shortswords** clash, nobody
          is hurt.
      missiles:
        heading: Bows
        note: and slings
        new_page: true
        index: [Cover]
        text: >-
          Shoot as you would strike. Beyond the weapon’s range, roll twice and keep the higher die. A target in **cover**
          has +{{ values.cover_dv }} DV. On a 20 you are out of ammunition until you reach a settlement or fill a gear
          bubble (see [Gear bubbles](#bubbles)).
      missile_table:
        table: filter(tables.weapons, it.range)
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Range: "{{ it.range }}′"
          Slots: "{{ it.slots }}"
          Silver: "{{ it.price }}"
      missile_ruling:
        origin: ruling
        text: >-
          Running out takes the place of the fumble. The slots and prices of these five are ours, and each comes with its
          first ammunition.
      harness: {picture: armour, beside: right, width: 25}
      armour:
        heading: Armour
        text: >-
          Armour lowers the number that foes must roll under. It also slows you, and limits your DV. Getting in or out of
          it takes the turns shown, less one for each person helping, but never less than one.
      armour_table:
        table: filter(tables.armours, it.av)
        columns:
          Worn: "{{ it.name }}"
          AV: "{{ it.av }}"
          Max DV: "{{ it.max_dv if it.slots else 'any' }}"
          MV: "{{ it.mv }}′"
          Slots: "{{ it.slots or '–' }}"
          Turns: "{{ it.slots or '–' }}"
          Silver: "{{ it.price or '–' }}"
      shield_price:
        text: >-
          A **shield** costs {{ lookup(tables.armours, "Shield").price }} silver, and takes the hand that a heavy weapon
          would need. See [Shields](#shields) for what it stops.

tables:
  # The zine does not print this. It is here for house rules that do.
  blows:
    title: Blows against a shield
    columns: {damage: dice}
    rows:
      - {name: A light weapon, damage: 1d4}
      - {name: Two light weapons, damage: 1d4 * 2}
      - {name: A medium weapon, damage: 1d6}
      - {name: The same in both hands, damage: 1d6 + values.both_hands}
      - {name: A heavy weapon, damage: values.heavy_damage}
