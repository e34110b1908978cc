tables:
  lights:
    title: Light
    columns: {turns: dice}
    rows:
      - {name: Candle, turns: 1d6+1}
      - {name: Torch, turns: 2d6}
      - {name: Lantern, turns: 4d6}

  threats:
    title: Danger of a place
    columns: {die: dice}
    rows:
      - {name: Low, die: 1d8}
      - {name: Medium, die: 1d6}
      - {name: High, die: 1d4}

  reactions:
    title: Reaction
    die: 2d6
    columns: {means: text}
    rows:
      - {roll: 2, name: Hateful, means: They mean you harm.}
      - {roll: 3-5, name: Belligerent, means: They want an excuse.}
      - {roll: 6-8, name: Ambivalent, means: They could go either way.}
      - {roll: 9-11, name: Friendly, means: They will stop and talk.}
      - {roll: 12, name: Helpful, means: They offer you an arm.}

  encounters:
    title: Encounters
    origin: added
    # Each cell names a row of the bestiary.
    columns: {low: text, medium: text, high: text}
    rows:
      - {name: Scavengers, low: Pantry Rat, medium: Grey Wolf, high: Wake Ghoul}
      - {name: Beastfolk, low: Beastling, medium: Beastman, high: Beasthulk}
      - {name: The dead, low: Rattlebones, medium: Late Husband, high: Barrow Dowager}
      - {name: Officials, low: Bailiff, medium: Small Print Devil, high: The Reaper’s Clerk}
      - {name: The fair folk, low: Name Moth, medium: Tooth Broker, high: Fen Matron}
      - {name: Wildlife, low: Gatepost Crow, medium: Orchard Boar, high: Pensioned Wyrm}
      - {name: The fixtures, low: Draught, medium: Stair Lurker, high: Rising Damp}
      - {name: Robbers, low: Young Person, medium: Mill Pike, high: Bridge Troll}
      - {name: The past, low: Expectant Heir, medium: Old Flame, high: Pollard Oak}
      - {name: In the field, low: Sheep, medium: Scarecrow, high: Beastman}

  doings:
    title: What they are doing
    origin: added
    rows:
      - at a meal
      - going home
      - lying in wait
      - nursing a wound
      - guarding a find
      - on your trail
      - hiding from worse
      - in a foul mood
      - half asleep
      - stuck fast
      - squabbling
      - lost

  fumbles:
    title: Fumbles
    origin: added
    columns: {text: text}
    rows:
      - {name: Your back goes, text: You cannot move until you spend an action straightening up.}
      - {name: Butterfingers, text: Your weapon lands 1d4′ away.}
      - {name: A fall, text: You are down. It was the floor’s fault.}
      - {name: Stuck, text: "Your weapon is in the woodwork. Freeing it takes an action."}
      - {name: Wrong one, text: "The nearest friend within 1′ takes 1d4, and will bring it up for years."}
      - {name: Winded, text: Your DV is 0 until you next act.}
      - {name: The strap breaks, text: A bag or one carried thing spills across the ground.}
      - {name: Lost the thread, text: You act last for the rest of the battle.}

  treasures:
    title: Treasure
    origin: added
    columns: {text: text}
    rows:
      - {name: The good spoons, text: "Never used. Worth 2d6 × 10 silver."}
      - {name: Gold teeth, text: "A full set, worth 2 gold. They nearly fit."}
      - {name: A royal vintage, text: "Worth 1 gold, or heals 1d6 Hp each for six."}
      - {name: A hero’s portrait, text: "Fills 2 slots. Worth 3 gold to the hero’s mother."}
      - {name: A deed, text: "To a cottage by the sea, with a sitting tenant."}
      - {name: Unposted letters, text: Delivering them counts as a quest.}
      - {name: A medicine chest, text: "1d3 healing potions, labelled for someone else."}
      - {name: A hip flask, text: Holds a restoration potion.}
      - {name: A tonic, text: A speed potion. Shake well.}
      - {name: A font stopper, text: "Once a week, makes a cupful into holy water."}
      - {name: Seven-yard slippers, text: "+2 MV, indoors only."}
      - {name: The everwarm brick, text: A watch’s rest with it heals 2 Hp.}
      - {name: Hindsight spectacles, text: Show what happened here an hour ago.}
      - {name: A faithful stick, text: A club that comes when whistled for.}
      - {name: Grandmother’s cardigan, text: Light armour that fills no slot.}
      - {name: A stopped watch, text: "Wind it, once ever, to take a round again."}
      - {name: The long ear trumpet, text: Hears through a yard of stone.}
      - {name: A tin of odd buttons, text: Holds any spell’s components 2 in 6; try once a day.}
      - {name: The veteran, text: "A longsword that deals +1, and reminisces."}
      - {name: A birthday candle, text: Blow it out to regain all spent Luck. One use.}
