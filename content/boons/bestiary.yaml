# In old-style numbers: the procedure `convert` turns each row into hits, AC and attack dice.
tables:
  floors:
    title: The six floors
    origin: added
    columns: {about: text, foes: list, sights: list}
    rows:
      - name: The Cellars
        roll: 1
        about: Wine, drains and other people’s stock.
        foes: [Ledger Rat, Toll Goblin, Warehouse Guard, Pepper Beetle, Treacle Slime, Skeleton Porter]
        sights: [
          A wine lake with a rowing boat, A door marked BACK IN 5 YEARS, "Someone’s pantry, from behind",
          A coal chute that whispers, A barrel with a tenant, "Stairs down, and a turnstile"]
      - name: The Drowned Bazaar
        roll: 2
        about: Last century’s market, knee deep.
        foes: [Awning Bat, Strongbox Crab, Lantern Eel, Haggling Hag, Drowned Zombie, Handbag Crocodile]
        sights: [
          A gondola on a shop roof, Fish in the jeweller’s window, A bell that rings underwater,
          A rope bridge of knotted scarves, A stall that still gives change, A whirlpool with a handrail]
      - name: The Pleasure Gardens
        roll: 3
        about: Roofed over, run wild, still lit.
        foes: [Carousel Horse, Topiary Tiger, Perfume Mushroom, Sequin Spider, Gatecrasher Ogre, Heckler Harpy]
        sights: [
          A bandstand playing to nobody, A maze that is being replanted, Lanterns grown into the trees,
          A fountain of flat champagne, A coconut shy with skulls, A helter-skelter going down]
      - name: The Founders’ Tombs
        roll: 4
        about: They took it with them.
        foes: [Probate Ghoul, Miser Wraith, Brocade Mummy, Vault Manticore, Mourning Statue, Vampire Landlord]
        sights: [
          A tomb with a waiting room, "Fresh flowers, priced", An epitaph that is an invoice,
          Hired mourners on their break, A coffin with two keyholes, A lift marked DECEASED ONLY]
      - name: The Foundries
        roll: 5
        about: Nobody told them to stop.
        foes: [Furnace Imp, Slag Hound, Foreman Troll, Quicksilver Serpent, Stamping Engine, Bellows Genie]
        sights: [
          "A river of brass, with a ford", A belt carrying one spoon, A clocking-in machine that bites,
          Hammers that stop when watched, "A canteen, fully staffed", A chimney that blows downward]
      - name: The Old Mint
        roll: 6
        about: Where the money comes from.
        foes: [Counterfeit Mimic, Bullion Golem, Compound Horror, Contract Devil, Lich Treasurer, Reserve Dragon]
        sights: [
          Drifts of blank coins, A vault inside a smaller vault, Scales that weigh intentions,
          Your own face on a ducat, A rope for a queue of one, "Snoring, felt through the boots"]

  bestiary:
    title: Bestiary
    origin: added
    columns:
      picture: text
      hd: 1
      ac: 9
      attacks: [{name: text, damage: dice, note: text}]
      move: text
      morale: 0
      appearing: dice
      kind: text
      special: text
      slugger: false  # takes its bonus attacks as damage
    rows:
      - name: Ledger Rat
        picture: ledger-rat
        hd: 0.5
        ac: 8
        attacks: [{name: bite, damage: 1d3}]
        move: 12
        morale: 5
        appearing: 3d6
        kind: vermin
        special: Fat on paper. A rat that hits eats one map, scroll or receipt from your pack, then runs.
      - name: Toll Goblin
        picture: toll-goblin
        hd: 1
        ac: 7
        attacks: [{name: boathook, damage: 1d6}]
        move: 9
        morale: 6
        appearing: 2d6
        kind: brute
        special: Sets up a turnstile anywhere narrow and asks 1 gold a leg. Honours its own tickets.
      - name: Warehouse Guard
        picture: warehouse-guard
        hd: 1
        ac: 5
        attacks: [{name: truncheon, damage: 1d6}]
        move: 9
        morale: 8
        appearing: 1d6
        kind: folk
        special: May take an item from your belt in place of a hit. Goes off duty on the hour, even mid-swing.
      - name: Pepper Beetle
        picture: pepper-beetle
        hd: 2
        ac: 4
        attacks: [{name: jaws, damage: 1d6}]
        move: 9
        morale: 7
        appearing: 1d6
        kind: vermin
        special: >-
          Bursts when it dies: all beside it make a {{ values.will_save }} or sneeze away their next turn.
          Taken alive, it sells for 20 gold.
      - name: Treacle Slime
        picture: treacle-slime
        hd: 3
        ac: 9
        attacks: [{name: slap, damage: 2d4, note: "{{ values.force_save }} or stick fast"}]
        move: 3
        morale: 12
        appearing: 1
        kind: ooze
        special: >-
          Passes for a spill. Weapons stick until you make a Force roll. Chilled, it takes double hits.
      - name: Skeleton Porter
        picture: skeleton-porter
        hd: 1
        ac: 7
        attacks: [{name: crate hook, damage: 1d6}]
        move: 12
        morale: 12
        appearing: 2d6
        kind: undead
        special: Mindless. Ignores anyone who carries a box and looks busy.
      - name: Awning Bat
        picture: awning-bat
        hd: 1
        ac: 8
        attacks: [{name: claw, damage: 1d2}, {name: claw, damage: 1d2}]
        move: 3, fly 18
        morale: 6
        appearing: 2d6
        kind: vermin
        special: >-
          Striped, and hangs in rows over dead stalls. Goes for whoever holds the light, which a hit puts out.
      - name: Strongbox Crab
        picture: strongbox-crab
        hd: 3
        ac: 2
        attacks: [{name: pincer, damage: 1d6}, {name: pincer, damage: 1d6}]
        move: 6
        morale: 8
        appearing: 1d2
        kind: water
        special: >-
          Wears a safe for a shell, with 1d6 × 50 gold still in it. Two people making Force rolls can tip it
          over, to AC 2.
      - name: Lantern Eel
        picture: lantern-eel
        hd: 2
        ac: 7
        attacks: [{name: bite, damage: 1d8}]
        move: swim 18
        morale: 7
        appearing: 1d6
        kind: water
        special: >-
          Dangles a light just like a friend’s torch. Once a fight it shocks the water: waders make a
          {{ values.will_save }} or lose 1 hit.
      - name: Haggling Hag
        picture: haggling-hag
        hd: 4
        ac: 6
        attacks: [{name: nail, damage: 1d4}, {name: nail, damage: 1d4}]
        move: 12
        morale: 8
        appearing: 1
        kind: fey
        special: >-
          Sells anything, and charges in years, names or eye colours. Break a deal: {{ values.will_save }}
          or be a carp until dawn.
      - name: Drowned Zombie
        picture: drowned-zombie
        hd: 2
        ac: 8
        attacks: [{name: grab, damage: 1d8, note: "{{ values.force_save }} or be held under"}]
        move: 6
        morale: 12
        appearing: 1d6
        kind: undead
        special: >-
          Mindless. Queues beneath the water. Attacks only those who push in. Anyone held under loses 1 hit a turn
          until they make a {{ values.force_save }}.
      - name: Handbag Crocodile
        picture: handbag-crocodile
        hd: 4
        ac: 5
        attacks: [{name: jaws, damage: 1d10}]
        move: 9, swim 12
        morale: 9
        appearing: 1d2
        kind: serpent
        slugger: true
        special: >-
          Escaped from the tannery with the clasps already fitted. In water it surprises on 4 in 6. Its hide
          is worth 150 gold.
      - name: Carousel Horse
        picture: carousel-horse
        hd: 3
        ac: 5
        attacks: [{name: hoof, damage: 1d6}, {name: hoof, damage: 1d6}]
        move: 18
        morale: 10
        appearing: 1d6
        kind: construct
        special: >-
          Gallops only while the music plays, and always to the left. Stay on for 3 turns, with a Force roll each, and
          it is yours.
      - name: Topiary Tiger
        picture: topiary-tiger
        hd: 5
        ac: 6
        attacks: [{name: thorn, damage: 1d4}, {name: thorn, damage: 1d4}, {name: bite, damage: 1d10}]
        move: 15
        morale: 9
        appearing: 1d2
        kind: plant
        special: >-
          Just a hedge while you look straight at it. Fire deals it 1 more hit. Checks morale at the sound of shears.
      - name: Perfume Mushroom
        picture: perfume-mushroom
        hd: 2
        ac: 9
        attacks: [{name: puff, note: "{{ values.will_save }} or follow it, smiling"}]
        move: 3
        morale: 12
        appearing: 1d6
        kind: plant
        special: >-
          Smells like the best day of your life and leads you to the compost heap. A slap or a faceful of water ends
          the charm.
      - name: Sequin Spider
        picture: sequin-spider
        hd: 4
        ac: 6
        attacks: [{name: fangs, damage: 1d6, note: poison}]
        move: 9, climb 12
        morale: 8
        appearing: 1d3
        kind: vermin
        special: >-
          Its web glitters like a ball gown, and holds you until you make a {{ values.force_save }}. Wound on a pole,
          it fetches 100 gold.
      - name: Gatecrasher Ogre
        picture: gatecrasher-ogre
        hd: 4
        ac: 5
        attacks: [{name: table leg, damage: 1d10}]
        move: 9
        morale: 9
        appearing: 1d3
        kind: brute
        special: >-
          Has been at the same party for forty years. Anyone who proposes a toast gets one turn of respectful silence.
      - name: Heckler Harpy
        picture: heckler-harpy
        hd: 3
        ac: 7
        attacks: [{name: talon, damage: 1d4}, {name: talon, damage: 1d4}, {name: bottle, damage: 1d6}]
        move: 6, fly 18
        morale: 7
        appearing: 1d6
        kind: bird
        special: >-
          Picks one delver a turn and reviews them aloud: {{ values.will_save }} or spend your next turn attacking
          her and nobody else.
      - name: Probate Ghoul
        picture: probate-ghoul
        hd: 2
        ac: 6
        attacks:
          - {name: claw, damage: 1d3, note: "{{ values.force_save }} or freeze for 3 turns"}
          - {name: claw, damage: 1d3, note: "{{ values.force_save }} or freeze for 3 turns"}
          - {name: bite, damage: 1d6}
        move: 9
        morale: 9
        appearing: 1d6
        kind: undead
        special: Claims to be a nephew. Stops fighting to hear a will read.
      - name: Miser Wraith
        picture: miser-wraith
        hd: 4
        ac: 3
        attacks: [{name: cold hand, damage: 1d6, note: and you lose 100 gold}]
        move: fly 18
        morale: 10
        appearing: 1d2
        kind: undead
        special: >-
          Only silver and magic hurt it. Throw coins and it spends a turn counting them.
      - name: Brocade Mummy
        picture: brocade-mummy
        hd: 6
        ac: 3
        attacks: [{name: fist, damage: 1d12, note: which only heal in sunlight}]
        move: 6
        morale: 11
        appearing: 1d2
        kind: undead
        slugger: true
        special: Buried in 400 gold of silk. Fire deals it 1 more hit, and ruins the silk.
      - name: Vault Manticore
        picture: vault-manticore
        # The source's worked monster has these HD, AC and attacks. Its name and habits are ours.
        hd: 7
        ac: 4
        attacks: [{name: sting, damage: 1d6, note: poison}, {name: maul, damage: 1d6}]
        move: 12, fly 15
        morale: 9
        appearing: 1
        kind: beast
        special: >-
          Guards one door, bored stiff. Hints at the password if amused.
      - name: Mourning Statue
        picture: mourning-statue
        hd: 5
        ac: 1
        attacks: [{name: marble fist, damage: 2d6}]
        move: 6
        morale: 12
        appearing: 1d2
        kind: construct
        special: >-
          Its sobs bring a wandering monster in 3 turns. Lets pass anyone who carries flowers.
      - name: Vampire Landlord
        picture: vampire-landlord
        hd: 8
        ac: 2
        attacks: [{name: bite, damage: 1d10, note: and it heals 1}]
        move: 12, fly 18
        morale: 10
        appearing: 1
        kind: undead
        slugger: true
        special: >-
          Meet its eye: {{ values.will_save }} or hand over your keys. At 0 hits it drifts home as mist, to be
          staked there.
      - name: Furnace Imp
        picture: furnace-imp
        hd: 2
        ac: 3
        attacks: [{name: hot tongs, damage: 1d6}]
        move: 9, fly 12
        morale: 6
        appearing: 2d6
        kind: fiend
        special: >-
          Fire heals it. Works to rule: quote any regulation with confidence and it saves or downs tools.
      - name: Slag Hound
        picture: slag-hound
        hd: 5
        ac: 4
        attacks: [{name: bite, damage: 1d8}]
        move: 15
        morale: 9
        appearing: 1d3
        kind: fiend
        special: >-
          Once a fight it breathes hot metal over 3 paces for 2 hits; {{ values.stealth_save }} for half. Cannot resist a
          thrown ingot.
      - name: Foreman Troll
        picture: foreman-troll
        hd: 6
        ac: 4
        attacks: [{name: claw, damage: 1d4}, {name: claw, damage: 1d4}, {name: bite, damage: 1d10}]
        move: 12
        morale: 10
        appearing: 1d2
        kind: brute
        special: >-
          Gets back 1 hit a turn, even from 0, unless fire or acid took it. Leaves at once when the shift whistle
          blows.
      - name: Quicksilver Serpent
        picture: quicksilver-serpent
        hd: 6
        ac: 1
        attacks: [{name: fangs, damage: 1d8, note: poison}]
        move: 18
        morale: 9
        appearing: 1
        kind: serpent
        special: >-
          Pours through keyholes and gratings. Dead, it fills six flasks worth 100 gold each, if you are quick.
      - name: Stamping Engine
        picture: stamping-engine
        hd: 9
        ac: 3
        attacks: [{name: press, damage: 3d6}]
        move: 6
        morale: 12
        appearing: 1
        kind: construct
        slugger: true
        special: >-
          Strikes the old Doge’s face on all it catches. Cannot turn round in a corridor. Trap tools stop it, if
          you can get on its back.
      - name: Bellows Genie
        picture: bellows-genie
        hd: 7
        ac: 3
        attacks: [{name: gust, damage: 2d6, note: "{{ values.force_save }} or fly back 5 paces"}]
        move: fly 24
        morale: 8
        appearing: 1
        kind: spirit
        special: >-
          Blows out every flame in the room. Chained here by a contract nailed over the forge; burn that and it owes
          you a favour.
      - name: Counterfeit Mimic
        picture: counterfeit-mimic
        hd: 5
        ac: 5
        attacks: [{name: lid, damage: 2d6}]
        move: 9
        morale: 8
        appearing: 1d3
        kind: aberration
        special: >-
          Copies a chest, a door or a friend, with one detail backwards. A Find roll spots it; otherwise it has
          surprise.
      - name: Bullion Golem
        picture: bullion-golem
        hd: 10
        ac: 3
        attacks: [{name: fist, damage: 2d6}, {name: fist, damage: 2d6}]
        move: 6
        morale: 12
        appearing: 1
        kind: construct
        special: >-
          Spells slide off it, except fire, which softens it to AC 3 for a turn. Its remains are six bulky lumps worth
          1,000 gold each.
      - name: Compound Horror
        picture: compound-horror
        hd: 8
        ac: 6
        attacks: [{name: tentacle, damage: 1d6}, {name: tentacle, damage: 1d6}]
        move: 9
        morale: 11
        appearing: 1
        kind: aberration
        special: >-
          Gains one more attack die at the end of each turn. Feed it 100 gold and it shrinks back to where it began.
      - name: Contract Devil
        picture: contract-devil
        hd: 8
        ac: 1
        attacks: [{name: steel pen, damage: 1d8, note: "{{ values.will_save }} or sign"}]
        move: 12, fly 15
        morale: 9
        appearing: 1
        kind: fiend
        special: >-
          Whoever signs must obey its next order. It cannot lie in writing, and vanishes if shown a mistake in its own
          terms.
      - name: Lich Treasurer
        picture: lich-treasurer
        hd: 10
        ac: 3
        attacks: [{name: touch, damage: 1d10, note: "{{ values.force_save }} or freeze for 3 turns"}]
        move: 6
        morale: 10
        appearing: 1
        kind: undead
        slugger: true
        special: >-
          Casts once each: Fireball (10 hits, {{ values.will_save }} for half) and Foreclose (death save or drop
          dead). Returns in a week unless the great ledger is balanced.
      - name: Reserve Dragon
        picture: reserve-dragon
        hd: 10
        ac: 2
        attacks: [{name: claw, damage: 1d4}, {name: claw, damage: 1d4}, {name: bite, damage: 3d6}]
        move: 9, fly 24
        morale: 10
        appearing: 1
        kind: dragon
        special: >-
          Three times a day it breathes molten gold over 10 paces for 1d6+4 hits; {{ values.stealth_save }} for half.
          Every banknote in Ormolu is a promise that it is asleep.
