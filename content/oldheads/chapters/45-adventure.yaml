chapters:
  adventure:
    title: The Last Post
    new_page: true
    origin: added
    panels:
      hook:
        index: [Adventure]
        text: |
          *An evening’s adventure for four to six new oldheads.*

          The pension has not come. Nor has any other letter, these three weeks, and Hobb the carrier was last seen driving
          up to the old toll tower on Gallows Rise. It is a watch’s walk, most of it uphill. Bringing home the post is a
          quest.

          **The truth.** Sixty years ago the toll-keeper, Sergeant Ludd, was told to hold the tower until relieved. The order
          relieving him was never delivered. Dead now, and tired, he has seized the mail and is reading all of it, slowly,
          in case. The tower is a place of low [threat](#encounters), and its
          tenants are in the [bestiary](#bestiary).
      gossip:
        heading: Heard in the queue
        note: each oldhead knows one
        table: tables.gossip
        roll: true
        widths: [5, 1]
        columns:
          They say: "{{ it.name }}"
          It is: "{{ it.truth }}"
      tower:
        heading: Toll tower
        text: |
          1. **The gate.** A Gatepost Crow sits on the bar. It can be bought with anything shiny. A board lists
             tolls in a coin that nobody under sixty has seen.
          2. **The yard.** Hobb’s mule is still in the shafts. Four Young Persons have come to rob the tower, and are
             arguing over who goes first. They would be glad to be told to go home.
          3. **The guardroom.** Three Rattlebones are sorting letters into heaps. They ignore anyone who carries a parcel
             and looks bored, and attack anyone who takes a letter.
          4. **The cellar.** Hobb is locked in, on a charge of lateness. He has lived on other people’s birthday cake, for
             which five Pantry Rats are besieging him. The key hangs in the guardroom.
          5. **The stairs.** Ninety steps, or a turn with rests. Anyone who hurries saves on Body or acts last in the next
             fight. Halfway up, a Draught puts out the light and something papery rustles under a loose tread.
          6. **The top.** Ludd reads by the window with his finger under the words. He fights as a Late Husband with 12 Hp
             and AV 8, and the Rattlebones take 1d4 rounds to come when he shouts. The pensions, 300 silver in all, are
             stacked by his boot and not one is missing.
      ending:
        heading: Relieving Ludd
        text: |
          The order is under the loose tread, which is as far as the messenger’s knees would go. A good forgery would also
          do, or a Will roll by an Ex-soldier with the right voice. Ludd salutes, asks who won, and falls into a tidy heap.
          His back pay is a [treasure](#hoards) for 4 HD, and he would have liked a funeral.

          At the bottom of the last sack is a letter for one of the party, in a hand they have not seen for forty years.
          Ask that player who it is from.
      dead_letters:
        heading: Dead letters
        note: Hobb is giving up the round, and these are left over
        table: tables.dead_letters
        roll: true
        widths: [1, 2]
        columns:
          Addressed to: "{{ it.name }}"
          Inside: "{{ it.inside }}"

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
