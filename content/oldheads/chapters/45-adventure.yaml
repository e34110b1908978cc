chapters:
  adventure:
    title: The Last Post
    origin: added
    spots: [letters]
    panels:
      hook:
        index: [Adventure]
        text: "*An evening’s adventure for four to six new oldheads. Players should stop reading here.*"
      summons:
        style: aloud
        text: >-
          The pension has not come. Nor has any other letter, these three weeks, and Hobb the carrier was last seen
          driving up to the old toll tower on Gallows Rise. It is a watch’s walk, most of it uphill. The queue at the
          post office has talked it over, and is looking at you.
      truth:
        text: >-
          **The truth.** Sixty years ago the toll-keeper, Sergeant Ludd, was told to hold the tower until relieved. The
          order relieving him was never delivered. Dead now, and tired, he has seized the mail and is reading all of it,
          slowly, in case. He can be fought, but it is kinder and much safer to find the order.
      gossip:
        heading: Gossip
        index: []
        note: heard in the queue; each oldhead knows one
        table: tables.gossip
        roll: true
        columns:
          They say: "{{ it.name }}"
          It is: "{{ it.truth }}"
      wanderers:
        heading: Wanderers
        index: []
        text: >-
          They arrive at dusk, so roll for their lights. The danger is low: every second turn, roll
          {{ lookup(tables.threats, "Low").die }}. On a 1 they meet the next of these: a Rattlebones with a letter for
          the wrong room; two Pantry Rats rolling a plum cake; a Young Person, lost and asking to be walked home; Ludd
          on his rounds, who wants to see their papers.
      tower_map:
        heading: Rooms
        index: []
        new_page: true
        seed: toll
        tallest: 84
        map:
          1: {name: Gate, size: [3, 3], at: [0, 6], leads_to: {2: bars}}
          2: {name: Yard, size: [6, 5], at: [5, 5], features: [well, crates], leads_to: {3: door, 5: arch}}
          3: {name: Guardroom, size: [5, 3], at: [6, 0], features: [table, sacks], concealed: [key], leads_to: {4: locked}}
          4: {name: Cellar, shape: cave, size: [5, 4], at: [13, 0], features: [barrels], leads_to: {5: secret}}
          5: {name: Stair foot, shape: round, size: [5, 5], at: [13, 6], features: [stairwell]}
          6: {name: Top, shape: octagon, size: [5, 5], at: [21, 5], features: [desks], concealed: [treasure], leads_to: {5: stairs}}
      tower:
        text: |
          1. **The gate.** A **Gatepost Crow** sits on a board that lists tolls in a coin nobody under sixty has seen.
             Anything shiny buys its silence. The grille lifts for a Body roll, or for any two people who can agree on
             “three”.
          2. **The yard.** Hobb’s mule is still in the shafts. Four **Young Persons** have come to rob the tower, and are
             arguing over who goes first. They would be glad to be told to go home (a Will roll). One is Hobb’s niece.
          3. **The guardroom.** Three **Rattlebones** sort letters into heaps, under a key on a nail. They ignore anyone
             who carries a parcel and looks bored, and attack anyone who takes a letter. Taking the key unseen is a Luck
             roll. Signing for it always works.
          4. **The cellar.** Locked. Hobb is inside, on a charge of lateness, living on other people’s birthday cake and
             besieged by five **Pantry Rats**. He knows what Ludd is looking for, and has heard paper rustle in the
             stairs. A coal hatch leads to room 5, but since the cake he does not fit.
          5. **The stairs.** A sooty panel at the foot hides the coal hatch. Then come ninety steps, a turn with rests.
             Anyone who hurries saves on Body or acts last in the next
             fight. Halfway up, a **Draught** goes for the lights, and one tread rocks. Under it is **the order**. This
             is as far as the messenger’s knees would go.
          6. **The top.** **Ludd** reads by the window, with his finger under the words. He asks their business, and
             fights only if they touch the mail. The pensions, 300 silver in all, are stacked by his boot and not one is
             missing. He says freely what he is looking for, and would not refuse help with the long words.
      ludd:
        heading: Foes
        index: []
        text: >-
          **Sergeant Ludd** (boss, undead): 4 HD, {{ 4 * values.boss_hp }} Hp, Body 11, Will 14, AV 8, DV 0, MV 6′,
          halberd 1d8. *Turn out the guard:* when he shouts, any Rattlebones left in room 3 come in 1d4 rounds. He never
          leaves the tower.
      garrison:
        table: filter(tables.bestiary, it in ["Gatepost Crow", "Young Person", "Rattlebones", "Pantry Rat", "Draught"])
        columns:
          Foe: "{{ it.name }}"
          Hp: "{{ it.hd * values.foe_hp }}"
          Body: "{{ it.body }}"
          Will: "{{ it.will }}"
          AV: "{{ it.av }}"
          DV: "{{ it.dv }}"
          MV: "{{ it.mv }}′"
          Attack and special: >-
            {{ it.attack }} {{ it.damage }}{{ ", " if it.on_hit else "" }}{{ it.on_hit }}.
            {{ join(map(it.traits, it.text), " ") }}
      ending:
        heading: The end
        index: []
        text: |
          Hand him the order, and Ludd salutes, asks who won, and falls into a tidy heap. A forgery with a seal on it does
          as well on a Will roll, and so does an Ex-soldier with the right voice. He leaves them his back pay, 4 gold,
          and would have liked a funeral. Bringing home the post is a quest, for 5 XP; settling Ludd, either way, earns 4.

          At the bottom of the last sack is a letter for one of the party, in a hand they have not seen for forty years.
          Ask that player who it is from.
      dead_letters:
        heading: Dead letters
        index: []
        note: Hobb is giving up the round, and these are left over
        table: tables.dead_letters
        roll: true
        columns:
          Addressed to: "**{{ it.name }}.** {{ it.inside }}"

tables:
  gossip:
    title: Gossip
    origin: added
    columns: {truth: text}
    rows:
      - {name: Hobb has run off to the coast with the money., truth: slander}
      - {name: "A light burns all night at the top of the tower, and pages turn.", truth: "true"}
      - {name: The old garrison never stopped anybody who had a parcel., truth: "true"}
      - {name: "When the war ended a messenger went up, and came down rather quickly.", truth: "true"}
      - {name: The crow on the gate is a bewitched duke., truth: its own story}
      - {name: Sergeant Ludd would obey anything with a seal on it., truth: still true}

  dead_letters:
    title: Dead letters
    origin: added
    columns: {inside: text}
    rows:
      - {name: The Wyrm of Scald Fell, inside: "A final demand for ninety years of ground rent. The bearer may keep a tenth."}
      - {name: "The Dowager, Long Barrow", inside: "An invitation to a christening. The last time, she was left off the list."}
      - {name: Any Kind Person, inside: "A note smuggled out of the Fen Matron’s home, in a hand that keeps nodding off."}
      - {name: "The Troll, Nether Bridge", inside: "Notice that the bridge is to come down. Someone should be with him."}
      - {name: The Miller’s Widow, inside: "Word that her husband is on his way home. It is dated after the funeral."}
      - {name: The Reaper, inside: "Next month’s list, sent back for postage. You know four of the names."}
