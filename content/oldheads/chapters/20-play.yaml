chapters:
  road:
    title: Getting along
    panels:
      time:
        heading: Time
        index: [Round, Turn, Watch]
        text: |
          Battle is counted in **rounds** of 6 seconds, exploring in **turns** of 10 minutes, and travel in **watches** of
          4 hours.

          Time does not wait between sessions, any more than it ever has. For each real day that passes, a day passes in
          the game. If you stopped on a cliffhanger, play the scene out first and then skip the days that are owed.
      movement:
        heading: Movement
        index: [MV, Chases, Spaces]
        text: |
          Your [armour](#armour) sets your **Move** (MV), in inches on the table. One inch, written 1′, is a **space** of
          10 feet in a battle or a dungeon. In the wilderness the scale is yards, and overland it is miles. A party goes at
          the pace of its slowest member, who should not be made to feel it.

          To get away in a **chase**, roll a d20 {{ values.under }} your MV.
      scale_ruling:
        origin: ruling
        text: In the wilderness an inch is 10 yards. Overland it is 1 mile in each watch.
      rest:
        heading: Rest
        index: [Healing]
        text: >-
          A watch with your feet up heals 1 Hp, and a whole day heals 6. An injury or a poisoning needs a week of rest at
          the very least.
      ailments:
        origin: added
        index: [Injuries, Poison]
        text: >-
          Unless the foe or trap says otherwise, an **injury** halves your MV, and **poison** takes 2 from your Body if you
          fail a Body save. Either lasts until you have had that week.

  battle:
    title: Battle
    panels:
      rounds:
        index: [Initiative, Helping, Actions]
        text: |
          For **initiative**, roll {{ values.under }} your Body. Pass and you act before your foes; fail and you act after.
          Once everybody has had a go, a new round starts.

          In a round you may move up to your MV and take one **action**: attack, drink a potion, heave on a lever, or
          anything of that size. If you use it to **help** a friend, they roll twice and keep the die they like.
      attacks:
        heading: Attacks
        index: [Armour Value (AV), Clashes, Critical hits]
        text: |
          Roll a d20 and add the target’s DV. A Weapon User takes off their HD. Compare the total with the target’s
          **Armour Value** (AV).

          - **Under AV** is a hit. Roll your weapon’s damage.
          - **Exactly AV** is a **clash**. Each of you deals damage to the other.
          - **A 1** on the die always hits, for twice the damage.
          - **A 20** on the die is a [fumble](#fumbles), a lost weapon or some other mishap.
      attack_ruling:
        origin: ruling
        text: >-
          Roll initiative once a battle; foes never roll it. On a 1, roll the damage twice and add. A 1 or a 20 is never a
          clash. Shields work in a clash, and at range a clash is simply a hit. Doublings do not multiply: two make
          triple damage, and three quadruple.
      attack_example:
        style: example
        with:
          foe: lookup(tables.bestiary, "Beastman")
        text: >-
          Maud, a Weapon User of 1 HD, swings at a beastman with AV {{ foe.av }} and DV {{ foe.dv }}. She rolls
          {{ foe.av - foe.dv + 1 }} and takes off 1, which makes {{ foe.av }}: a clash, with hammer and axe both landing. Or
          she can pay 1 Luck, turn it into a plain hit, and keep her hat.
      hit_odds:
        heading: Hit chances
        note: before a Weapon User takes off their HD
        grid: filter(tables.armours, it.av)
        over: range(0, 5)
        corner: Target
        side: "AV {{ it.av }}"
        top: "DV {{ it }}"
        cell: "{{ percent(chance(1d20 <= max(1, min(19, row.av - it - 1)))) }}"
      armour:
        heading: Armour
        text: >-
          Armour lowers the number that foes must roll under. It also slows you, and limits your DV. Getting in or out of
          it takes the turns shown, less one for each person helping, but never less than one. *Escape* is your
          chance in a chase.
      armour_table:
        table: filter(tables.armours, it.av)
        widths: [5, 2, 3, 2, 2, 2, 2, 3]
        columns:
          Worn: "{{ it.name }}"
          AV: "{{ it.av }}"
          Max DV: "{{ it.max_dv if it.slots else 'any' }}"
          MV: "{{ it.mv }}′"
          Slots: "{{ it.slots or '–' }}"
          Turns: "{{ it.slots or '–' }}"
          Silver: "{{ it.price or '–' }}"
          Escape: "{{ percent(chance(1d20 < it.mv + values.edge)) }}"
      shields:
        heading: Shields
        text: >-
          A shield costs {{ lookup(tables.armours, "Shield").price }} silver, and goes with a light or medium weapon. It adds
          {{ values.shield_dv }} to your DV and blocks {{ values.shield_block }} of the damage from every hit. If the damage
          rolled is more than twice the block, the shield breaks.
      shield_ruling:
        origin: ruling
        text: >-
          {{ "A shield’s DV is held to the armour’s Max DV, so in heavy armour it only blocks."
          if options.shield_dv == "within-cap"
          else "A shield’s DV is added after the armour’s Max DV, so it counts even in heavy armour." }}
          Cover and speed potions are added last of all. A breaking shield still blocks that blow, and damage never goes below 0.
      shield_odds:
        table: tables.blows
        widths: [5, 4, 3, 3]
        columns:
          A hit from: "{{ it.name }}"
          Average damage: "{{ round(mean(it.damage), 2) }}"
          Past a shield: "{{ round(mean(max(0, roll(it.damage) - roll(values.shield_block))), 2) }}"
          Breaks it: "{{ percent(chance(roll(it.damage) > 2 * roll(values.shield_block))) }}"
      grappling:
        heading: Grappling
        text: >-
          To pin, trip, shove or throw someone, roll a d20 under your own Body but over theirs. While you are winning a
          grapple, a light weapon deals its damage with no attack roll.
      grapple_ruling:
        origin: ruling
        text: >-
          {{ "The die may equal your Body but not theirs, so you need a Body at least 1 higher than theirs." if values.edge
          else "The die may equal neither score, so you need a Body at least 2 higher than theirs." }}
          Body 12 throws a beastling
          {{ percent(chance(1d20 in range(lookup(tables.bestiary, "Beastling").body + 1, 11 + values.edge))) }} of the time.
          Pick on someone smaller.
      scuffles:
        heading: Fighting dirty
        origin: added
        index: [Unarmed blows, Sneak attacks, Charges, Bracing]
        text: |
          - **Fists** deal 1 damage. A stick, stool or shovel deals 1d4.
          - A **sneak attack** is one that the target never saw coming. It ignores DV.
          - To **charge**, move at least 3′ in a straight line and attack for +1 damage.
          - To **brace**, spend your action. You attack the first foe to charge you, before its blow falls.
          - Someone who is **down** has DV 0, and needs their whole move to get up, with noises.
          - Someone **pinned** has DV 0, and can do nothing but try a Body save each round to get free.
      fumbles:
        heading: Fumbles
        table: tables.fumbles
        roll: true
        widths: [1, 3]
        columns:
          Mishap: "{{ it.name }}"
          What happens: "{{ it.text }}"
      death:
        heading: Death
        text: >-
          At 0 Hp or 0 HD you die, unless you pass a save on the stat of your choice. If you do, you are left with 1 Hp and
          lie senseless for {{ values.knocked_out }} rounds, and that stat drops by 1. If you fail, your friends may at least
          get something out of [the funeral](#funerals).
      death_ruling:
        origin: ruling
        text: You may save on Luck, and the stat drops only after the roll. Whoever passes the save at 0 HD is left with 1 HD.

  weapons:
    title: Weapons
    panels:
      light_weapons:
        heading: Light weapons
        note: "{{ lookup(tables.hefts, 'Light').rule }}"
        table: filter(tables.weapons, it.heft == "Light")
        indexed: true
        widths: [3, 2, 2, 11]
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Silver: "{{ it.price }}"
          Trait: "{{ it.trait }}"
      medium_weapons:
        heading: Medium weapons
        note: "{{ lookup(tables.hefts, 'Medium').rule }}"
        table: filter(tables.weapons, it.heft == "Medium")
        indexed: true
        widths: [3, 2, 2, 11]
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Silver: "{{ it.price }}"
          Trait: "{{ it.trait }}"
      heavy_weapons:
        heading: Heavy weapons
        note: "{{ lookup(tables.hefts, 'Heavy').rule }}"
        table: filter(tables.weapons, it.heft == "Heavy")
        indexed: true
        widths: [3, 2, 2, 11]
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Silver: "{{ it.price }}"
          Trait: "{{ it.trait }}"
      weapon_ruling:
        origin: ruling
        text: |
          **Two light weapons** make one attack, with the trait of either and no shield; roll one die and double it. A
          **heavy weapon** rolls again only once, and averages {{ round(mean(values.heavy_damage), 2) }}. When armour
          *counts as* another kind, only the AV changes, and a foe’s AV tells you which kind it has.

          A **flail** lowers DV for its own attack only, and not below 0. A **handaxe** stops that foe doubling its damage
          against you. A **hatchet** bounces once, and only after a hit. When two **shortswords** clash, nobody is hurt.
      missiles:
        heading: Missile weapons
        index: [Cover, Ammunition, Range]
        text: >-
          Shoot as you would strike. Beyond the weapon’s range, roll twice and keep the higher die. A target in **cover** has
          +{{ values.cover_dv }} DV. On a 20 you are out of ammunition until you reach a settlement or fill a
          [gear bubble](#bubbles).
      missile_table:
        note: The prices are our addition, and include the first ammunition.
        table: filter(tables.weapons, it.range)
        indexed: true
        widths: [2, 1, 1, 1, 1]
        columns:
          Weapon: "{{ it.name }}"
          Deals: "{{ it.damage }}"
          Range: "{{ it.range }}′"
          Slots: "{{ it.slots }}"
          Silver: "{{ it.price }}"
      missile_ruling:
        origin: ruling
        text: >-
          Running out takes the place of the fumble. A sling fills one slot, and any bow two.

tables:
  blows:
    title: Blows against a shield
    columns: {damage: dice}
    rows:
      - {name: A light weapon, damage: 1d4}
      - {name: Two light weapons, damage: 1d4 * 2}
      - {name: A medium weapon, damage: 1d6}
      - {name: The same in both hands, damage: 1d6 + values.both_hands}
      - {name: A heavy weapon, damage: values.heavy_damage}
