tables:
  reactions:
    title: Reaction
    origin: ruling
    die: 2d6
    columns: {does: text, undead: text}
    rows:
      - {roll: 2, name: Furious, does: They charge., undead: Unmoved}
      - {roll: 3-5, name: Hostile, does: "Pay, leave or fight.", undead: Unmoved}
      - {roll: 6-8, name: Neutral, does: They wait for your offer., undead: Held}
      - {roll: 9-11, name: Friendly, does: They will trade or talk., undead: Routed}
      - {roll: 12, name: Delighted, does: First favour free., undead: Routed}

  doings:
    title: Caught in the act
    origin: added
    rows: [Eating, Hauling loot, Fleeing something worse, Setting up a stall, Splitting a bill, Fast asleep]

  rooms:
    title: What is in the room
    origin: added
    columns: {loot: 0}
    rows:
      - {roll: 1-2, name: A monster, loot: 3}
      - {roll: 3, name: A trap, loot: 2}
      - {roll: 4, name: Someone to deal with, loot: 1}
      - {roll: 5-6, name: Dust and a clue, loot: 1}

  premises:
    title: Premises
    origin: added
    columns: {dealer: text, clue: text}
    rows:
      - {name: A pawnshop, dealer: "A lost tourist, tipping wildly", clue: A price list for whatever lives next door}
      - {name: A bathhouse, dealer: A goblin selling your own map, clue: Wet footprints that end at a wall}
      - {name: A noodle bar, dealer: A ghost who needs one last sale, clue: "A meal for six, still warm"}
      - {name: A law office, dealer: A rival with a broken leg, clue: A complaint about the nearest trap}
      - {name: A toyshop, dealer: A tax inspector in a cage, clue: A doll’s house of this very floor}
      - {name: A chapel, dealer: "A small god, between worshippers", clue: An arrow chalked by the last crew}

  traps:
    title: Traps
    origin: added
    columns: {sign: text, effect: text}
    rows:
      - {name: Coin chute, sign: One gold piece in mid-floor, effect: "{{ values.will_save }} or slide to the floor below."}
      - {name: Needle till, sign: A drawer left ajar, effect: "Poison: {{ values.sting_save }} or lose {{ values.poison_hits }} hits."}
      - {name: Shop shutter, sign: Grooves in the walls, effect: It splits the party. Force lifts it.}
      - {name: Dye bomb, sign: Purple footprints, effect: "{{ values.will_save }} or glow all day: no sneaking."}
      - {name: Giant scales, sign: The floor sways, effect: The lighter side hits the roof for 1 hit.}
      - {name: Incense jet, sign: Dead moths, effect: "Lose 2 hits; {{ values.stealth_save }} for half."}

  loot:
    title: Loot
    origin: added
    die: 2d6
    columns: {gold: 0, bulky: false}
    rows:
      - {roll: 2, name: A throne shaped like a swan, gold: 600, bulky: true}
      - {roll: 3, name: A clockwork nightingale, gold: 300}
      - {roll: 4, name: A carpet that shows the city, gold: 250, bulky: true}
      - {roll: 5, name: A brick of saffron, gold: 150}
      - {roll: 6, name: A bolt of peacock silk, gold: 100}
      - {roll: 7, name: A bag of clipped ducats, gold: 50}
      - {roll: 8, name: A set of gold teeth, gold: 80}
      - {roll: 9, name: A cask of comet brandy, gold: 200, bulky: true}
      - {roll: 10, name: A judge’s love letters, gold: 200}
      - {roll: 11, name: The deed to a bridge, gold: 350}
      - {roll: 12, name: A ruby as big as an egg, gold: 500}

  jobs:
    title: Tonight’s job
    origin: added
    columns: {task: text, catch: text}
    rows:
      - {name: A spice baron in disguise, task: fetch a ledger before the auditors do, catch: A rival crew left an hour ago.}
      - {name: The Doge’s fourth-best poet, task: bring back a runaway heir, catch: The tide floods the way home at midnight.}
      - {name: A widow with a new hat, task: put something back in a tomb, catch: The map is upside down.}
      - {name: The Guild of Lamplighters, task: find out what is ringing that bell, catch: The client is coming too.}
      - {name: A talking cashbox, task: serve an eviction notice, catch: The monsters have a valid lease.}
      - {name: Your own landlady, task: deliver a cake intact, catch: You will be paid in vouchers.}

  hirelings:
    title: Hirelings
    origin: added
    columns: {wage: 0, does: text}
    rows:
      - {name: Link-boy, wage: 1, does: Holds the light and will not fight.}
      - {name: Porter, wage: 3, does: Carries a full pack and one bulky thing.}
      - {name: Bravo, wage: 10, does: "Fights: 1 hit, 1 attack, AC 3."}

values:
  magic_loot_chance: 1

procedures:
  encounter:
    about: Who turns up on a floor (depth=1 to 6), how far off and in what mood (bonus=the speaker’s Will bonus)
    fields: {depth: 1, bonus: 0}
    steps:
      where: {draw: floors, as: place, at: depth}
      who: {draw: bestiary, as: _entry, where: row.name in place.foes}
      convert: {run: convert, as: foe, with: {old: _entry}}
      meet:
        set:
          appearing: roll(_entry.appearing)
          paces: roll(values.distance_dice)
      doing: {draw: doings, as: doing}
      surprise: {run: surprise, as: surprise}
      reaction: {draw: reactions, as: reaction, at: roll(values.reaction_dice) + bonus}
    says: >-
      {{ place }}: {{ appearing }} × {{ foe.name }} ({{ plural(foe.hits, "hit", "hits") }}, AC {{ foe.ac }},
      {{ plural(count(foe.attacks), "die", "dice") }}), {{ paces }} paces off. {{ doing }}. {{ surprise.result }}
      {{ reaction }}: {{ lower(reaction.does) }}

  surprise:
    about: Who gets the drop on whom
    steps:
      sides:
        set:
          delvers: 1d6 <= values.surprise_chance
          foes: 1d6 <= values.surprise_chance
      result:
        set:
          result: >-
            "Neither side has surprise." if delvers == foes else
            ("The delvers" if delvers else "The foes") + " have surprise: " + signed(values.surprise_dice) + " dice each."
    says: "{{ result }}"

  reaction:
    about: How strangers take you (bonus=the speaker’s Will bonus)
    fields: {bonus: 0}
    steps:
      total: {set: {total: roll(values.reaction_dice) + bonus}}
      reaction: {draw: reactions, as: reaction, at: total}
    says: "{{ total }}: {{ reaction }}. {{ reaction.does }}"

  morale:
    about: Whether they stand (morale=theirs; bonus=a hireling’s boss’s Will bonus)
    fields: {morale: 0, bonus: 0}
    steps:
      check:
        set:
          morale: morale or values.usual_morale
          total: roll(values.morale_dice)
          stands: total <= morale + bonus
    says: '{{ total }} against {{ morale + bonus }}: they {{ "stand" if stands else "run or give up" }}.'

  turning:
    about: Show a holy symbol to the undead (hd=their leader’s; bonus=your Will bonus)
    fields: {hd: 1, bonus: 0}
    steps:
      show:
        set:
          save: lookup(tables.single_save, max(1, floor(hd))).save
          total: roll(values.reaction_dice) + bonus - (save if options.turning == "subtract" else 0)
          saved: options.turning == "save" and 1d6 <= save
          result: '"Unmoved" if saved else lookup(tables.reactions, total).undead'
    says: '{{ total }}{{ ", and their leader saves" if saved else "" }}: they are {{ lower(result) }}.'

  treasure:
    about: A hoard (depth=1 to 6)
    fields: {depth: 1}
    steps:
      loot: {draw: loot, into: loot, count: 1d3}
      magic:
        when: 1d6 <= values.magic_loot_chance + depth // 2
        steps:
          sort: {set: {_sword: 1d6 == 6}}
          sword: {draw: swords, as: magic, at: ceil(depth / 2), when: _sword}
          wonder: {draw: wonders, as: magic, when: not _sword}
    derive:
      gold: sum(loot, it.gold) * depth
    says: >-
      {{ join(map(loot, text(it.name, " (", it.gold * depth, " gold", ", bulky" if it.bulky else "", ").")), " ") }}
      {{ magic.name + ". " + magic.note if magic else "No magic." }}

  job:
    about: A client, a task and a catch
    steps:
      client: {draw: jobs, as: client}
      task: {draw: jobs, as: _task}
      catch: {draw: jobs, as: _catch}
      words: {set: {task: _task.task, catch: _catch.catch}}
    says: "{{ client }} wants you to {{ task }}. {{ catch }}"

referee:
  columns:
    People: "{{ people.name }}"
    Level: "{{ level }}"
    Hits: "{{ hits }}"
    AC: "{{ ac }}"
    Attack dice: "{{ attacks }}"
    Force: "{{ force }} in 6"
    Stealth: "{{ stealth }} in 6"
    Find: "{{ find }} in 6"
    Will: "{{ will }} in 6"
    Death save: "{{ death_save }} in 6"
    Move: '{{ move }}{{ ", encumbered" if encumbered else "" }}'
    Spell level: '{{ spell_level or "–" }}'
    Specialist: '{{ join(map(_kits, text(it.name, " (", values.kit_chance + it.count - 1, ")")), ", ") or "–" }}'
  panels:
    reminders:
      heading: Behind the screen
      text: >-
        A specialist’s number is a chance in 6.{{ "" if options.saves == "four" else
        text(" The single save is ", values.death_penalty, " better than the death save.") }} Each side has surprise {{ values.surprise_chance }} in 6. Wandering
        monsters come {{ values.wander_chance }} in 6, every twenty minutes. This crew has
        {{ plural(sum(party, it.hits), "hit", "hits") }} and rolls {{ plural(sum(party, it.attacks), "die", "dice") }} a
        turn; its best talker adds {{ max(party, it.will_bonus) }} to reactions.
    talk:
      when: count(party) <= 6
      heading: Reaction
      table: tables.reactions
      roll: true
      columns:
        They are: "{{ it.name }}"
        So: "{{ it.does }}"
        If turned: "{{ it.undead }}"
