quick_rules:
  quick_rolls:
    heading: Rolling
    text: >-
      Roll a d20 **{{ values.under }}** Body, Will or Luck. If you fail, you may pay the gap in Luck, except on a 20. With
      help, roll twice and choose. To escape a chase, roll {{ values.under }} MV. 1′ is a space of 10 feet.
  quick_battle:
    heading: A fight
    text: |
      1. Pass a Body roll to act before the foe. Each round allows one action and a move of your MV.
      2. Attack with **d20 + their DV**. Weapon Users take off their HD, and attack once for each HD.
      3. **Under AV** hits. **Exactly AV** is a clash: both deal damage. A **1** hits for twice the damage. A **20** fumbles,
         or ends your ammunition.
      4. A **shield** blocks {{ values.shield_block }}, and breaks on damage of more than twice the block.
      5. At **0 Hp**, save on any stat or die. Pass, and you have 1 Hp, are out for {{ values.knocked_out }} rounds and lose
         1 from that stat.
      6. To **grapple**, roll under your Body and over theirs. **Cover** is +{{ values.cover_dv }} DV against missiles.
      7. **Charge** 3′ for +1 damage. **Brace** to strike a charger first. **Down** is DV 0.
  quick_armour: {use: armour_table, heading: Armour, note: turns are to put it on or take it off}
  quick_weapons:
    heading: Weapons
    table: tables.hefts
    columns:
      Weapon: "{{ it.name }}"
      Deals: "{{ join(distinct(map(filter(tables.weapons, it.heft == outer.name), it.damage)), ', ') }}"
      Rule: "{{ it.rule }}"
  quick_magic:
    heading: A spell
    text: >-
      Not if you were attacked last round. It works; then roll **d20 − HD {{ values.under }} Will** to keep the components.
      On a 20, lose them and 1 Body, and roll for corruption.
  quick_road:
    heading: Afterwards
    text: >-
      Rest heals 1 Hp a watch, or 6 a day. You carry as many slots as Body. A gear bubble produces something you need, and
      costs {{ values.bubble_price }} silver to clear. Every {{ values.xp_per_hd }} XP brings an HD and
      1d{{ values.hp_die }} Hp.
  quick_referee:
    heading: For the referee
    text: >-
      Every second turn, an encounter comes on a 1:
      {{ join(map(tables.threats, text(it.die, " for ", lower(it.name))), ", ", " or ") }} danger. Surprise is
      {{ values.surprise_in_6 }} in 6. Reaction is 2d6:
      {{ join(map(tables.reactions, join([it.roll, lower(it.name)], " ")), ", ") }}. Foes who lose their leader, or half
      their number, roll {{ values.under }} Will or flee.

mini:
  mini_rolls:
    heading: Rolling
    text: |
      In doubt, roll a d20 **{{ values.under }}** a stat.

      **Body** is for going first, physical saves and impressing people.

      **Will** is for keeping spells, mental saves and outsmarting them.

      **Luck** is for happy accidents. After a failed roll you may spend it, point for point, to close the gap. Nothing mends
      a 20.

      If a friend spends an action to **help**, roll twice and choose.
  mini_death:
    heading: Dying, and not
    text: |
      At 0 Hp or 0 HD, save on any stat or die. If you pass, you have 1 Hp, lie senseless for {{ values.knocked_out }} rounds
      and lose 1 from that stat.

      Rest heals 1 Hp a watch, or 6 a day. Injury and poison take a week or more.

      To run away, roll a d20 {{ values.under }} your MV.
  mini_battle:
    heading: Fighting
    new_page: true
    text: |
      Pass a Body roll to act before the foe. Each round allows one action and a move of your MV. 1′ is a space of 10 feet.

      Attack with **d20 + their DV**. Weapon Users take off their HD, and attack once for each HD.

      - **Under AV:** a hit.
      - **Exactly AV:** a clash, and you both deal damage.
      - **A 1:** a hit, damage rolled twice.
      - **A 20:** a fumble.

      To **grapple**, roll under your Body and over theirs.
  mini_cover:
    text: >-
      **Cover** is +{{ values.cover_dv }} DV against missiles. **Charge** 3′ straight for +1 damage. Spend an action to **brace**, and
      you strike a charging foe first. Anyone **down** has DV 0, and spends a move getting up.
  mini_shield:
    text: >-
      A **shield** adds {{ values.shield_dv }} DV, {{ "up to" if options.shield_dv == "within-cap" else "even past" }} the
      Max DV, and blocks {{ values.shield_block }} of each hit. It breaks if the damage is more than twice the block.
  mini_weapons:
    heading: Weapons
    new_page: true
    each: tables.hefts
    text: >-
      **{{ it.name }},**
      {{ join(distinct(map(filter(tables.weapons, it.heft == outer.name), it.damage)), ", ", " or ") }}. {{ it.rule }}
  mini_traits:
    heading: Weapon traits
    each: filter(tables.weapons, not it.range)
    text: "**{{ it.name }}.** {{ it.trait }}"
  mini_armour:
    heading: Armour
    table: filter(tables.armours, it.av)
    widths: [7, 2, 4, 2]
    columns:
      Worn: "{{ it.name }}"
      AV: "{{ it.av }}"
      Max DV: "{{ it.max_dv if it.slots else 'any' }}"
      MV: "{{ it.mv }}′"
  mini_magic:
    heading: Spells
    new_page: true
    text: |
      A Magic User knows one for each HD, and cannot cast if attacked last round.

      The spell works. Then roll **d20 − HD {{ values.under }} Will** to keep its components, or do without it until you find
      more. On a 20 you also lose 1 Body and suffer corruption.

      Give up the components to brew the spell as a potion.
  mini_goods:
    heading: Baggage
    text: |
      You have as many slots as Body. Two-handed things fill two. {{ values.silver_per_gold }} silver is 1 gold.

      Fill one of your {{ values.bubbles }} **gear bubbles** to have packed ordinary gear, ammunition or components. Clear it
      in town for {{ values.bubble_price }} silver.
  mini_time:
    heading: Getting on
    text: >-
      A round is 6 seconds, a turn 10 minutes and a watch 4 hours. In turns,
      {{ join(map(tables.lights, text("a ", lower(it.name), " lasts ", it.turns)), ", ", " and ") }}. Days between sessions
      pass in the game too.
  mini_gear:
    heading: Gear
    new_page: true
    with: {hd: 0, mv: 0}
    each: filter(tables.gear, it.use)
    text: "**{{ it.name }}.** {{ it.use }}"
  mini_awards: {use: awards, heading: Experience, new_page: true}
  mini_levels:
    text: >-
      Every {{ values.xp_per_hd }} XP brings an HD and 1d{{ values.hp_die }} Hp. For a funeral, spend gold up to the HD of
      the departed, and earn 1 XP for each.
  mini_making:
    heading: A new oldhead
    text: >-
      Body, then Will: {{ values.stat_words }}. If Body is higher you are a Weapon User; if Will, a Magic User.
      Luck: {{ values.luck_words }}. DV is Body ÷ {{ values.body_per_dv }}, rounded down.
      Take {{ "" if options.first_hp == "full" else "1d" }}{{ values.hp_die }} Hp,
      {{ values.purse_dice }} × {{ values.purse_times }} silver and a background.

screen:
  screen_rolls:
    heading: Rolls and attacks
    text: |
      **Checks and saves:** d20 {{ values.under }} the stat. Luck buys the gap, but not on a natural 20. **Help:** roll
      twice and choose. **Initiative:** a Body roll goes before the foes.

      **Attack:** d20 + DV (− HD for a Weapon User). Under AV hits; exactly AV is a clash; 1 deals double; 20 fumbles.
      **Cover:** +{{ values.cover_dv }} DV against missiles. **Grapple:** under own Body, over theirs.

      **Shield:** blocks {{ values.shield_block }}; breaks on more than twice that.

      **0 Hp:** save on any stat or die. A pass leaves 1 Hp, {{ values.knocked_out }} rounds out cold, and that stat 1
      lower.
  screen_terms:
    text: >-
      **Charge:** 3′ straight, for +1 damage. **Brace:** spend an action, and strike a charging foe first. **Down:** DV 0,
      and a move to get up. **Pinned:** DV 0, and a Body save to get free. **Sneak attack:** ignores DV.
  screen_armour:
    heading: Armour
    table: filter(tables.armours, it.av)
    widths: [6, 2, 3, 2]
    columns:
      Worn: "{{ it.name }}"
      AV: "{{ it.av }}"
      Max DV: "{{ it.max_dv if it.slots else 'any' }}"
      MV: "{{ it.mv }}′"
  screen_fumbles: {use: fumbles}
  screen_time:
    heading: Time
    text: >-
      A round is 6 seconds, a turn 10 minutes and a watch 4 hours. Rest heals 1 Hp a watch, or 6 a day. To escape a chase,
      roll {{ values.under }} MV.
  screen_threats:
    use: threat_table
    heading: Encounters
    note: on a 1, every second turn
    columns:
      Danger of the place: "{{ it.name }}"
      Die: "{{ it.die }}"
  screen_meeting:
    text: >-
      **Distance:** {{ values.distance_inside }} × {{ values.distance_times }} ft inside,
      {{ values.distance_outside }} × {{ values.distance_times }} outside. **Surprise:** {{ values.surprise_in_6 }} in 6, for
      a free round. **Morale:** at half strength or on losing the leader, d20 {{ values.under }} Will or flee.
  screen_who: {use: encounter_table, heading: Who it is}
  screen_foes:
    text: >-
      A foe’s **threat** is the fewest new oldheads who beat one of it at least half the time, specials aside.
  screen_reaction: {use: reaction_table, heading: Reaction}
  screen_light: {use: light_table, heading: Light, note: it gutters in its last turn}
  screen_treasure:
    heading: Treasure
    text: >-
      A lair holds {{ values.hoard_dice }} × {{ values.hoard_times }} silver for each HD of its greatest foe, and one
      find. {{ values.silver_per_gold }} silver is 1 gold.
  screen_awards: {use: awards, heading: Experience}
  screen_spells:
    heading: Spells
    text: >-
      No casting if attacked last round. Afterwards, d20 − HD {{ values.under }} Will keeps the components. A 20 costs them
      and 1 Body, and corrupts.
  screen_corruption:
    use: corruption
    new_page: false
    columns:
      Mark: "**{{ it.name }}.** {{ it.effect }}"
