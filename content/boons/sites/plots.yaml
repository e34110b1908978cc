# What has gone wrong. Each plot has its own dwellers, goal and ending. Neighbouring rows are of different kinds of site,
# since seeds that count up take them in turn.
tables:
  site_plots:
    origin: added
    columns: {site: text, called: text, folk: text, chief: text, hook: text, trouble: text, desire: text, trace: text,
      busy: text, errand: text, goal: text, outline: text, features: list, seen: text, hidden: text, prize: text,
      remedy: text, ending: text, doom: text}
    rows:
      - name: The sale
        site: Emporium
        called: Everything Must Go at {{ place }}
        folk: Drowned Zombie
        chief: Haggling Hag
        hook: holds ticket number 2 for the closing sale at {{ place }}, and wants the famous half-price crown.
        trouble: The sale was announced the day before the street was roofed. The queue has waited ninety years, because
          the manageress cannot bear to open at those prices.
        desire: The Haggling Hag wants somebody to pay in full. The Drowned Zombies want the doors to open, and nobody
          to push in.
        trace: A velvet rope runs inward, worn through by hands.
        busy: They are queuing, with flasks and folding stools.
        errand: are going back along the queue to see if it has moved
        goal: The sale floor
        outline: octagon
        features: [counter, pillars]
        seen: A crown sits under glass. The manageress is changing its ticket from HALF PRICE to HALF CROWN, PRICE SAME.
        hidden: She must honour any price that she says aloud.
        prize: The crown
        remedy: Ticket number 1, and the opening bell.
        ending: Ring the opening bell, or trick the manageress into saying “half”. The queue does the rest, and you have
          one turn’s start.
        doom: The queue loses patience, and walks through every door in its way.
      - name: The run
        site: Bank
        called: A Run on {{ place }}
        folk: Skeleton Porter
        chief: Miser Wraith
        hook: has found a passbook for {{ place }}, with 3 gold in it at compound interest since the flood. Make the
          withdrawal.
        trouble: The last cashier swore that no depositor would get a penny while he lived, and has since improved on
          that. He has the gold moved from room to room so that it is never in.
        desire: The Miser Wraith wants the books to show no withdrawals. The Skeleton Porters want a signature, so that
          they can put the boxes down.
        trace: A sign says POSITION CLOSED. It is carved in granite.
        busy: They are passing boxes round in a ring. All but one are empty.
        errand: are carrying a box marked NOT GOLD
        goal: The last window
        outline: apse
        features: [counter, crates]
        seen: A grey cashier counts one coin over and over, behind the only open window.
        hidden: He cannot refuse a form that is correctly filled in.
        prize: The balance, with interest
        remedy: A pad of Form 9, Withdrawal, the only one not burnt.
        ending: Hand in Form 9, or open a new account with more than 100 gold and ask to see the vault. The cashier
          fades as he pays.
        doom: The bank closes for a holiday. Shutters drop on the way in; Force lifts them.
      - name: Long run
        site: Playhouse
        called: The Longest Run at {{ place }}
        folk: Skeleton Porter
        chief: Heckler Harpy
        hook: has an aunt who went to a matinée at {{ place }} in her youth. She has the family’s only door key.
        trouble: The play cannot end until the critic has seen it through, and she always stops it in act five. The cast
          have worn down to the bone. The audience is too polite to leave.
        desire: The Heckler Harpy wants to be surprised, once. The Skeleton Porters are the cast, and want understudies.
        trace: A board says TONIGHT, 31,000TH PERFORMANCE.
        busy: They are rehearsing the death scene, with an unfair advantage.
        errand: are carrying a forest to the stage, and need a hand
        goal: The stalls
        outline: apse
        features: [benches, throne]
        seen: A grey audience sits rigid, the aunt in row C. Something with feathers leans out of the best seat.
        hidden: She is silent for a turn whenever anyone does what she did not expect.
        prize: Ninety years of flowers and jewels, thrown
        remedy: The lost last page. The butler did it.
        ending: Play the last page, or make up an ending that the table applauds. The curtain falls, and everyone runs
          for a gondola.
        doom: Act five comes round. Whoever is in the stalls is cast as the victim.
      - name: Duty
        site: Wharf
        called: Nothing to Declare at {{ place }}
        folk: Toll Goblin
        chief: Strongbox Crab
        hook: has had a wedding present held at {{ place }} for postage. The golden anniversary is tomorrow.
        trouble: Goblins found the customs men’s hats, and with them a vocation. All that they seize goes into the Chief
          Inspector, a safe that they have not noticed is a crab.
        desire: The Toll Goblins want everything stamped. The Strongbox Crab wants a larger shell, and is tired of being
          filed in.
        trace: There are two lanes, red and green. Both lead to the same turnstile.
        busy: They are searching one another’s luggage, for practice.
        errand: are doing spot checks, and have a rubber glove
        goal: The bonded store
        outline: hall
        features: [water, crates]
        seen: A safe in a peaked cap sits in the shallows, blowing bubbles. Ribbon sticks out of its door.
        hidden: It leaves its shell, for one turn, for any roomier box.
        prize: The present, a gold fish slice, and other seizures
        remedy: The great stamp, EXEMPT.
        ending: Stamp yourselves exempt, or offer the crab a better home. The goblins salute whatever is in the cap.
        doom: The spring tide comes, and the crab sets off for the sea with everything in it.
      - name: Toys
        site: Emporium
        called: The Toy Floor of {{ place }}
        folk: Toll Goblin
        chief: Carousel Horse
        hook: mislaid a small heir near a manhole over {{ place }}. He was last heard saying “Mine”.
        trouble: The boy wound up the toy department, which has waited a century for a child. It has made him king, and
          does not mean to let him get any older.
        desire: The Carousel Horse wants a rider for ever. The Toll Goblins are dressed as elves, on piece rates, and
          want him gone.
        trace: A trail of sweet wrappers leads in, at knee height.
        busy: They are wrapping presents, with bells on their hats and murder in their eyes.
        errand: have been sent to find a real cannon
        goal: Toyland
        outline: round
        features: [machine, crates]
        seen: A green-faced boy in a paper crown goes round and round. The organ never stops.
        hidden: He wants to get off, but will not be the one to say so.
        prize: A clockwork navy
        remedy: The organ’s stop key, and a nanny’s umbrella.
        ending: Stop the organ, or say “bedtime” as if you meant it (a Will roll). The boy goes quietly, and is sick.
        doom: The boy’s legs begin to turn to painted wood. It is for good in three stretches.
      - name: Probate
        site: Bank
        called: The Late Depositor of {{ place }}
        folk: Probate Ghoul
        chief: Brocade Mummy
        hook: is the true heir to box 12 at {{ place }}, and would like it before the other true heirs get it.
        trouble: Old Dame Lucre took it with her, by being buried in her deposit box. Word has got out, and the bank is
          full of nephews.
        desire: The Brocade Mummy wants one relative who remembers her birthday. The Probate Ghouls want a will, and
          will believe any.
        trace: Wreaths are heaped here, each “from your favourite”.
        busy: They are comparing family trees, in crayon.
        errand: are practising their grief
        goal: The deposit vault
        outline: cross
        features: [tomb, shelves]
        seen: One box is seven feet long. Its owner sits up in it, in silk, with an ear trumpet.
        hidden: She asks each visitor what day it is. She does not attack while being flattered.
        prize: Dame Lucre’s portable property
        remedy: A birthday book. It is today.
        ending: Wish Dame Lucre many happy returns, or bring any present worth 50 gold. She gives up the box and goes to
          live with your client.
        doom: The nephews find a crowbar, and all go to the vault together.
      - name: The diva
        site: Playhouse
        called: The Farewell Tour of {{ place }}
        folk: Awning Bat
        chief: Sequin Spider
        hook: manages a tenor, who went to audition at {{ place }} and has sent up only a high C. Get him back by
          curtain time.
        trouble: The wardrobe mistress is a spider, and has at last found someone worth dressing. The fitting has lasted
          nine days. She keeps adding to it.
        desire: The Sequin Spider wants her work seen by a full house. The Awning Bats are the fabric, and want not to
          be.
        trace: A glittering thread runs inward, and twitches in time to distant scales.
        busy: They hang in a row, pinned and chalked for cutting.
        errand: are escaping, hemmed together
        goal: The fitting room
        outline: octagon
        features: [web, statue]
        seen: A vast glittering cocoon sings faintly. Eight hands are doing the hem.
        hidden: She stops whatever she is doing to mend a torn garment.
        prize: The costume, without the tenor
        remedy: A poster for the Doge’s ball, which still lacks a designer.
        ending: Show the spider the poster, or hold a parade in her clothes with a Will roll each. She cuts him loose
          and asks for your measurements.
        doom: The spider sews up the collar. The tenor has breath for three stretches, being a tenor.
      - name: Ferry
        site: Wharf
        called: The Last Boat from {{ place }}
        folk: Drowned Zombie
        chief: Handbag Crocodile
        hook: left a bag on the ferry at {{ place }}. It is green, with gold clasps, and has the deeds in it.
        trouble: The bag was not dead. It has eaten the ferryman and taken his seat, so the ferry has not sailed, and
          the passengers have drowned waiting.
        desire: The Handbag Crocodile wants to be carried and admired. The Drowned Zombies want an announcement.
        trace: A board says DELAYED. Barnacles have grown on it.
        busy: They stand along a painted line, looking at where their watches were.
        errand: are looking for someone to complain to
        goal: The ferry stage
        outline: cave
        features: [water, boat]
        seen: A very large handbag lies in the ferry, wearing the ferryman’s cap.
        hidden: Tickle the clasp and it gapes for a turn. The deeds are near the front.
        prize: The fares, and the deeds
        remedy: The ferryman’s speaking trumpet, and a matching pair of shoes.
        ending: Announce the ferry’s departure, and the passengers carry the bag aboard and hold it for you. It also
          follows anything that matches.
        doom: The bag begins to digest the deeds. They lose a tenth of their worth each stretch.
      - name: Scent
        site: Emporium
        called: The Perfume Hall of {{ place }}
        folk: Warehouse Guard
        chief: Perfume Mushroom
        hook: sent six guards to fetch one bottle from {{ place }}. They have written to resign, very happily.
        trouble: A tester leaked into the carpet, and something grew. It smells like the best day of your life, and the
          guards are digging it a bigger bed, to lie down in.
        desire: The Perfume Mushroom wants compost. The Warehouse Guards want you to come and smell this.
        trace: Six helmets stand in a row, planted with seedlings.
        busy: They are sieving earth and crying with joy.
        errand: are fetching manure, and would love you to meet someone
        goal: The scent counter
        outline: round
        features: [mushrooms, fountain]
        seen: A mushroom like a chandelier sways over six neat trenches. It smells of something that you had forgotten.
        hidden: Anyone with a blocked nose is proof against it.
        prize: The last bottle of Eternity No. 4
        remedy: A crate of smelling salts, and a card of clothes pegs.
        ending: Wake the guards with salts or slaps, and they do the weeding themselves. The bottle is behind the
          counter.
        doom: The guards lie down in the trenches, and begin to pull the earth over.
      - name: Mint
        site: Bank
        called: Bad Money at {{ place }}
        folk: Furnace Imp
        chief: Counterfeit Mimic
        hook: has been paid in coins that bite. They all came from {{ place }}. Stop the supply.
        trouble: The manager was eaten in the spring, by his own strongbox. It has taken his shape and his lunch hour,
          and is putting its young into circulation.
        desire: The Counterfeit Mimic wants to be a pillar of the community. The Furnace Imps have guessed, but it has
          agreed to their tea breaks.
        trace: A coin on the floor edges away from you.
        busy: They are on a break, and have a chart to prove it.
        errand: are wheeling a barrow of warm coins, which are purring
        goal: The manager’s office
        outline: octagon
        features: [desks, hearth]
        seen: A portly man offers you a chair and a loan. His watch runs backwards.
        hidden: The chair is also him.
        prize: The real reserves, which it sits on
        remedy: The staff agreement, signed in mirror writing and so void.
        ending: Show the imps the void agreement, or prove the manager false before a witness. They walk out, and he
          cannot work the furnace alone.
        doom: The coins hatch. Each delver’s purse loses 1d6 gold a stretch, on foot.
      - name: Party
        site: Playhouse
        called: The After-Party at {{ place }}
        folk: Toll Goblin
        chief: Gatecrasher Ogre
        hook: owns the flat above {{ place }}, where a first-night party has been going on for forty years. Ask them to
          keep it down.
        trouble: The last guest will not leave, and nobody dares to stop the music while he is enjoying himself. The
          staff have been on overtime for two generations.
        desire: The Gatecrasher Ogre wants to hear of somewhere better. The Toll Goblins run the cloakroom, and want to
          be tipped and go to bed.
        trace: Empty bottles are banked to the roof, in layers.
        busy: They are asleep on the coats, in shifts.
        errand: are going out for more ice, and ask if you are on the list
        goal: The crush bar
        outline: apse
        features: [counter, barrels]
        seen: An ogre in a lampshade is telling a story. The band are the grandchildren of the band.
        hidden: He fights only if someone says that it is getting late.
        prize: The unpaid bar bill, in pledged jewels
        remedy: A gilt invitation to the Doge’s ball, with the name blank.
        ending: Give the ogre an invitation, or start a conga and lead it out of the door (three Force rolls).
        doom: The drink runs out. The ogre goes looking for more, through the walls.
      - name: Treacle
        site: Wharf
        called: The Slow Flood of {{ place }}
        folk: Skeleton Porter
        chief: Treacle Slime
        hook: insured a cargo of treacle at {{ place }}, and will have to pay out at midnight unless it is found.
        trouble: It has not been lost. It has got out, and is moving towards the city’s water at a yard a day. The
          porters go on delivering fresh barrels to it.
        desire: The Treacle Slime wants to be warm. The Skeleton Porters want a delivery note, and follow the latest
          one.
        trace: Your boots stick, and come up with a kiss.
        busy: They are emptying barrels down a chute, and are glazed all over.
        errand: are rolling a barrel, with an earlier delver stuck to it
        goal: The great vat
        outline: round
        features: [pool, barrels]
        seen: A brown wave stands over the sluice, about to break. It has been about to for a week.
        hidden: It flows towards the largest flame.
        prize: All that has stuck to it
        remedy: A pad of delivery notes, and the key of the ice chest.
        ending: Write the porters a note to barrel it up again, or lead the treacle into the vat with a fire. Either
          counts as found.
        doom: The treacle reaches the sluice. Ormolu’s fountains will run brown by morning.
      - name: Returns
        site: Emporium
        called: No Refunds at {{ place }}
        folk: Skeleton Porter
        chief: Miser Wraith
        hook: inherited a cursed kettle from {{ place }}, and wants it taken back. Here it is. Do not let it boil.
        trouble: The shop promised satisfaction for ever. To avoid paying, the owner hid the Returns desk at the far
          end, locked it, and died behind it.
        desire: The Miser Wraith wants you to accept a credit note. The Skeleton Porters are floorwalkers, and must
          direct you wrongly.
        trace: Arrows marked RETURNS point in every direction.
        busy: They are repainting the arrows.
        errand: bow, and point the way that you have just come
        goal: Returns
        outline: hall
        features: [counter, shelves]
        seen: A shadow in a morning coat asks whether you have the original packaging.
        hidden: The kettle screams when he lies, and he cannot bear it.
        prize: The refund, and everyone else’s
        remedy: The carbon copy of the receipt.
        ending: Produce the receipt, or make the owner lie three times before the kettle. He pays, and it finishes him.
        doom: The kettle boils. It screams until you leave, and something wanders up every stretch.
      - name: Heist
        site: Bank
        called: The Other Robbery at {{ place }}
        folk: Warehouse Guard
        chief: Strongbox Crab
        hook: planned the perfect robbery of {{ place }}, and the crew have gone in without waiting. Get there first.
        trouble: The crew tunnelled in from the canal and let in a crab, which has put on the safe. They are posing as
          the night watch until they think of something.
        desire: The Warehouse Guards are the crew, and want anybody else to try first. The Strongbox Crab wants to be
          left alone to moult.
        trace: A sign says NORMAL BANK, NO ROBBERY. The paint is wet.
        busy: They are arguing over a plan, and hide it behind their backs.
        errand: are on patrol, in uniforms with other men’s names
        goal: The vault
        outline: octagon
        features: [water, rubble]
        seen: The floor is flooded. The safe is in a corner, and then in a different corner.
        hidden: It holds still while being fed.
        prize: The contents of the safe
        remedy: The combination, on a card marked DO NOT WRITE DOWN.
        ending: Feed the crab while someone dials the combination (or makes three Find rolls). The crew will want half,
          and settle for a fifth.
        doom: The real night watch arrives at the way in, and arrests whoever is carrying most.
      - name: Vanishing act
        site: Playhouse
        called: The Vanishing Lady of {{ place }}
        folk: Ledger Rat
        chief: Haggling Hag
        hook: volunteered a husband for a trick at {{ place }}, thirty years ago, and now finds that she needs his
          signature.
        trouble: The conjuror makes people vanish perfectly, but was never paid for the second half of the act. She has
          turned forty volunteers into rats, pending settlement.
        desire: The Haggling Hag wants her fee, or top billing. The Ledger Rats are the volunteers, and are trying to
          spell HELP.
        trace: Scraps of paper on the floor spell HLEP.
        busy: They sit in tiny rows, and one wears a wedding ring as a belt.
        errand: are dragging a pencil towards you
        goal: The cabinet
        outline: cross
        features: [cage, table]
        seen: A crone in spangles shuffles cards beside a painted cabinet, and asks for a volunteer.
        hidden: Whatever goes into the cabinet backwards comes out as it used to be.
        prize: Her props, and forty watches
        remedy: Her contract. The fee was 12 gold and a sandwich.
        ending: Pay what the contract says, or beat the conjuror at find-the-lady (a Find roll, at the price of a year).
          She takes a bow, and there are forty naked people.
        doom: The conjuror lets out the cat. One volunteer is lost each stretch.
      - name: Wreckers
        site: Wharf
        called: False Lights at {{ place }}
        folk: Toll Goblin
        chief: Heckler Harpy
        hook: has lost three barges in the tunnel by {{ place }}, and a fourth is due tonight with the pilot’s own
          mother aboard.
        trouble: A harpy has taken over the signal lamp. She does not lure boatmen with song; she criticises their
          steering until they hit something.
        desire: The Heckler Harpy wants to be asked how she would do it. The Toll Goblins sell salvage, and want a
          steady supply.
        trace: A stall offers nearly new oars.
        busy: They are drying out a cargo of biscuits, one at a time.
        errand: are carrying a figurehead, and charging it a toll
        goal: The signal gallery
        outline: apse
        features: [water, fire]
        seen: A feathered shape sits by a great lamp, above three wrecks, clearing her throat.
        hidden: She has never been in a boat, and dreads its being known.
        prize: The pick of three cargoes
        remedy: A pilot’s cap and licence, name left blank.
        ending: Appoint the harpy pilot, or dare her to steer before witnesses. Either way the barge gets through.
        doom: The fourth barge enters the tunnel. It strikes in two stretches.
