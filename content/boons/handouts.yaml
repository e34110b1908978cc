quick_rules:
  rolls:
    heading: Two rolls
    text: |
      **Attack:** a d6 for each attack. Each die **over** AC takes off 1 hit. Add your Force bonus to one melee hit a turn.
      Surprise adds {{ values.surprise_dice }} dice to your first attack.

      **Anything else:** x in 6. Roll a d6 and get x or less. 0 in 6 just fails.
  odds: {use: hit_odds}
  turn:
    heading: Your turn
    text: >-
      Each side rolls a d6: high goes first, you win ties, and daggers go last. Move {{ values.move }} paces, then attack,
      cast, dig in your pack or move again. No missiles with a foe at your elbow; turn your back and it gets a parting die.
      Bare-handed, add a die and drop the highest.
  hurt:
    heading: Getting hurt
    text: >-
      At 0 hits you are dead. A night below gives back 1 hit; a bed upstairs, the lot. Poison: {{ values.sting_save }} or
      lose {{ values.poison_hits }} more. Half damage rounds down.
  saves:
    heading: Saves
    text: >-
      {{ "Force against grapples, paralysis and injected poison. Stealth for thievery and against breath. Find for traps, noises and secret doors. Will for the rest, with death at"
      if options.saves == "four" else "Stealth is for thievery, and Find for traps, noises and secret doors. Against any danger use the single save ("
      + join(map(tables.single_save, text(it.save, " in 6 at level ", lower(it.name))), ", ") + "), with death and poison at" }}
      {{ signed(-values.death_penalty) }}.
  load:
    heading: Armour and load
    text: >-
      AC {{ values.base_ac }}, {{ join(map(tables.armours, lower(it.name) + " " + signed(it.ac)), ", ") }}; never above
      {{ values.max_ac }}. Plate adds a hit. Belt {{ values.belt }} items, pack {{ values.pack }}, the rest bulky. More bulky
      items than your Force bonus: no AC from Dexterity, and Move {{ values.slow_move }}.
  magic:
    heading: Magic
    text: >-
      Ready {{ values.ready_top }} spell of your top level and {{ values.ready_lower }} of each lower one. Each works once
      between rests. In plate or with a shield, make {{ values.cast_save }} or lose the turn. To work a magic item, roll your
      top spell level or less.
  reactions: {use: reaction_table}
  talk:
    heading: Talking and turning
    text: >-
      Roll {{ values.reaction_dice }} + your Will bonus. Show the undead a holy symbol and the same roll turns them.
      {{ "Their leader may save to cancel it." if options.turning == "save" else "Take their leader’s save off the roll." }}
      The routed crumble if mindless, and otherwise flee.
  level:
    heading: Levelling up
    text: >-
      Each gold piece brought up is 1 XP. At a new level, raise one score rolled on a d6, and another of your choice. Collect
      any new boons.
  ranks:
    grid: '["XP"]'
    over: filter(tables.ranks, it.xp)
    corner: Level
    side: "{{ it }}"
    top: "{{ it.roll }}"
    cell: "{{ it.xp }}"

mini:
  start:
    heading: You are a delver
    text: |
      Under the gilded city of Ormolu lie the Arrears: buried streets, full of stock and teeth. Go down. Get rich.

      Say what you do. The referee says what happens, or asks for one of two rolls.

      **To attack,** roll *over* armour class (AC) on a d6.

      **For all else** you have a chance of *x in 6*. Roll x or less.

      You have no class. Your six scores bring **boons**, and your sheet has added them up.

      Each gold piece you bring up is 1 XP. At a **new level**, raise one score rolled on a d6 and another of your choice,
      then collect any new boons.
  fight:
    new_page: true
    heading: Fights
    text: |
      Each turn both sides roll a d6. High goes first; you win ties.

      Move {{ values.move }} paces and do one thing: attack, cast, dig in your pack or move again.

      **Roll a die for each attack,** at one foe or several together. Each die over AC takes off 1 hit. Add your Force
      bonus to one melee hit a turn.

      **Surprise** adds {{ values.surprise_dice }} dice to your first attack. Monsters get that too.

      **Missiles** use all your dice, but not with a foe at your elbow.

      **Running away** gives the foe beside you one parting die.
  weapons:
    new_page: true
    heading: Weapons
    panels:
      odds:
        grid: '["Hit on"]'
        over: range(values.base_ac, values.max_ac)
        corner: AC
        side: "{{ it }}"
        top: "{{ it }}"
        cell: '{{ it + 1 }}{{ "+" if it < 5 else "" }}'
      tricks:
        text: |
          Every weapon deals 1 hit, but:

          **Daggers** go last in the turn.

          **Two-handed swords** deal {{ signed(values.two_handed_bonus) }} on one hit a turn.

          **Bare hands** roll an extra die and drop the highest.

          **Magic swords** deal 1 more on every hit. The very best add 1 to each die as well.
  hurt:
    new_page: true
    heading: Getting hurt
    panels:
      hits:
        text: |
          Tick a box for each hit you lose. **At 0 you are dead.** A night below gives back 1; a bed upstairs, the lot.

          **Poisoned blade or bite?** Then {{ values.sting_save }} or lose {{ values.poison_hits }} more.

          **Save for half** rounds the damage down.

          You start at AC {{ values.base_ac }}. Armour and Dexterity add to it, but {{ values.max_ac }} is the limit.
      armour:
        table: tables.armours
        columns:
          Armour: "{{ it.name }}"
          AC: "{{ signed(it.ac) }}"
          And: '{{ signed(it.hits) + " hit, bulky" if it.hits else "–" if it.worn else "takes a hand" }}'
  saves:
    new_page: true
    heading: Saves and skills
    text: |
      **Force:** lifting and breaking{{ "; grapples, paralysis and injected poison" if options.saves == "four" else "" }}.

      **Stealth:** sneaking and stealing{{ "; dodging breath" if options.saves == "four" else "" }}.

      **Find:** traps, noises and secret doors.

      **Will:** bluffing and commanding{{ "; any other save" if options.saves == "four" else "" }}.

      {{ "Saves against death are at" if options.saves == "four" else "Against any danger, use your single save. Death and poison are at" }}
      {{ signed(-values.death_penalty) }}. A chance of 0 in 6 just fails.

      Your **bonus** is the chance less {{ values.base_save }}: Force 3 in 6 is {{ signed(3 - values.base_save) }}.

      **Specialist items** work only for those who picked them: {{ values.kit_chance }} in 6, and +1 for each further pick,
      up to {{ values.best_chance }} in 6.
  gear:
    new_page: true
    heading: Gear and magic
    text: |
      Your **belt** keeps {{ values.belt }} items at hand. Your **pack** holds {{ values.pack }}; finding one takes a turn.
      Any more are bulky.

      More bulky things than your Force bonus leave you **encumbered**: Move {{ values.slow_move }}, and no AC from
      Dexterity.

      **Spells:** ready {{ values.ready_top }} of your top level and {{ values.ready_lower }} of each below. Once cast, a
      spell is gone until you sleep. In plate or with a shield, make {{ values.cast_save }} first, or lose the turn but
      keep the spell.

      **To work a magic item,** roll your top spell level or less. For a wand or staff, you must also know a spell of its level.
  talk:
    new_page: true
    heading: Talk first
    panels:
      roll: {text: "Everybody in Ormolu deals. Roll {{ values.reaction_dice }} and add your Will bonus."}
      reactions:
        table: tables.reactions
        roll: true
        columns:
          They are: "{{ it.name }}"
          If turned: "{{ it.undead }}"
      turning:
        text: >-
          To **turn undead**, show a holy symbol and make the same roll.
          {{ "Their leader may save to cancel it." if options.turning == "save" else "Take their leader’s save off it." }}
          Routed undead crumble if mindless, and otherwise flee.

screen:
  rolls:
    heading: Attacks
    text: >-
      A d6 for each attack; each die **over AC** takes off a hit. A delver adds their Force bonus to one melee hit a turn.
      **Surprise:** {{ signed(values.surprise_dice) }} dice on each first attack. **At 0 hits,** dead.
      **Poison:** {{ values.sting_save }} or lose {{ values.poison_hits }} more.
  order:
    heading: Turn order
    text: >-
      A d6 a side each turn: high first, delvers win ties, daggers last. Move {{ values.move }} paces
      ({{ values.slow_move }} encumbered), then attack, cast, dig in the pack or move again. Leaving melee costs a parting die.
  which_save:
    heading: Delvers’ saves
    when: options.saves == "four"
    text: >-
      **Force:** grips, paralysis, injected poison. **Stealth:** breath. **Find:** traps. **Will:** the rest, with death at
      {{ signed(-values.death_penalty) }}.
  saves:
    heading: '{{ "Monsters’ saves" if options.saves == "four" else "Saves" }}'
    note: death and poison {{ signed(-values.death_penalty) }}
    grid: '["Save"]'
    over: tables.single_save
    corner: '{{ "HD" if options.saves == "four" else "HD, level" }}'
    side: "{{ it }}"
    top: "{{ it.name }}"
    cell: "{{ it.save }} in 6"
  morale: {use: morale}
  threat:
    heading: Threat
    text: The fewest new delvers who beat one such foe at least half of the time, specials aside.
  old_ac:
    heading: Converting
    note: +1 attack at {{ join(values.bonus_attack_hd, ", ", " and ") }} HD; a hit for each d6
    table: tables.old_ac
    columns:
      Old AC: "{{ it.name }}"
      New AC: "{{ it.ac }}"
      Hits per HD: "{{ round(it.times, 1) }}"
  exploring: {use: exploring}
  meeting: {use: meeting, new_page: true}
  reactions:
    heading: Reaction
    table: tables.reactions
    roll: true
    columns:
      They are: "{{ it.name }}"
      So: "{{ it.does }}"
      If turned: "{{ it.undead }}"
  turning:
    text: >-
      **Turning:** {{ "the undead leader may save to cancel it" if options.turning == "save" else
      "take the undead leader’s save off the roll" }}.
  floors: {use: floor_table, new_page: false, widths: [3, 9]}
  rooms:
    heading: What is in the room
    new_page: true
    table: tables.rooms
    roll: true
    columns:
      It holds: "{{ it.name }}"
      And a hoard: "{{ it.loot }} in 6"
  hoard:
    heading: A hoard
    text: >-
      **1d3 pieces,** each worth its gold × the floor; starred ones are bulky. Magic too on
      {{ values.magic_loot_chance }} in 6, +1 for every two floors down.
  loot: {use: loot_table, across: 1}
  traps: {use: trap_table, heading: Traps, note: give the sign first}
