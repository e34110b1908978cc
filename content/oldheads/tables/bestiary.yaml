tables:
  bestiary:
    title: Bestiary
    origin: added
    columns:
      kind: text
      picture: text
      boss: false
      hd: 1
      body: 0
      will: 0
      av: 12
      dv: 0
      mv: 12
      attack: text
      damage: dice
      on_hit: text
      traits: [{name: text, text: text}]
      appearing: text
      wants: text
    rows:
      - name: Beastling
        origin: source
        kind: brute
        picture: beastling
        hd: 1
        body: 5
        will: 3
        av: 12
        dv: 2
        mv: 10
        attack: Claws
        damage: 1
        appearing: 2d6
        traits:
          - name: Yelp
            text: Its dying cry has a 1 in 20 chance of bringing 2d6 more.
      - name: Beastman
        origin: source
        kind: brute
        picture: beastman
        hd: 3
        body: 11
        will: 5
        av: 10
        dv: 0
        mv: 8
        attack: Axe
        damage: 1d6
        appearing: 1d4
        traits:
          - name: Gore
            text: Moves and attacks, rolling twice and keeping the better. A hit deals 1d6 and shoves you back 1′; 1d4 more if you strike something.
      - name: Beasthulk
        origin: source
        boss: true
        kind: brute
        picture: beasthulk
        hd: 5
        body: 15
        will: 8
        av: 8
        dv: 0
        mv: 10
        attack: Claws
        damage: 2d6
        on_hit: "as a longsword: light armour counts as none"
        appearing: 1
        traits:
          - name: Multiarmed
            text: Its attacks ignore DV.
          - name: Throw
            text: Hurls someone it has grappled 2d6 spaces, for that much damage.
      - name: Pantry Rat
        kind: vermin
        picture: pantry-rat
        hd: 1
        body: 4
        will: 4
        av: 12
        dv: 3
        mv: 12
        attack: Bite
        damage: 1d3
        appearing: 2d6
        wants: Has eaten better than you for years.
        traits:
          - name: Light fingers
            text: On a clash it deals no damage, and makes off with a slot of food.
      - name: Gatepost Crow
        kind: bird
        picture: gatepost-crow
        hd: 1
        body: 6
        will: 15
        av: 12
        dv: 1
        mv: 10
        attack: Beak
        damage: 1d4
        appearing: 1d6
        wants: Holds the gate, the lane and a grudge.
        traits:
          - name: Uproar
            text: Cannot be surprised. When it sees you, check for an encounter at once.
      - name: Young Person
        kind: folk
        picture: young-person
        hd: 1
        body: 10
        will: 5
        av: 12
        dv: 2
        mv: 14
        attack: Borrowed sword
        damage: 1d6
        appearing: 2d4
        wants: Took up banditry on Tuesday.
        traits:
          - name: Knows best
            text: Always charges, and never sees the braced spear. Must check morale if called by their full name.
      - name: Bailiff
        kind: folk
        picture: bailiff
        hd: 2
        body: 10
        will: 10
        av: 10
        dv: 0
        mv: 10
        attack: Staff of office
        damage: 1d6
        appearing: 1d4
        wants: Is only doing his job, and loves it.
        traits:
          - name: Distrain
            text: A hit may take one carried thing instead of dealing damage. You get a receipt.
      - name: Expectant Heir
        kind: folk
        picture: expectant-heir
        hd: 2
        body: 8
        will: 11
        av: 12
        dv: 2
        mv: 12
        attack: Dagger
        damage: 1d4
        on_hit: doubled in a clash or sneak attack
        appearing: 1d3
        wants: Asks after your cough with real interest.
        traits:
          - name: So concerned
            text: "Seems friendly, and brings broth. Save on Will to refuse it, or be poisoned: −2 Body until a week’s rest."
      - name: Grey Wolf
        kind: beast
        picture: grey-wolf
        hd: 2
        body: 9
        will: 6
        av: 12
        dv: 2
        mv: 16
        attack: Bite
        damage: 1d6
        appearing: 1d6
        wants: Has always thought well of the elderly.
        traits:
          - name: Cull
            text: Goes for whoever has the lowest MV. If two hit the same person in a round, they pull them down.
      - name: Orchard Boar
        kind: beast
        picture: orchard-boar
        hd: 3
        body: 13
        will: 7
        av: 10
        dv: 0
        mv: 12
        attack: Tusks
        damage: 1d6
        on_hit: doubled on a charge
        appearing: 1d3
        wants: Wants the apples. All of them.
        traits:
          - name: Drunk on windfalls
            text: Fights on for one round at 0 Hp, the news being slow to arrive.
      - name: Rattlebones
        kind: undead
        picture: rattlebones
        hd: 1
        body: 7
        will: 6
        av: 12
        dv: 1
        mv: 10
        attack: Rusty spear
        damage: 1d6
        appearing: 2d4
        wants: Still on watch, as nobody said to stop.
        traits:
          - name: Nothing to stab
            text: Takes only 1 damage from a missile or spear. Clubs, hammers and mauls deal double.
      - name: Late Husband
        kind: undead
        picture: late-husband
        hd: 2
        body: 11
        will: 4
        av: 12
        dv: 0
        mv: 6
        attack: Cold hands
        damage: 1d6
        appearing: 1d6
        wants: Is walking back to a house that has been sold.
        traits:
          - name: Home by supper
            text: Gets up again at dusk with full Hp, unless buried with his boots off.
      - name: Draught
        kind: spirit
        picture: draught
        hd: 2
        body: 4
        will: 9
        av: 12
        dv: 3
        mv: 14
        attack: Chill
        damage: 1d4
        on_hit: which no shield blocks
        appearing: 1d3
        wants: You did say there was one.
        traits:
          - name: Gets in anywhere
            text: Passes under doors and puts out candles. Shut in a jar or wrapped in a blanket, it is helpless.
      - name: Wake Ghoul
        kind: undead
        picture: wake-ghoul
        hd: 3
        body: 10
        will: 8
        av: 12
        dv: 1
        mv: 12
        attack: Long nails
        damage: 1d6
        appearing: 1d4
        wants: Attends every funeral, for the buffet.
        traits:
          - name: Stiffen
            text: Anyone it wounds saves on Body or cannot move for 1d4 rounds.
      - name: Old Flame
        kind: spirit
        picture: old-flame
        hd: 4
        body: 6
        will: 14
        av: 12
        dv: 2
        mv: 12
        attack: Caress
        damage: 1d8
        appearing: 1
        wants: Has not aged a day, and remarks that you have.
        traits:
          - name: Just as you remember
            text: Save on Will each time you would attack it. Until it has been told goodbye, only spells and holy water do it harm.
      - name: Barrow Dowager
        boss: true
        kind: undead
        picture: barrow-dowager
        hd: 7
        body: 13
        will: 16
        av: 8
        dv: 1
        mv: 8
        attack: Sceptre
        damage: 2d6
        appearing: 1
        wants: Has not been called on in six hundred years.
        traits:
          - name: Wither
            text: Once a battle, someone she hits saves on Will or loses 1 HD.
          - name: Precedence
            text: She acts first each round, except against those who have spent an action bowing.
      - name: Name Moth
        kind: fey
        picture: name-moth
        hd: 1
        body: 3
        will: 8
        av: 12
        dv: 4
        mv: 14
        attack: Dusty wings
        damage: 1
        appearing: 2d6
        wants: It is why you came into this room.
        traits:
          - name: Tip of the tongue
            text: Anyone it hits saves on Will or loses a spell or language until they have slept.
      - name: Tooth Broker
        kind: fey
        picture: tooth-broker
        hd: 3
        body: 7
        will: 13
        av: 12
        dv: 3
        mv: 12
        attack: Silver pliers
        damage: 1d6
        appearing: 1d3
        wants: Children were never the serious end of the trade.
        traits:
          - name: Fair price
            text: Attacking on a 1, it takes a tooth and leaves 10 silver. It can always find anyone whose tooth it holds.
      - name: Rising Damp
        kind: ooze
        picture: rising-damp
        hd: 4
        body: 12
        will: 2
        av: 12
        dv: 0
        mv: 3
        attack: Seep
        damage: 1d8
        appearing: 1
        wants: Began as a small patch behind the dresser.
        traits:
          - name: Gets into everything
            text: A hit rots armour to the next lighter kind. Blades deal it half damage, and fire double.
      - name: Stair Lurker
        kind: aberration
        picture: stair-lurker
        hd: 4
        body: 13
        will: 6
        av: 8
        dv: 0
        mv: 4
        attack: Top step
        damage: 1d8
        appearing: 1
        wants: Prefers people who are carrying a tray.
        traits:
          - name: One more than you counted
            text: Passes for stairs, and surprises 4 in 6. Anyone it hits saves on Body or is down, at the bottom, with 1d4 more damage.
      - name: Mill Pike
        kind: water
        picture: mill-pike
        hd: 3
        body: 12
        will: 6
        av: 12
        dv: 2
        mv: 14
        attack: Jaws
        damage: 1d8
        appearing: 1
        wants: Really was that big.
        traits:
          - name: Drag under
            text: Holds anyone it hits in the water. Each round they take 1d4, until they pass a Body save.
      - name: Scarecrow
        kind: construct
        picture: scarecrow
        hd: 3
        body: 9
        will: 12
        av: 12
        dv: 0
        mv: 10
        attack: Scythe
        damage: 1d8
        appearing: 1d3
        wants: Is wearing a coat that you gave away.
        traits:
          - name: Unwatched
            text: Moves only while no one is looking. Missiles pass through it; fire deals double.
      - name: Bridge Troll
        kind: brute
        picture: bridge-troll
        hd: 6
        body: 16
        will: 7
        av: 10
        dv: 0
        mv: 8
        attack: Toll bar
        damage: 2d6
        appearing: 1
        wants: Wants 10 silver a head, and a chat.
        traits:
          - name: Knits together
            text: Regains 3 Hp a round unless burnt in the last.
          - name: Concessions
            text: Lets the over-sixties cross in peace for 5 silver.
      - name: Fen Matron
        boss: true
        kind: fey
        picture: fen-matron
        hd: 5
        body: 10
        will: 16
        av: 10
        dv: 1
        mv: 10
        attack: Ladle
        damage: 1d8
        appearing: 1
        wants: Runs a home for the aged. There is always a vacancy.
        traits:
          - name: Nice lie-down
            text: As her action, one person within 6′ saves on Will or sleeps for 1d6 rounds, tucked in tight.
      - name: Pollard Oak
        kind: plant
        picture: pollard-oak
        hd: 8
        body: 18
        will: 10
        av: 8
        dv: 0
        mv: 4
        attack: Knuckled bough
        damage: 2d6
        on_hit: with a reach of 2′
        appearing: 1
        wants: Remembers who carved those initials.
        traits:
          - name: Rooted
            text: Cannot be grappled or pushed. Axes and fire deal double.
      - name: Small Print Devil
        kind: fiend
        picture: small-print-devil
        hd: 6
        body: 9
        will: 17
        av: 10
        dv: 2
        mv: 12
        attack: Steel nib
        damage: 1d10
        appearing: 1
        wants: Can offer you thirty years back. Does not say whose.
        traits:
          - name: Clause nine
            text: Once a battle it makes someone roll a success again. It is bound by the letter of anything it signs.
      - name: Pensioned Wyrm
        boss: true
        kind: dragon
        picture: pensioned-wyrm
        hd: 10
        body: 18
        will: 14
        av: 6
        dv: 0
        mv: 8
        attack: Last good fang
        damage: 3d6
        appearing: 1
        wants: Is living off the capital, and counts it nightly.
        traits:
          - name: Coughing fit
            text: As its action, 4d6 fire to all within 4′ ahead; a Body save halves it. It then wheezes for a round.
      - name: The Reaper’s Clerk
        boss: true
        kind: undead
        picture: the-reapers-clerk
        hd: 9
        body: 14
        will: 18
        av: 10
        dv: 2
        mv: 12
        attack: Ruled line
        damage: 2d8
        appearing: 1
        wants: You should have been collected in March.
        traits:
          - name: Overdue
            text: Ignores the DV of anyone aged 70 or more.
          - name: Query
            text: Shown an error in its ledger, it leaves for a year and a day.
      - name: Follower
        kind: folk
        picture: follower
        hd: 1
        body: 8
        will: 8
        av: 12
        dv: 1
        mv: 12
        attack: Stick
        damage: 1d4
        appearing: 1d4
        wants: Was moved by the sermon, and had no other plans.
        traits:
          - name: Willing
            text: Carries 8 slots and can help with a roll. Checks morale on first being wounded.
      - name: Horse
        kind: mount
        picture: horse
        hd: 3
        body: 14
        will: 5
        av: 12
        dv: 1
        mv: 18
        attack: Hooves
        damage: 1d6
        appearing: 1
        wants: Is about your age, in horse.
        traits:
          - name: Saddled
            text: Carries a rider and 8 slots, or 20 slots. Will not go underground.
      - name: Mule
        kind: mount
        picture: mule
        hd: 2
        body: 13
        will: 14
        av: 12
        dv: 0
        mv: 10
        attack: Kick
        damage: 1d6
        appearing: 1
        wants: Has been right before.
        traits:
          - name: Considered opinion
            text: Carries a rider or 16 slots anywhere that it agrees to go. Cannot be surprised.
      - name: Cow
        kind: livestock
        picture: cow
        hd: 3
        body: 14
        will: 4
        av: 12
        dv: 0
        mv: 8
        attack: Horns
        damage: 1d4
        appearing: 1
        wants: Could not be left with the neighbours.
        traits:
          - name: In milk
            text: Feeds two people on any day that she has grazed. Goes up stairs, but not down.
      - name: Sheep
        kind: livestock
        picture: sheep
        hd: 1
        body: 6
        will: 3
        av: 12
        dv: 1
        mv: 12
        attack: Butt
        damage: 1
        appearing: 1
        wants: Believes that this is the way to the top field.
        traits:
          - name: Fleece
            text: Sleep beside it and you are never cold. Follows whoever moved last.
