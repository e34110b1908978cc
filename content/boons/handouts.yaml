quick_rules:
  rolls:
    heading: Two rolls
    text: |
      **Attack:** a d6 for each attack. Each die **over** AC takes off 1 hit. Add your Force bonus to one melee hit a turn.
      Surprise adds {{ values.surprise_dice }} dice. At 0 hits you are dead.

      **Anything else:** x in 6. Roll a d6 and get x or less.
  odds: {use: hit_odds}
  saves:
    heading: Saves
    text: >-
      {{ "Force against grapples, paralysis and injected poison. Stealth for thievery and against breath. Find for traps, noises and secret doors. Will for the rest, with death at"
      if options.saves == "four" else "Stealth is for thievery, and Find for traps, noises and secret doors. Against any danger use the single save for your level, with death and poison at" }}
      {{ signed(-values.death_penalty) }}.
  turn:
    heading: Your turn
    text: >-
      Each side rolls a d6, high first; daggers go last. Move {{ values.move }} paces and attack, cast, dig in your pack
      or move again. Bare-handed, add a die and drop the highest.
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
      between rests. In plate or with a shield, make {{ values.cast_save }} or lose the turn. Magic items work your top
      spell level in 6.
  talk:
    heading: Talking and turning
    text: >-
      Roll {{ values.reaction_dice }} + Will bonus. On {{ values.neutral_from }} or more they listen, and undead shown a holy
      symbol are held. On {{ values.friendly_from }} or more they are friendly, and undead are routed.
      {{ "The undead leader may save to cancel it." if options.turning == "save" else "Take the undead leader's save off the roll." }}
  level:
    heading: Levelling up
    text: Raise one score rolled on a d6, and another of your choice. Collect any new boons.

mini:
  start:
    heading: You are a delver
    text: |
      Under the gilded city of Ormolu lie the Arrears: buried streets, full of stock and teeth. Go down. Get rich.

      Say what you do. The referee says what happens, or asks for one of two rolls.

      **To attack,** roll *over* armour class (AC) on a d6.

      **For all else** you have a chance of *x in 6*. Roll x or less.

      You have no class. Your six scores bring **boons**, and your sheet has added them up.
  fight:
    heading: Fights
    text: |
      Each turn both sides roll a d6. High goes first; you win ties. Daggers go last.

      Move {{ values.move }} paces and do one thing: attack, cast, dig in your pack or move again.

      **Roll a die for each attack,** at one foe or several together. Each die over AC takes off 1 hit. Add your Force
      bonus to one melee hit a turn.

      **Surprise** adds {{ values.surprise_dice }} dice. For monsters too.

      **Bare hands** roll an extra die and drop the highest. **Two-handed swords** deal
      {{ signed(values.two_handed_bonus) }} on one hit a turn.
  hurt:
    heading: Getting hurt
    text: |
      Tick a box for each hit you lose. **At 0 you are dead.** A night below gives back 1; a bed upstairs, all.

      Stung? Then {{ values.sting_save }} or lose {{ values.poison_hits }} more.

      You start at AC {{ values.base_ac }}, and nothing takes you above {{ values.max_ac }}.
  armour:
    table: tables.armours
    widths: [2, 1, 3]
    columns:
      Armour: "{{ it.name }}"
      AC: "{{ signed(it.ac) }}"
      And: '{{ join([signed(it.hits) + " hit" if it.hits else "", "bulky" if it.bulky else ""], ", ") }}'
  saves:
    heading: Saves
    text: |
      **Force:** lifting and breaking{{ "; grapples, paralysis and injected poison" if options.saves == "four" else "" }}.

      **Stealth:** sneaking and stealing{{ "; dodging breath" if options.saves == "four" else "" }}.

      **Find:** traps, noises and secret doors.

      **Will:** bluffing and commanding{{ "; any other save" if options.saves == "four" else "" }}.

      {{ "Saves against death are at" if options.saves == "four" else "Against any danger, use your single save. Death and poison are at" }}
      {{ signed(-values.death_penalty) }}. A chance of 0 in 6 just fails.
  gear:
    heading: Gear
    text: |
      Your **belt** keeps {{ values.belt }} items at hand. Your **pack** holds {{ values.pack }}; finding one takes a turn.
      Any more are **bulky**.

      Carry more bulky things than your Force bonus and you are **encumbered**: no AC from Dexterity, and Move
      {{ values.slow_move }}.

      **Specialist items** work only for those who picked them: {{ values.kit_chance }} in 6, and +1 for each further pick,
      up to {{ values.best_chance }}.
  magic:
    heading: Magic
    text: |
      Hold ready {{ values.ready_top }} spell of your top level and {{ values.ready_lower }} of each level below. Cast one
      and it is gone until you have slept.

      In plate or with a shield, make {{ values.cast_save }} first. Fail and you lose the turn but keep the spell.

      Magic items work your top spell level in 6. For a wand or staff you must also know a spell of its level. Magic swords
      work for anyone, and deal 1 more on every hit.
  talk:
    heading: Talk first
    text: Roll {{ values.reaction_dice }} + your Will bonus.
  reactions:
    table: tables.reactions
    roll: true
    columns:
      They are: "{{ it.name }}"
      Undead: "{{ it.undead }}"
  turning:
    text: >-
      Undead react only to a holy symbol. {{ "Their leader may save to ignore it." if options.turning == "save" else
      "Take their leader's save off your roll." }} Routed undead crumble or flee.
  levels:
    heading: Cashing in
    text: >-
      Each gold piece you bring up is 1 XP. At each new level, raise a score rolled on a d6 and another of your choice,
      then collect any new boons.

screen:
  rolls: {heading: Attacks, use: attacking}
  order: {use: order}
  saves:
    heading: Monsters' saves
    table: tables.single_save
    columns:
      HD or level: "{{ it.name }}"
      Save: "{{ it.save }} in 6"
  meeting: {use: meeting}
  reactions:
    use: reaction_table
    widths: [1, 1, 1]
    columns:
      They are: "{{ it.name }}"
      If turned: "{{ it.undead }}"
      Odds: "{{ percent(it.chance) }}"
  turning:
    text: >-
      **Turning:** {{ "the undead leader may save to cancel it" if options.turning == "save" else
      "take the undead leader's save off the roll" }}. **Surprise:** {{ signed(values.surprise_dice) }} dice each.
      **Poison:** {{ values.sting_save }} or lose {{ values.poison_hits }} more hits.
  morale: {use: morale}
  exploring: {use: exploring}
  floors: {use: floor_table, heading: Who lives where}
  old_ac:
    heading: Converting
    note: +1 attack at {{ join(values.bonus_attack_hd, ", ", " and ") }} HD; a hit for each d6
    table: tables.old_ac
    columns:
      Old AC: "{{ it.name }}"
      New AC: "{{ it.ac }}"
      Hits per HD: "{{ round(it.times, 1) }}"
  loot: {use: loot_table, heading: Loot, note: gold × floor, across: 1}
