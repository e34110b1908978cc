chapters:
  adventure:
    title: The Doge’s Hat
    origin: added
    starts: left
    spots: [letters, journey]
    panels:
      first_job:
        index: [Adventure]
        text: |
          A first job for four or five new delvers, and one evening. Its foes are in **bold** (see [Bestiary](#bestiary)).
          Players, stop reading.
      hat_hook:
        style: aloud
        text: |
          “The new Doge is crowned at dawn,” says the Under-Chamberlain, “and I have sat on the hat. There is one other. His
          grandfather ordered it from Madame Toque, just before her street was roofed over. Two hundred gold if you
          collect it. She may mention a bill.” He lifts a manhole, and checks his watch.
      hat_truth:
        heading: What went wrong
        index: []
        text: |
          The old Doge paid. His 400 gold went into the shop’s message tube and stuck there, and Madame Toque went bust
          waiting for it. Death has not softened her terms. The delvers can find the money and hand it over, or keep it
          and get the hat some other way.
      hat_map:
        seed: toque
        tallest: 92
        map:
          1: {name: Shop floor, size: [7, 4], at: [0, 6], features: [counter, water], leads_to: {2: arch, 3: door}}
          2:
            {name: Fitting room, shape: octagon, size: [4, 4], at: [1, 0], features: [throne], concealed: [trap],
             leads_to: {4: door}}
          3: {name: Counting house, size: [5, 4], at: [9, 7], features: [desks, nest], concealed: [key], leads_to: {5: door, 8: secret}}
          4: {name: Stockroom, size: [6, 4], at: [7, 0], features: [crates, shelves], leads_to: {5: arch, 6: bars}}
          5: {name: Felting room, shape: round, size: [5, 5], at: [16, 5], features: [cauldron], leads_to: {7: locked}}
          6: {name: Quicksilver store, shape: cave, size: [6, 4], at: [19, -1], features: [pool, bones]}
          7: {name: Workroom, shape: apse, size: [5, 6], at: [23, 6], features: [table, statue]}
          8: {name: Tube room, size: [4, 3], at: [13, 13], features: [machine], concealed: [treasure]}
      hat_rooms:
        heading: The shop
        note: read out the italics; the rest is for those who look
        index: []
        new_page: true
        text: |
          **1. Shop floor.** *Hats drift in a foot of water. Something breathes behind the counter.* Three **Toll Goblins**
          want 1 gold a leg. For 5 more they warn you off room 6. Their till holds 40 gold.

          **2. Fitting room.** *Mirrors, and a chair under a brass hood. The skeleton in it has a very tall, thin skull.* The
          hood grabs whoever moves him: {{ values.force_save }} or lose 1 hit. His hatpin is worth 80 gold.

          **3. Counting house.** *Shredded paper, heaving. A brass tube runs into the south wall, and whistles.* Five
          **Ledger Rats** nest on the key to room 7, and will leave it for any book. The day-book’s last line reads “Doge
          says sent by tube. Liar.” Follow the tube, or roll Find, for the secret door to room 8.

          **4. Stockroom.** *Skeletons carry hatboxes from one stack to another, and back. A grating in the east wall is
          marked NO, in three hands.* The five **Skeleton Porters** ignore anyone with a box. Each stretch of searching turns
          up a hat worth 50 gold, to a limit of four. The grating lifts easily.

          **5. Felting room.** *A vat, a wide brown spill before the east door, and a wooden head that says “Mind the
          floor.”* The spill is a **Treacle Slime**; it oozes off after thrown food or wine. The head is Mr Block.
          The door opens to the key, lockpicks, or a loud Force roll.

          **6. Quicksilver store.** *Burst flasks, silvered bones, and a bright pool that ripples against the draught.* The
          pool is a **Quicksilver Serpent**, asleep, and will very likely kill someone. A Stealth roll gets the Bottled brawl
          (one more attack die for a fight) from the bones. Failure wakes it. Dead, it is worth 600 gold.

          **7. Workroom.** *A yard of scarlet velvet and egret plumes stands on a dummy. A skeleton in pince-nez is still
          adjusting it. “Ticket?”* This is **Madame Toque**, with two **Skeleton Porters**. The hat is bulky, and any hit on its
          bearer dents it on 1 in 6. Each dent takes 50 gold off the fee.

          **8. Tube room.** *Pipes meet in a wheezing pump. One has a bulge.* In the bulge are 400 gold and a note under the
          Doge’s seal. Shut the valve first, or the purse shoots out: {{ values.will_save }} or lose 1 hit.
      hat_people:
        heading: Who wants what
        index: []
        new_page: true
        text: |
          **Madame Toque** (3 hits, AC 3, two hatpins of 1 hit, save 2 in 6, morale 10) wants her 400 gold. She will take 200
          with the Doge’s note and an apology. Paid, she makes everyone a hat, worth +1 to reactions upstairs, and crumbles.
          If routed by a holy symbol, she runs off with the goods.

          **Mr Block** wants to see a parade. Promise to carry him up, and he tells you where the key is, and that the tube has
          not run right since the day of the order.

          **Sergeant Obol** and three more **Warehouse Guards** have a warrant for the stock, hat included. They will trade it
          for 300 gold’s worth of anything else.
      hat_clock:
        heading: Until dawn
        note: a box a stretch; at each spot, {{ values.wander_chance }} in 6 that 1d3 rats or porters wander in
        index: []
        tracker: 24
        across: 6
        every: 2
        events:
          6: Obol reaches room 1 and argues about the toll.
          12: Obol starts labelling everything, a room each stretch, by way of 2, 4 and 5.
          18: The guards go off duty, wherever they are and whatever they hold.
          24: Dawn. The Doge is crowned in a tea cosy, and there is no fee.
      hat_foes:
        heading: The opposition
        index: []
        sample: hat_shop
        table: foes
        columns:
          Foe: "{{ it.name }}"
          Hits: "{{ it.hits }}"
          AC: "{{ it.ac }}"
          Save: "{{ it.save }}"
          Morale: "{{ it.morale }}"
          Dice, and hits each: >-
            {{ count(it.attacks) }} × {{ join([first(it.attacks).name + text(" ", first(it.attacks).hits),
            first(it.attacks).note], ", ") }}
      hat_ending:
        heading: Afterwards
        index: []
        text: |
          Gold that reaches the street is XP, and so is the fee. If the delvers took the hat unpaid, Madame Toque sends a
          reminder every week, by hand. The hand comes alone.

procedures:
  hat_shop:
    about: The foes of the zine’s first adventure
    steps:
      convert:
        each: >-
          filter(tables.bestiary, it.name in ["Ledger Rat", "Toll Goblin", "Warehouse Guard", "Treacle Slime",
          "Skeleton Porter", "Quicksilver Serpent"])
        run: convert
        into: foes
        with: {old: it}
