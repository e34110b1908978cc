tables:
  sources:
    title: Sources of magic
    origin: added
    columns: {about: text}
    rows:
      - name: Gloss
        about: >-
          The Gloss is written small between the lines of holy books, by copyists who should have been attending.
          It treats the world as a text, and corrects it.
      - name: Hedge
        about: >-
          The Hedge has never been written down until now. Midwives and swineherds have it from their aunts, and it
          works by asking favours of things that grow, creep and rain.

  spells:
    title: Spells
    origin: added
    # `minor` is the minor magic that comes with knowing the spell.
    columns: {source: text, level: 1, effect: text, minor: text}
    rows:
      - name: Illuminate
        source: Gloss
        effect: A letter you trace burns gold for an hour, lighting 10 yards. Traced on a brow, it blinds unless they save.
        minor: gild a thumbnail’s breadth
      - name: Manicule
        source: Gloss
        effect: For ten minutes an inky hand floats where you bid. It can point, knock, lift a latch or carry a key.
        minor: make a drawn finger beckon
      - name: Blot
        source: Gloss
        effect: Wet darkness 5 yards across hangs in a place you see for ten minutes. No lamp pierces it.
        minor: turn water to ink
      - name: Construe
        source: Gloss
        effect: For ten minutes you read every script and follow every tongue, but can speak only your own.
        minor: know a page’s age by its smell
      - name: Obelus
        source: Gloss
        effect: A small black dagger-mark strikes one creature you see for 1d6 damage. No roll to hit, no save.
        minor: cross out a word from afar
      - name: Clasp
        source: Gloss
        effect: A door, lid or book stays shut until dawn. Only you, or a creature of 5 HD or more, can open it.
        minor: do up a buckle unhanded
      - name: Long Homily
        source: Gloss
        level: 2
        effect: 2d6 HD of living hearers, weakest first, sleep an hour or until shaken. None of 4 HD or more nods off.
        minor: pass round a yawn
      - name: Fair Copy
        source: Gloss
        level: 2
        effect: A silent double of you walks where you point for ten minutes. Struck once, it falls as parchment.
        minor: write in another’s hand
      - name: Pumice
        source: Gloss
        level: 2
        effect: You rub out a lock, a rope or any made thing up to the size of a loaf. It returns in an hour.
        minor: lift a stain
      - name: Rubric
        source: Gloss
        level: 3
        effect: Red letters of fire fill a line 20 yards long. All in it take 3d6 damage, or half if they save.
        minor: warm sealing wax
      - name: Marginalia
        source: Gloss
        level: 3
        effect: A 3 HD drollery (AC 7, c-mod +2, 1d6) climbs from your sleeve and obeys you for ten minutes.
        minor: set a doodle walking
      - name: Stet
        source: Gloss
        level: 3
        effect: One spell or curse in sight is undone, and the thing stands as it was. A greater caster may save.
        minor: read what was scraped away
      - name: Turn the Leaf
        source: Gloss
        level: 4
        effect: You and up to six who hold hands step to the far side of a wall, floor or river.
        minor: open a book at the right page
      - name: Palimpsest
        source: Gloss
        level: 4
        effect: Unless it saves, a creature you touch forgets the past day and remembers what you tell it instead.
        minor: put a name out of your own mind
      - name: Explicit
        source: Gloss
        level: 5
        effect: You write the last line of a creature whose name you know. It saves against death.
        minor: snuff candles with a word

      - name: Bramble
        source: Hedge
        effect: Thorns fill 5 yards of ground for an hour. Whoever pushes through saves, or sticks fast for a round.
        minor: ripen a berry
      - name: Beast Latin
        source: Hedge
        effect: For ten minutes you talk with birds and beasts. They are truthful, and think chiefly of food.
        minor: call a wren to your hand
      - name: Fen Breath
        source: Hedge
        effect: You sigh out marsh air. All within 5 yards but you save or retch for a round, and flames burn blue.
        minor: bring down dew
      - name: Cobweb and Spit
        source: Hedge
        effect: One wound taken this past hour closes, healing 1d6 hp. Nobody is helped twice in a day, nor you at all.
        minor: soothe a nettle sting
      - name: Hare’s Heels
        source: Hedge
        effect: For ten minutes one you touch moves twice as far and leaps 5 yards, but starts at every noise.
        minor: twitch your ears
      - name: Gossip’s Cup
        source: Hedge
        effect: Whoever shares your drink saves, or tells you the thing they most meant to keep quiet, and likes you for it.
        minor: sweeten sour ale
      - name: Fernseed
        source: Hedge
        level: 2
        effect: One you touch goes unseen for an hour, or until they strike, cast or speak. Dogs are not deceived.
        minor: misplace your shadow
      - name: Oakskin
        source: Hedge
        level: 2
        effect: Bark covers one you touch for ten minutes. Each wound is 2 less, to a least of 1; fire is not lessened.
        minor: put a leaf on a dry stick
      - name: Tell the Bees
        source: Hedge
        level: 2
        effect: A swarm harries one foe for three rounds. Each round it saves, or takes 1d6 damage.
        minor: hum in two voices
      - name: Borrowed Coat
        source: Hedge
        level: 3
        effect: You are a crow, an otter or a hound for up to an hour, with your own hp. Your gear stays behind.
        minor: grow one feather
      - name: Harvest Thunder
        source: Hedge
        level: 3
        effect: Under open sky, a bolt deals 4d6 damage to one creature you see, or half if it saves.
        minor: smell tomorrow’s weather
      - name: Ask the Yew
        source: Hedge
        level: 3
        effect: Sleep an hour against a tree, and dream all that has passed in its shade on any one day you name.
        minor: keep a cut flower fresh
      - name: Seven Years’ Ivy
        source: Hedge
        level: 4
        effect: In one minute ivy pulls down a gate, a bridge or 5 yards of wall. Those beneath save or take 3d6.
        minor: green a stone with moss
      - name: Toadwife’s Word
        source: Hedge
        level: 4
        effect: A creature of your HD or less saves, or is a toad until someone kisses it in good faith.
        minor: wish away a wart
      - name: Green Burial
        source: Hedge
        level: 5
        effect: One dead less than a day, and planted by you, comes up alive in a week with 1 hp. It never works twice.
        minor: sprout a seed in your fist
