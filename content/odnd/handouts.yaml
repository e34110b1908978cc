quick_rules:
  making:
    heading: A new character
    text: >-
      Roll {{ values.hit_die }} hp, and 2d6 each for STR, INT, WIS, DEX, CON and CHA. At {{ values.high }}+, INT gives a
      language, CON {{ values.con_hp }} hp and CHA a retainer. Choose an estate, leather or chain, and two more things. You
      can carry {{ values.capacity }}.
  rolls:
    heading: The two rolls
    text: |
      **Attack:** 2d6 {{ values.under }} the target’s AC + your c-mod. Damage {{ values.damage }}; two hands
      {{ signed(values.two_hands) }} damage; two weapons {{ signed(values.two_weapons) }} c-mod. AC is {{ values.bare_ac }} bare,
      {{ join(map(filter(tables.armours, it.ac), join([it.ac, lower(it.name)], " ")), ", ") }}; a shield takes off
      {{ lookup(tables.armours, "Shield").guard }}.

      **Save:** {{ values.save }}+ on 2d6, or {{ values.prepared }}+ if prepared. At 0 hp, each new wound is a death save,
      always {{ values.death }}+. Rest heals 1 hp a day after the first.
  fighting:
    widths: [1.15, 1]
    row:
      to_hit: {use: to_hit, note: this or less on 2d6}
      round: {use: round}
  estates:
    heading: The estates
    note: HD equal level; round down
    text: |
      **War.** C-mod is HD; STR {{ values.high }}+ adds {{ values.knack }} in melee, DEX {{ values.high }}+ at range. Among
      foes of 1 HD or less you may sweep: one attack at +0 for each point of c-mod. A gambit works if either die shows 1;
      double six turns it on you.

      **Worship.** C-mod is HD ÷ 2. {{ signed(values.ward) }} on saves against undead and aberrants. You sense evil at
      {{ values.sense_yards }} yards, and have a favour a day for each HD:
      {{ join(tables.favours, ", ", " or ") }}.

      **Wizardry.** C-mod is HD ÷ 3. HD + {{ values.spare_pulses }} pulses a day. A spell costs a pulse, or
      {{ values.blood_price }} hp if you have none, and {{ values.blood_price }} hp more if above your level. Minor magic is free.
  meetings:
    heading: Meetings
    text: |
      **Surprise.** A die a side; a lead of {{ values.lead }}+ may ambush or evade, from the lower die ×
      {{ values.distance }} feet. Otherwise they are the sum × {{ values.distance }} feet away. Outdoors, read yards.

      **Reaction,** on 2d6: {{ join(map(tables.reactions, join([it.roll, lower(it.name)], " ")), ", ") }}.

      **Morale.** A side is shaken by losing its leader, or by having nobody left unhurt. Each foe or retainer then
      rolls 2d6 {{ values.under }} its morale, or takes a new reaction.
  exploring:
    heading: Exploring
    text: |
      **Time.** A search or a fight takes ten minutes. A torch lights {{ values.light_yards }} yards for an hour. Each half
      hour, something wanders by on a 1 in 6.

      **Experience.** {{ values.xp_per_gp }} xp per gp found, {{ values.xp_per_hd }} per HD overcome,
      {{ values.xp_per_milestone }} per known milestone. Level 2 comes at
      {{ join(map(tables.estates, text(it.xp, " for ", it.name)), ", ") }}, and the figure then doubles.

mini:
  begin:
    heading: To begin
    text: |
      Roll {{ values.hit_die }} for hit points, then 2d6 each for STR, INT, WIS, DEX, CON and CHA. A score of
      {{ values.high }} or more is high.

      High **INT** gives a language, high **CON** {{ values.con_hp }} hp, and high **CHA** a retainer with
      {{ values.hit_die }} hp.

      Choose an estate: War, Worship or Wizardry. Put on leather or chain and pick two more things. You can carry
      {{ values.capacity }}, armour among them. Your hit dice (HD) equal your level.
  kit:
    text: >-
      Make one item a weapon. For the other, think of a shield, a bow, rope or picklocks. Someone should bring torches.
      Chain is the better armour, but in metal you are never prepared to creep or swim.
  fight:
    heading: To fight
    new_page: true
    text: |
      Roll **2d6 {{ values.under }} their AC + your combat modifier** (c-mod) to deal {{ values.damage }} damage.

      A two-handed weapon adds {{ values.two_hands }} to damage. Two weapons add {{ values.two_weapons }} to c-mod. A free
      hand may hold a shield or torch.

      AC is {{ values.bare_ac }} with no armour,
      {{ join(map(filter(tables.armours, it.ac), text(it.ac, " in ", lower(it.name))), ", ") }}, and
      {{ lookup(tables.armours, "Shield").guard }} lower with a shield.
  to_hit:
    use: to_hit
    note: this or less, by c-mod
    grid: range(0, 4)
    top: "{{ it }}"
    corner: AC
  round: {use: round, new_page: true}
  live:
    heading: To stay alive
    text: |
      **Save** with {{ values.save }} or more on 2d6. If knowledge, tools or a high score have prepared you,
      {{ values.prepared }} will do.

      **At 0 hp** you can still act, but each new wound calls for a save against death. It needs {{ values.death }},
      and nothing prepares you for it.

      **Rest** restores 1 hp a day, not counting the first.
  war:
    heading: War
    new_page: true
    text: |
      Your c-mod equals your HD. High STR adds {{ values.knack }} in melee; high DEX adds {{ values.knack }} at range.

      **Sweep.** Beside foes of 1 HD or less, trade your c-mod for attacks at +0, one for each point.

      **Gambit.** Name a trick as you attack. It works if either die shows 1. On double six it is done to you.
  gambits: {use: gambits}
  war_example:
    style: example
    text: Hawise tries to trip a reiver, and rolls 1 and 5. Down he goes.
  worship:
    heading: Worship
    new_page: true
    text: >-
      Your c-mod is half your HD, rounded down. You sense evil within {{ values.sense_yards }} yards, and save at
      {{ signed(values.ward) }} against undead and aberrants. You have one favour a day for each HD:
  favours:
    each: tables.favours
    text: "**{{ it.name }}.** {{ it.effect }}"
  worship_example: {use: worship_example}
  wizardry:
    heading: Wizardry
    new_page: true
    text: |
      Your c-mod is a third of your HD, rounded down. You know {{ values.first_spells }} spells, and with high INT one
      from another source. The rest you must come upon, or steal.

      You have HD + {{ values.spare_pulses }} **pulses** a day, and a spell spends one. With none left, pay
      {{ values.blood_price }} hp. A spell above your level costs {{ values.blood_price }} hp besides.

      **Minor magic** like your spells is free, but never causes or spares a roll.
  wizardry_example: {use: wizardry_example}
  meet:
    heading: To meet strangers
    new_page: true
    text: |
      Each side rolls a die. One that leads by {{ values.lead }} or more may ambush or evade. Otherwise you are the sum ×
      {{ values.distance }} feet apart, or yards outdoors.

      **Reaction,** on 2d6: {{ join(map(tables.reactions, join([it.roll, lower(it.name)], " ")), ", ") }}.

      **Morale.** With its leader slain, or nobody left unhurt, each of a band rolls 2d6 {{ values.under }} its morale or
      takes a new reaction. A retainer’s is your CHA.
  rise:
    heading: To rise
    text: |
      Earn {{ values.xp_per_gp }} xp a gold piece found, {{ values.xp_per_hd }} a HD overcome and
      {{ values.xp_per_milestone }} a known milestone. Level 2 comes at
      {{ join(map(tables.estates, text(it.xp, " for a ", it.member)), ", ", " and ") }}. The
      figure doubles with each level, and each adds {{ values.hit_die }} hp.

screen:
  attacks:
    heading: Attacks
    text: >-
      2d6 {{ values.under }} AC + c-mod, for {{ values.damage }}. Two hands {{ signed(values.two_hands) }} damage; two weapons
      {{ signed(values.two_weapons) }} c-mod; cover or darkness {{ signed(values.dark) }}. A warrior’s gambit works on any
      1; double six turns it on them. A foe’s c-mod is half its HD, rounded up, to at most
      {{ signed(values.foe_cmod_cap) }}.
  to_hit: {use: to_hit}
  armours:
    text: >-
      **AC** is {{ values.bare_ac }} bare,
      {{ join(map(filter(tables.armours, it.ac), text(it.ac, " in ", lower(it.name))), ", ") }}. A shield takes off
      {{ lookup(tables.armours, "Shield").guard }}. Nobody in metal is prepared to creep or swim.
  round: {use: round}
  wounds: {use: wounds}
  wound_rulings: {use: wound_rulings}
  saves:
    use: save_odds
    heading: Saves
    note: "on 2d6; against death, always {{ values.death }}+"
    side: '{{ "Cleric v. undead, aberrants" if it else "Anyone" }}'
  surprise: {use: surprise, new_page: true}
  surprise_ruling: {use: surprise_ruling}
  reaction:
    use: reaction
    note: ""
    columns: {They: "{{ it.name }}", That is: "{{ it.conduct }}"}
  morale:
    heading: Morale
    text: >-
      Check once when a band’s leader falls, and once when none of it is left unhurt. Those who fail roll a new reaction.
      A retainer’s morale is the master’s CHA.
  morale_rulings:
    text: Each holds on 2d6 {{ values.under }} its morale, or on {{ values.save }}+ if it has none.
  favours: {use: favours, heading: Favours and spells}
  casting:
    text: >-
      **A spell** reaches {{ values.spell_yards }} yards. It costs a pulse, or {{ values.blood_price }} hp with none left,
      and {{ values.blood_price }} hp more if above the wizard’s level.
  threat:
    heading: Threat
    text: >-
      The fewest new characters who beat one such foe at least half of the time, its special powers aside. Add up a
      band’s.
  earning:
    heading: Experience
    text: >-
      {{ values.xp_per_gp }} xp per gp found, {{ values.xp_per_hd }} per HD overcome, {{ values.xp_per_milestone }} per known
      milestone. Level 2 at {{ join(map(tables.estates, text(it.xp, " for ", it.name)), ", ") }}; then double.
  light: {use: light, new_page: true}
  wandering:
    heading: Wandering creatures
    text: >-
      **On a 1 in 6,** each half hour indoors, each half day outdoors, and at any great noise. For which, take the
      lower of two dice; far from help, roll one.
  wanderers:
    each: group(filter(tables.bestiary, it.haunt), it.haunt)
    text: >-
      **{{ first(it).haunt }}:** {{ join(map(range(1, 6), text(it, " ", nth(outer, it).name)), ", ") }}.
  treasure:
    heading: Treasure
    text: >-
      A hoard is **2d6 × {{ values.hoard_gp }} gp for each HD** of its keepers, or 4 HD if it has none. One in six holds a
      relic. Wanderers carry nothing.
  hoards: {use: hoards, across: 1}
