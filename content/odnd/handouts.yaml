quick_rules:
  rolls:
    heading: The two rolls
    text: |
      **Attack:** 2d6 {{ values.under }} the target’s AC + your c-mod. Damage {{ values.damage }}; two hands
      {{ signed(values.two_hands) }} damage; two weapons {{ signed(values.two_weapons) }} c-mod. AC is {{ values.bare_ac }} bare,
      {{ join(map(filter(tables.armours, it.ac), join([it.ac, lower(it.name)], " ")), ", ") }}; a shield takes off
      {{ lookup(tables.armours, "Shield").guard }}.

      **Save:** {{ values.save }}+ on 2d6, or {{ values.prepared }}+ if prepared. At 0 hp, each new wound is a death save,
      always {{ values.death }}+. Rest heals 1 hp a day after the first.
  to_hit: {use: to_hit}
  round: {use: round, index: []}
  estates:
    heading: The estates
    note: HD equal level; we round down
    text: |
      **War.** C-mod is HD; STR {{ values.high }}+ adds {{ values.knack }} in melee, DEX {{ values.high }}+ at range. Sweep: trade it for as many attacks on adjacent 1 HD foes. A gambit works if either die
      shows 1, and is reversed on double six.

      **Worship.** C-mod is HD ÷ 2. {{ signed(values.ward) }} on saves against undead and aberrants. Sense evil at
      {{ values.sense_yards }} yards. HD favours a day: {{ join(tables.favours, ", ") }}.

      **Wizardry.** C-mod is HD ÷ 3. HD + {{ values.spare_pulses }} pulses a day. A spell costs a pulse, or
      {{ values.blood_price }} hp if you have none, and {{ values.blood_price }} hp more if above your level. Minor magic is free.
  meetings:
    heading: Meetings
    text: |
      **Surprise.** A die a side; a lead of {{ values.lead }}+ may ambush or evade. Otherwise they are the sum ×
      {{ values.distance }} feet away, or yards outdoors.

      **Reaction,** on 2d6: {{ join(map(tables.reactions, join([it.roll, lower(it.name)], " ")), ", ") }}.

      **Morale.** When the leader dies or all are hurt, each rolls 2d6 {{ values.under }} morale or takes a new reaction.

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

      Choose an estate. Put on leather or chain and pick two more things. You can carry {{ values.capacity }}, armour
      among them. Your hit dice (HD) equal your level.
  kit:
    origin: added
    text: >-
      Make one item a weapon. For the other, think of a shield, a bow, torches, rope, picklocks or a bag of salt. Someone
      should bring a light.
  credit:
    text: "*The rules are Sean F. Smith’s, with our rulings folded in. The full book shows which are which.*"
  fight:
    heading: To fight
    text: |
      Roll **2d6 {{ values.under }} their AC + your combat modifier** (c-mod) to deal {{ values.damage }} damage.

      A two-handed weapon adds {{ values.two_hands }} to damage. Two weapons add {{ values.two_weapons }} to c-mod. One
      leaves a hand for a shield or torch.

      AC is {{ values.bare_ac }} with no armour,
      {{ join(map(filter(tables.armours, it.ac), text(it.ac, " in ", lower(it.name))), ", ") }}, and
      {{ lookup(tables.armours, "Shield").guard }} lower with a shield.
  round: {use: round}
  to_hit:
    use: to_hit
    note: this or less, by c-mod
    grid: range(0, 3)
    top: "{{ it }}"
    corner: AC
    cell: '{{ "any" if it + row - values.short >= 12 else "–" if it + row - values.short < 2 else it + row - values.short }}'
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
    text: |
      Your c-mod equals your HD. High STR adds {{ values.knack }} in melee; high DEX adds {{ values.knack }} at range.

      **Sweep.** Against foes of 1 HD next to you, trade your c-mod for attacks, one for each point.

      **Gambit.** Name a trick as you attack. It works if either die shows 1. On double six it is done to you.
  gambits: {use: gambits}
  war_example:
    style: example
    text: Hawise tries to trip a reiver, and rolls 1 and 5. Down he goes.
  worship:
    heading: Worship
    text: >-
      Your c-mod is half your HD, rounded down. You sense evil within {{ values.sense_yards }} yards, and save at
      {{ signed(values.ward) }} against undead and aberrants. You have one favour a day for each HD:
  favours:
    each: tables.favours
    text: "**{{ it.name }}.** {{ it.effect }}"
  worship_example:
    style: example
    text: >-
      Ebba, at level 1, meets five dancing bones. She spends her one favour and rolls 7: none can come near. She has
      nothing left for Endure.
  wizardry:
    heading: Wizardry
    text: |
      Your c-mod is a third of your HD, rounded down. You know {{ values.first_spells }} spells, and with high INT one
      from another source. Find or steal the rest.

      You have HD + {{ values.spare_pulses }} **pulses** a day, and a spell spends one. With none left, pay
      {{ values.blood_price }} hp. A spell above your level costs {{ values.blood_price }} hp besides.

      **Minor magic** like your spells is free, but never causes or spares a roll.
  wizardry_example: {use: wizardry_example}
  meet:
    heading: To meet strangers
    text: |
      Each side rolls a die. One that leads by {{ values.lead }} or more may ambush or evade. Otherwise you are the sum ×
      {{ values.distance }} feet apart, or yards outdoors.

      **Reaction,** on 2d6: {{ join(map(tables.reactions, join([it.roll, lower(it.name)], " ")), ", ") }}.

      **Morale.** When their leader dies or all are hurt, monsters and retainers each roll 2d6 {{ values.under }} their
      morale, or take a new reaction. A retainer uses your CHA.
  rise:
    heading: To rise
    text: |
      Earn {{ values.xp_per_gp }} xp for each gold piece discovered, {{ values.xp_per_hd }} for each HD overcome and
      {{ values.xp_per_milestone }} for each known milestone.

      Level 2 comes at {{ join(map(tables.estates, text(it.xp, " for a ", it.member)), ", ", " and ") }}. The
      figure doubles with each level, and each adds {{ values.hit_die }} hp.

screen:
  attacks:
    heading: Attacks
    text: >-
      2d6 {{ values.under }} AC + c-mod, for {{ values.damage }}. Two hands {{ signed(values.two_hands) }} damage; two weapons
      {{ signed(values.two_weapons) }} c-mod. A warrior’s gambit works on any 1 and is reversed on double six.
  to_hit:
    use: to_hit
    note: this or less on 2d6; c-mod down the side
    top: "{{ it }}"
    corner: AC
    cell: '{{ "any" if it + row - values.short >= 12 else "–" if it + row - values.short < 2 else it + row - values.short }}'
  armours: {use: armours, note: "AC {{ values.bare_ac }} with none; prices are ours"}
  round: {use: round}
  saves: {use: save_odds, heading: Saves, note: "against death, always {{ values.death }}+"}
  wounds: {use: wounds}
  wound_rulings: {use: wound_rulings}
  surprise: {use: surprise}
  surprise_ruling: {use: surprise_ruling}
  reaction: {use: reaction}
  morale: {use: morale}
  morale_rulings: {use: morale_rulings}
  favours: {use: favours, heading: Favours, widths: [1, 3]}
  wandering:
    heading: Wandering creatures
    note: on 1 in 6; count along a list by the lower of two dice
    origin: added
    each: tables.haunts
    text: '**{{ it.name }}:** {{ join(filter(tables.bestiary, it.haunt == outer.name), ", ") }}.'
  treasure: {use: treasure, origin: added}
  hoards: {use: hoards, across: 1}
  earning:
    heading: Experience
    text: >-
      {{ values.xp_per_gp }} xp per gp found, {{ values.xp_per_hd }} per HD overcome, {{ values.xp_per_milestone }} per known
      milestone. Level 2 at {{ join(map(tables.estates, text(it.xp, " for ", it.name)), ", ") }}; then double.
