# The kinds of site, and the people and things in them.
tables:
  site_kinds:
    origin: added
    columns: {places: list, pest: text, pest_does: text, muscle: list, valuables: list, omens: list}
    rows:
      - name: Barrow
        places: [Long Barrow, Nan’s Howe, Seven Sleepers, Cold Comfort, Thrupp Tump, Aldermen’s Rest]
        pest: Pantry Rat
        pest_does: They are working through the funeral ham.
        muscle: [Wake Ghoul, Barrow Dowager]
        valuables: ["A jar of pennies, all from eyes", "A torc, let out twice", "Coffin handles, solid silver",
          A drinking horn won at skittles, Amber beads with the flies still in]
        omens:
          - Somebody turns over, and sighs.
          - Earth trickles from the roof and puts out one candle.
          - A voice asks if it is morning. It accepts any answer.
          - A fresh wreath lies in the way, with one of your names on it.
      - name: Mill
        places: [Grist End, Nether Wheel, Tolliver’s Mill, Slack Water, Three Sacks, Dusty Bottom]
        pest: Pantry Rat
        pest_does: They are white with flour, and too fat to run.
        muscle: [Beastman, Beasthulk]
        valuables: ["The miller’s thumb-weight, in silver", A bolt of silk for sifting,
          "Forty years of short measure, in a sock", A prize cup for the whitest loaf, A case of plum brandy]
        omens:
          - The wheel turns once. Everyone saves on Body or sits down.
          - Flour hangs in the air for a turn. A bare flame flashes for 1d4.
          - Water comes over your boots, and goes away again.
          - A sack comes down a chute. It holds a week’s bread.
      - name: Spa
        places: [Tepid Wells, Great Malaise, St Lumbago’s, Nether Sulphur, Bath Chair Hill, Goutwater]
        pest: Name Moth
        pest_does: They have eaten the name tapes out of all the towels.
        muscle: [Rising Damp, Beasthulk]
        valuables: [A gold-topped cane, "Pearls, taken off for a moment", A set of silver taps,
          A duchess’s second-best teeth, "The tips, in a sponge bag"]
        omens:
          - Steam fills the place for a turn. Nobody can see past 1′.
          - A gong sounds for a meal that was cancelled years ago.
          - An empty bath chair rolls by. It will take one rider, at MV 12′.
          - The pipes knock three times. Knock back and they stop.
      - name: Fort
        places: [Fort Patience, Stand Fast, Old Grumble, Dunmarching, Fort Regardless, Last Ditch]
        pest: Gatepost Crow
        pest_does: They have the password, and are selling it.
        muscle: [Beastman, Beasthulk]
        valuables: ["The mess silver, dented", A box of medals for a cancelled battle,
          A general’s baton with a corkscrew in it, "A pay chest, nearly empty", "The enemy’s flag, in gold thread"]
        omens:
          - A bugle tries for the high note. An Ex-soldier saves on Will or stands to attention.
          - Boots march by, with nobody in them.
          - A spent arrow drops from the roof, fifty years late.
          - A ration tin rolls past. It is no worse than it was.

  site_talkers:
    origin: added
    columns: {site: text, manner: text, desire: text}
    rows:
      - name: Under-sexton Sallow
        site: Barrow
        manner: is eating his lunch out of an urn
        desire: someone to hold the ladder, and never to mention the urn
      - name: Great-great-aunt Ibb
        site: Barrow
        manner: is a skull on a cushion, and glad of company
        desire: to be carried about and told who married whom
      - name: Dorcas the grave robber
        site: Barrow
        manner: is stuck at the hips in a hole of her own making
        desire: a pull, and no remarks
      - name: Widow Quern
        site: Mill
        manner: has been waiting since Lammas for one bag of flour
        desire: her place in the queue kept while she has a sit-down
      - name: Hob the brownie
        site: Mill
        manner: is darning a sack, and is on strike
        desire: a bowl of cream, and on no account to be thanked
      - name: The Inspector of Weights
        site: Mill
        manner: is hiding in a bin, taking notes
        desire: an escort out, and a witness
      - name: Colonel Fitch
        site: Spa
        manner: sits in a towel, and has noticed nothing unusual
        desire: somebody to do his back
      - name: Mrs Loofah the attendant
        site: Spa
        manner: is mopping, and you are standing on it
        desire: all boots off, and a character reference
      - name: Madame Vapeur
        site: Spa
        manner: has been dying here since she was thirty, and looks well
        desire: to be told that she looks dreadful
      - name: Drummer Boy Perkin
        site: Fort
        manner: is 81 and under a blanket, awaiting orders
        desire: permission to stop
      - name: A spy called Smith
        site: Fort
        manner: is disguised as a hatstand, and has been for years
        desire: any secret at all, to take home
      - name: Mother Tuck the sutler
        site: Fort
        manner: has a tray of buns, at siege prices
        desire: the garrison’s slate paid, or 10 silver of it

  site_locks:
    origin: added
    columns: {site: text, barrier: text, opener: text}
    rows:
      - name: Jawbone
        site: Barrow
        barrier: a slab carved with a face that lacks its lower half
        opener: A bronze jawbone
      - name: Wreath
        site: Barrow
        barrier: an iron door with a ring-shaped hollow, marked NO FLOWERS
        opener: An iron wreath
      - name: Cog
        site: Mill
        barrier: a hatch worked by gears, with one gear missing
        opener: An applewood cog
      - name: Weight
        site: Mill
        barrier: a door on a balance, whose pan is marked ONE HONEST POUND
        opener: The only true pound weight
      - name: Tap
        site: Spa
        barrier: a brass door with a bare spindle, marked H
        opener: A tap handle, marked H
      - name: Token
        site: Spa
        barrier: a turnstile gate to the roof, marked FIRST CLASS BATHERS
        opener: A first class bathing token
      - name: Sword
        site: Fort
        barrier: an oak door with a slot, marked OFFICERS ONLY
        opener: An officer’s dress sword
      - name: Winch
        site: Fort
        barrier: a portcullis whose winch has a square hole
        opener: A winch handle, lately used as a poker

  site_traps:
    origin: added
    columns: {site: text, sign: text, effect: text}
    rows:
      - name: Lid
        site: Barrow
        sign: A coffin lid stands on end, over a clean patch of floor.
        effect: The lid falls on whoever steps there. Save on Body or take 1d6.
      - name: Curse
        site: Barrow
        sign: A gold cup sits alone in a ring of dead beetles.
        effect: The cup is painted lead. Touch it, and save on Will or speak only in sighs for a day.
      - name: Trapdoor
        site: Mill
        sign: The dust lies everywhere but on one square of floor.
        effect: A sack trap. Save on Body or drop 10 ft into bran, for 1d4.
      - name: Hoist
        site: Mill
        sign: A rope runs from a loop on the floor up into the dark.
        effect: Save on Body or hang by one ankle, with your bags emptying.
      - name: Soap
        site: Spa
        sign: The tiles gleam, and the far wall has a dent in it.
        effect: The floor is soap. Anyone not crawling saves on Body or hits the wall for 1d4.
      - name: Douche
        site: Spa
        sign: A brass nozzle points at a well-scoured spot.
        effect: Step there and the nozzle fires. All lights go out; save on Body or be thrown down.
      - name: Crossbow
        site: Fort
        sign: A string crosses the floor. The wall beside it is full of holes.
        effect: A crossbow, for 1d8. It is aimed for a taller generation, so a Body save ducks it.
      - name: Caltrops
        site: Fort
        sign: Straw is spread here, rather evenly.
        effect: The straw hides caltrops. Save on Body or take 1 and lose 2 MV for the day.
      - name: Step
        sign: The floor says “Do mind the”. The rest has worn off.
        effect: There is a step. Save on Body or take 1d4, and everything nearby hears what you say.
      - name: Chair
        sign: A deep armchair stands here, with scratches on its arms.
        effect: The chair folds up on the sitter for 1d4, and takes two people to open.

  site_catches:
    origin: added
    columns: {sign: text, opens: text}
    rows:
      - name: Coat hook
        sign: A coat hook on one wall is worn bright.
        opens: Hang something heavy on the hook.
      - name: Whistle
        sign: One wall whistles faintly, and flames lean towards it.
        opens: Push the wall low down, where it hurts to bend.
      - name: Portrait
        sign: A portrait of somebody’s mother hangs crooked.
        opens: Straighten the portrait.
      - name: Footprints
        sign: A path is worn in the floor, straight up to a wall.
        opens: Knock, and wait. It is slow.
      - name: Handrail
        sign: A handrail runs into one wall and does not come out.
        opens: Lean on the rail with your whole weight.
      - name: Cat flap
        sign: There is a cat flap at the foot of a blank wall.
        opens: Reach through the flap and lift the latch.

  site_rivals:
    origin: added
    columns: {foe: text, who: text, here: text, sooner: text, later: text, strength: 1}
    rows:
      - name: Sir Bevis the Younger
        foe: Young Person
        who: is nineteen, has a sponsor, and calls you “grandad”. He wants the credit, and can be had for a share of it.
        here: is posing for a sketch
        sooner: takes the key, if it is still there, and makes a speech
        later: tries the locked door, and has to be rescued
      - name: Distraint and Daughter
        foe: Bailiff
        who: hold a warrant for everything of value here. They want it carried out, and would like you to do the
          carrying.
        here: are sticking seals on things
        sooner: seize the key, if it is still there, and leave a receipt
        later: wait at the way in, to value what you bring out
        strength: 2
      - name: Your nephew Colin
        foe: Expectant Heir
        who: has followed one of you, out of concern. He wants you to take risks, and has brought the papers.
        here: is pleased to see you, and surprised
        sooner: pockets the key, if it is still there
        later: tells the dwellers just where you are
      - name: Your old captain Hilda
        foe: Old Flame
        who: died in the spring and has not let it slow her. She wants to finish one more job before you do.
        here: is checking her watch
        sooner: takes the key, if it is still there, and leaves a rude note
        later: goes through the locked door, and makes things worse
      - name: The Antiquarian Society
        foe: Expectant Heir
        who: are here for anything old, and have been looking at you. They want a find to name after themselves.
        here: are numbering the floor
        sooner: label the key, if it is still there, and box it
        later: dig through a wall, and wake the worst thing here
        strength: 2
      - name: Gristle the collector
        foe: Beastman
        who: has been sent by someone who pays by weight. He wants the heaviest treasure, and is open to a swap.
        here: is weighing a doorknob
        sooner: takes the key, if it is still there, and wears it
        later: starts on the locked door with his head
      - name: Mr Pliers
        foe: Tooth Broker
        who: follows old adventurers as gulls follow a plough. He wants first refusal on whoever falls, and pays in
          advance.
        here: is laying out small tools
        sooner: buys the key, if it is still there, and asks two teeth for it
        later: makes a loud noise near you, on purpose

  site_patrons:
    origin: added
    rows: [Goody Marl, Mother Tibb, Old Mrs Haddock, Dame Prudence Oake, Nan Tuckett, Widow Pargeter, Granny Ames,
      Mistress Coad]
