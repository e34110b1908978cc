# yaml-language-server: $schema=schema.json
#
# Places to explore, for `rulepress adventure .` (docs/adventures.md). rulepress draws the map and gives each room a
# role; these two procedures fill them.

tables:
  addresses:
    columns: {trouble: text, folk: text, chief: text, desire: text}
    rows:
      - name: Dead Letter Lodge
        trouble: The owner died waiting for a letter, and has kept every carrier who came without it.
        folk: Farm Dog
        chief: Late Resident
        desire: The owner wants any letter at all, and the dogs want a walk.
      - name: The Old Sorting House
        trouble: Robbers took a whole night’s post, and their chief is reading it for a name.
        folk: Gibbet Crow
        chief: Footpad
        desire: The chief wants one letter, and the crows want to read out the rest.
  chambers:
    columns: {outline: hall, features: list, seen: text, hidden: text}
    rows:
      - {name: Boot room, features: [benches], seen: Boots in rows., hidden: One pair is still warm.}
      - {name: Kitchen, features: [hearth, table], seen: A kettle is just off the boil., hidden: Tea gives back 1 Heart.}
      - {name: Well house, outline: round, features: [well], seen: A rope goes down., hidden: The bucket holds a stick.}
      - {name: Library, features: [shelves], seen: Nothing but directories., hidden: Your own name is crossed out.}
      - {name: Cellar, outline: cave, features: [water], seen: Black water., hidden: It is ankle deep.}
      - {name: Chapel, outline: apse, features: [altar], seen: One candle burns., hidden: It lasts as long as a lantern.}
      - {name: Parcel store, features: [crates], seen: Brown paper to the roof., hidden: One ticks. It is a clock.}
      - {name: Glasshouse, outline: octagon, features: [plants], seen: Thick vines., hidden: Two can hide here.}
      - {name: Dormitory, features: [beds], seen: Three beds are made., hidden: A pork pie is under a pillow.}
      - {name: Belfry, outline: round, features: [bell], seen: A bell with no rope., hidden: Its note brings a wanderer.}
      - {name: Long hall, outline: cross, features: [pillars], seen: Steps echo twice., hidden: One is late.}
      - {name: Rubbish cave, outline: cave, features: [rubble], seen: Drifts of circulars., hidden: They burn very well.}
      - {name: Office, features: [desks], seen: Ink stands wet in the pots., hidden: A stamp makes anything official.}

procedures:
  adventure:
    about: Tonight’s worst address.
    fields: {key_room: 2, goal_room: 5, peril_room: 4, lair_room: 3}   # some of what it is given
    steps:
      address: {draw: addresses, as: address}
      words: {write: {title: "A Parcel for {{ address }}", place: "{{ address }}", trouble: "{{ address.trouble }}"}}
    says: "{{ title }}. {{ trouble }}"

  adventure_room:
    fields: {role: plain, marks: list, others: list, site: text}
    steps:
      site: {run: adventure, as: site, when: not site}   # so that `rulepress roll` can make a room by itself
      chamber: {draw: chambers, as: _chamber, where: row not in others}
      walls:
        set:
          name: _chamber.name
          shape: _chamber.outline
          features: _chamber.features
          seen: _chamber.seen
          hidden: _chamber.hidden
      # `band` makes up the numbers until the fight is as hard as `fight` asks.
      lair: {when: role == "lair", set: {foes: "[site.address.folk]", band: site.address.folk, fight: '"easy"'}}
      goal: {when: role == "goal", set: {foes: "[site.address.chief]", band: site.address.folk, fight: '"hard"'}}
      peril: {when: role == "peril", set: {foes: '["Toll Troll"]', band: '"Toll Troll"', fight: '"deadly"'}}
      treasure: {when: 'role in ["goal", "peril", "secret"]', set: {pennies: 2d6}}
      talk: {when: role == "talk", set: {maid: true}}
      rival: {when: '"rival" in marks', set: {rival: true}}
      warning: {when: '"warning" in marks', set: {warning: true}}
      lock: {when: '"lock" in marks', set: {lock: true}}
      key: {when: '"key" in marks', set: {key: true, concealed: '["key"]'}}
      trap: {when: '"trap" in marks', set: {trap: true, concealed: '["trap", "key"] if "key" in marks else ["trap"]'}}
      secret: {when: '"secret door" in marks', set: {draught: true}}
    says: "{{ name }}. {{ seen }} {{ hidden }}"

# Each text is printed where the site or the room has a value of its name.
adventure:
  intro:
    title: "**The hook.** A parcel must be signed for, by whoever is in room {{ goal_room }}."
    trouble: "**What went wrong.** {{ trouble }} {{ address.desire }}"
  seen:
    seen: "{{ seen }}"
    trap: A mat says WELCOME, and sags.
    draught: One wall whistles.
    warning: "*Odd legs lie on the way to room {{ site.peril_room }}.*"
  met:
    maid: "**A maid** will say where the key is, if you post her notice."
    rival: "**A Day Post courier** wants your parcel, and the credit."
  hidden:
    hidden: "{{ hidden }}"
    trap: "**Trap.** The mat hides a hole. Test Wits or lose 2 Heart."
    draught: "**Secret door.** Push where it whistles."
    lock: "**Locked.** The key is in room {{ site.key_room }}."
    key: "**Key.** It is under a flowerpot."
    pennies: "**Treasure.** {{ pennies }} pennies, in unused stamps."
  back:
    wanderers:
      heading: Wandering
      note: roll a die at each spot
      text: |
        1. One of those in room {{ lair_room }}, on its rounds.
        2. The courier, in a hurry.
        3. A gust. Test Wits or the lantern goes out.

        On 4 to 6, all is quiet.
    clock:
      heading: Turns
      note: ten minutes each
      tracker: 24
      every: 3
      events: {12: The courier goes for the key., 18: The lantern needs filling., 24: Dawn. The post is late.}
    foes:
      heading: Foes
      table: map(distinct(map(foes, it.name)), first(foes, it.name == outer))   # one line for each sort
      widths: [2, 1, 1, 1, 6]
      columns:
        Foe: "{{ it.name }}"
        Heart: "{{ it.heart }}"
        Hit on: "{{ it.to_hit }}+"
        Harm: "{{ it.harm }}"
        Special: "{{ it.special }}"
