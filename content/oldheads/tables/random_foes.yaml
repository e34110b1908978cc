tables:
  sizes:
    title: Foes by size
    origin: added
    # Looked up by HD.
    columns: {damage: dice, appearing: text}
    rows:
      - {roll: 1, name: Nuisance, damage: 1d4, appearing: 2d4}
      - {roll: 2-3, name: Trouble, damage: 1d6, appearing: 1d4}
      - {roll: 4-5, name: Menace, damage: 1d8, appearing: 1d2}
      - {roll: 6-8, name: Terror, damage: 2d6, appearing: 1}
      - {roll: 9-10, name: Calamity, damage: 3d6, appearing: 1}

  shapes:
    title: Shapes
    origin: added
    # `sort` decides which tempers and motives fit; `hd` is the least that it has.
    columns: {sort: text, kind: text, picture: text, hd: 1, av: 12, dv: 0, mv: 12, attack: text, look: text}
    rows:
      - {name: Rat, sort: beast, kind: vermin, picture: rat, hd: 1, av: 12, dv: 2, mv: 12,
         attack: Yellow teeth, look: Terrier-sized.}
      - {name: Bat, sort: beast, kind: vermin, picture: bat, hd: 1, av: 12, dv: 3, mv: 14,
         attack: Nip, look: Flies like a dropped umbrella.}
      - {name: Spider, sort: beast, kind: vermin, picture: spider, hd: 2, av: 12, dv: 2, mv: 12,
         attack: Fangs, look: "Eight knees, all good."}
      - {name: Beetle, sort: beast, kind: vermin, picture: beetle, hd: 2, av: 8, dv: 0, mv: 6,
         attack: Pincers, look: Built like a coal scuttle.}
      - {name: Hound, sort: beast, kind: beast, picture: dog, hd: 2, av: 12, dv: 1, mv: 16,
         attack: Jaws, look: Still wears a collar.}
      - {name: Sow, sort: beast, kind: beast, picture: boar, hd: 3, av: 10, dv: 0, mv: 10,
         attack: Trample, look: As wide as the lane.}
      - {name: Bear, sort: beast, kind: beast, picture: bear, hd: 5, av: 10, dv: 0, mv: 12,
         attack: Paw, look: Woken early.}
      - {name: Tomcat, sort: beast, kind: beast, picture: cat, hd: 1, av: 12, dv: 3, mv: 14,
         attack: Claws, look: "One ear, no regrets."}
      - {name: Adder, sort: beast, kind: serpent, picture: snake, hd: 1, av: 12, dv: 2, mv: 8,
         attack: Bite, look: Easily taken for a walking stick.}
      - {name: Rook, sort: beast, kind: bird, picture: crow, hd: 1, av: 12, dv: 3, mv: 16,
         attack: Beak, look: "Flies, but prefers to strut."}
      - {name: Owl, sort: beast, kind: bird, picture: owl, hd: 2, av: 12, dv: 2, mv: 16,
         attack: Talons, look: Flies without a sound.}
      - {name: Crab, sort: beast, kind: water, picture: crab, hd: 3, av: 6, dv: 0, mv: 6,
         attack: Claw, look: Lives in a stolen font.}
      - {name: Eel, sort: beast, kind: water, picture: eel, hd: 2, av: 12, dv: 2, mv: 10,
         attack: Needle teeth, look: Crosses wet grass by night.}
      - {name: Wyvern, sort: beast, kind: dragon, picture: wyvern, hd: 6, av: 8, dv: 0, mv: 14,
         attack: Tail barb, look: "Flies, given a long run-up."}
      - {name: Lindworm, sort: beast, kind: dragon, picture: snake horned, hd: 8, av: 8, dv: 0, mv: 8,
         attack: Coils, look: Goes three times round the hill.}
      - {name: Poacher, sort: folk, kind: folk, picture: archer, hd: 1, av: 12, dv: 2, mv: 12,
         attack: Catapult (10′), look: Something moves in the coat.}
      - {name: Deserter, sort: folk, kind: folk, picture: soldier, hd: 2, av: 8, dv: 1, mv: 8,
         attack: Billhook, look: Wears bits of both uniforms.}
      - {name: Pilgrim, sort: folk, kind: folk, picture: monk, hd: 1, av: 12, dv: 1, mv: 12,
         attack: Shod staff, look: Clanks with badges.}
      - {name: Duellist, sort: folk, kind: folk, picture: duellist, hd: 3, av: 12, dv: 3, mv: 12,
         attack: Smallsword, look: Dyes the moustache.}
      - {name: Knight, sort: folk, kind: folk, picture: knight, hd: 5, av: 6, dv: 0, mv: 6,
         attack: Mace, look: Has not had the visor up in years.}
      - {name: Quack, sort: folk, kind: folk, picture: wizard potion, hd: 2, av: 12, dv: 1, mv: 12,
         attack: Bone saw, look: Smells of cloves.}
      - {name: Goblin, sort: folk, kind: brute, picture: goblin, hd: 1, av: 10, dv: 2, mv: 10,
         attack: Toasting fork, look: Mostly ears.}
      - {name: Ogre, sort: folk, kind: brute, picture: ogre, hd: 4, av: 10, dv: 0, mv: 10,
         attack: Gatepost, look: "Stoops, even outdoors."}
      - {name: Giant, sort: folk, kind: brute, picture: giant, hd: 8, av: 10, dv: 0, mv: 14,
         attack: Uprooted elm, look: Has weather round the shoulders.}
      - {name: Abbot, sort: folk, kind: folk, picture: priest, hd: 4, av: 10, dv: 0, mv: 8,
         attack: Crozier, look: A ring on every finger.}
      - {name: Sexton, sort: dead, kind: undead, picture: zombie shovel, hd: 2, av: 12, dv: 0, mv: 8,
         attack: Spade, look: "Dug itself out, neatly."}
      - {name: Skeleton, sort: dead, kind: undead, picture: skeleton, hd: 1, av: 12, dv: 1, mv: 10,
         attack: Own thigh bone, look: Assembled from several.}
      - {name: Bridesmaid, sort: dead, kind: spirit, picture: ghost veiled, hd: 3, av: 12, dv: 3, mv: 12,
         attack: Icy fingers, look: Drifts an inch off the floor.}
      - {name: Ferryman, sort: dead, kind: undead, picture: wraith lantern, hd: 4, av: 10, dv: 0, mv: 8,
         attack: Boathook, look: "Drips, wherever it is."}
      - {name: Alderman, sort: dead, kind: undead, picture: zombie rich, hd: 5, av: 10, dv: 0, mv: 6,
         attack: Chain of office, look: Embalmed at public expense.}
      - {name: Corpse Light, sort: dead, kind: spirit, picture: wisp, hd: 1, av: 12, dv: 4, mv: 14,
         attack: Cold flame, look: Bobs like a friend’s lantern.}
      - {name: Sergeant, sort: dead, kind: undead, picture: wight, hd: 3, av: 8, dv: 0, mv: 8,
         attack: Halberd, look: Held together by the straps.}
      - {name: King, sort: dead, kind: undead, picture: lich, hd: 8, av: 8, dv: 1, mv: 8,
         attack: Bronze sword, look: You have seen the face on coins.}
      - {name: Governess, sort: dead, kind: spirit, picture: ghost book, hd: 6, av: 12, dv: 2, mv: 10,
         attack: Ruler, look: "Transparent, and very upright."}
      - {name: Hob, sort: fey, kind: fey, picture: gnome, hd: 1, av: 12, dv: 3, mv: 12,
         attack: Besom, look: Knee-high and house-proud.}
      - {name: Piper, sort: fey, kind: fey, picture: satyr, hd: 3, av: 12, dv: 2, mv: 14,
         attack: Shrill note (6′), look: The feet are on backwards.}
      - {name: Hag, sort: fey, kind: fey, picture: hag, hd: 5, av: 10, dv: 1, mv: 10,
         attack: Iron nails, look: Green to the elbows.}
      - {name: Imp, sort: fey, kind: fiend, picture: imp, hd: 1, av: 12, dv: 3, mv: 14,
         attack: Hot poker, look: "Flies in short, spiteful hops."}
      - {name: Devil, sort: fey, kind: fiend, picture: devil, hd: 7, av: 8, dv: 1, mv: 12,
         attack: Pitchfork, look: Beautifully tailored round the tail.}
      - {name: Huntsman, sort: fey, kind: fey, picture: archer horned, hd: 6, av: 10, dv: 2, mv: 16,
         attack: Flint spear, look: The antlers are not a hat.}
      - {name: Changeling, sort: fey, kind: fey, picture: sprite, hd: 2, av: 12, dv: 2, mv: 12,
         attack: Pinch, look: Has the face you had at nine.}
      - {name: Pooka, sort: fey, kind: fey, picture: horse black, hd: 4, av: 12, dv: 1, mv: 18,
         attack: Hooves, look: A pony with too many opinions.}
      - {name: Lodger, sort: fey, kind: aberration, picture: lurker, hd: 4, av: 12, dv: 1, mv: 8,
         attack: Stare (6′), look: "One eye, at every keyhole."}
      - {name: Well Dweller, sort: fey, kind: aberration, picture: octopus, hd: 7, av: 10, dv: 0, mv: 4,
         attack: Wet arm (3′), look: Nobody has seen the other end.}
      - {name: Toadstool, sort: thing, kind: plant, picture: fungus, hd: 1, av: 12, dv: 0, mv: 4,
         attack: Spores, look: Nearer than it was.}
      - {name: Bramble, sort: thing, kind: plant, picture: vine, hd: 3, av: 10, dv: 0, mv: 4,
         attack: Thorns, look: Hung with scraps of trouser.}
      - {name: Willow, sort: thing, kind: plant, picture: treant, hd: 6, av: 8, dv: 0, mv: 4,
         attack: Withies (2′), look: "Wades, skirts lifted."}
      - {name: Marrow, sort: thing, kind: plant, picture: marrow, hd: 2, av: 10, dv: 0, mv: 6,
         attack: Roll over, look: "Took first prize, then the judge."}
      - {name: Porridge, sort: thing, kind: ooze, picture: ooze, hd: 3, av: 12, dv: 0, mv: 4,
         attack: Smother, look: Nobody told the pot to stop.}
      - {name: Clock, sort: thing, kind: construct, picture: clock, hd: 4, av: 8, dv: 0, mv: 8,
         attack: Pendulum, look: Walks on the quarter hour.}
      - {name: Statue, sort: thing, kind: construct, picture: statue, hd: 7, av: 6, dv: 0, mv: 6,
         attack: Marble fist, look: Brings its own pigeons.}
      - {name: Armour, sort: thing, kind: construct, picture: automaton helmed, hd: 4, av: 6, dv: 0, mv: 6,
         attack: Gauntlet, look: Empty but for a wren’s nest.}
      - {name: Anvil, sort: thing, kind: construct, picture: anvil, hd: 2, av: 6, dv: 0, mv: 4,
         attack: Drop, look: Hops. You will hear it coming.}
      - {name: Windmill, sort: thing, kind: construct, picture: windmill, hd: 8, av: 8, dv: 0, mv: 6,
         attack: Sails (3′), look: So the old knight was right.}

  tempers:
    title: Tempers
    origin: added
    # `never` names the shapes of a suitable sort that it would not fit.
    columns: {picture: text, suits: list, never: list, text: text}
    rows:
      - name: Mangy
        picture: mangy
        suits: [beast]
        never: [Spider, Beetle, Adder, Crab, Eel, Wyvern, Lindworm]
        text: Anyone it wounds saves on Body or itches too much to rest that day.
      - name: Broody
        picture: feather
        suits: [beast]
        never: [Hound, Tomcat]
        text: Within 6′ of its nest it deals +2 damage and never checks morale.
      - name: Venomous
        picture: venomous
        suits: [beast]
        never: [Hound, Sow, Bear, Tomcat, Rook, Owl]
        text: "Anyone it wounds saves on Body or is poisoned: −2 Body until a week’s rest."
      - name: Starveling
        picture: furious bread
        suits: [beast, dead]
        never: [Corpse Light]
        text: Thrown food keeps it busy for a round. It regains 1 Hp whenever it wounds.
      - name: Moonstruck
        picture: mad
        suits: [beast, fey]
        text: By night it attacks with the better of two rolls; by day, with the worse.
      - name: Burrowing
        picture: dusty
        suits: [beast]
        never: [Bat, Rook, Owl, Tomcat, Wyvern]
        text: Moves through earth at half MV, and comes up under the slowest of you.
      - name: Royal
        picture: crowned
        suits: [beast]
        text: Belongs to the Crown. Killing it is a hanging matter, and it seems to know.
      - name: Skulking
        picture: mask
        suits: [beast, folk]
        never: [Giant, Knight, Lindworm]
        text: Surprises 4 in 6, and doubles the damage of its first attack.
      - name: Stinking
        picture: stinking
        suits: [beast, dead]
        never: [Bridesmaid, Governess, Corpse Light]
        text: Anyone starting a round beside it saves on Body or loses their action.
      - name: Pouncing
        picture: swift
        suits: [beast]
        never: [Beetle, Sow, Crab, Eel, Lindworm]
        text: Leaps 3′ to attack. A hit from a leap pulls you down.
      - name: Scarred
        picture: scarred
        suits: [beast, folk]
        text: "Has seen it all before: weapon traits do not work on it."
      - name: Talking
        picture: talking
        suits: [beast, thing]
        text: Knows one shaming fact about each of you. Save on Will or act last in this battle.
      - name: Tenacious
        picture: chained
        suits: [beast]
        text: After a hit it hangs on, dealing 1d4 a round until you pass a Body save.
      - name: Shrieking
        picture: loud
        suits: [beast, dead]
        never: [Spider, Beetle, Crab, Eel]
        text: "When first hurt it screams: check for an encounter at once."
      - name: Piebald
        picture: spotted
        suits: [beast]
        text: Lucky. The first blow that would kill it misses instead.
      - name: Moulting
        picture: shaggy feather
        suits: [beast]
        never: [Beetle, Crab, Eel, Sow]
        text: A hit on it raises a cloud of itself. The attacker saves on Body or sneezes away their next move.
      - name: Drunken
        picture: drunk
        suits: [folk]
        text: Ignores the first 2 damage of every hit, but fumbles on 18 or more.
      - name: Litigious
        picture: lawyerly
        suits: [folk, fey]
        text: Whoever wounds it is sued in the next town for 10 silver a point.
      - name: Retired
        picture: sleepy
        suits: [folk]
        text: "Slow but well schooled: takes no damage in a clash."
      - name: Pious
        picture: holy
        suits: [folk]
        text: Once a battle it prays, as its action, and an ally or itself regains 2d6 Hp.
      - name: Bellowing
        picture: furious
        suits: [folk]
        text: As its action, all within 3′ save on Will or back off 2′.
      - name: Cowardly
        picture: frightened
        suits: [folk, fey]
        never: [Well Dweller]
        text: Has +2 DV while an ally is nearer to you. Checks morale at every wound.
      - name: Gouty
        picture: stool
        suits: [folk]
        text: "In a vile temper: +2 damage. A stamp on the foot (a Body roll) costs it a round."
      - name: Thieving
        picture: thieving
        suits: [folk, fey]
        text: On a clash it deals no damage, and has your purse.
      - name: Lovelorn
        picture: loving
        suits: [folk, dead]
        text: Takes one of you for its beloved, and attacks whoever stands next to them.
      - name: Left-handed
        picture: hand
        suits: [folk]
        text: "Comes at the wrong side: shields neither block its blows nor add DV."
      - name: Famous
        picture: shining
        suits: [folk]
        text: Your followers will not fight it. Asked for its story, it stops for 1d4 rounds.
      - name: Drowned
        picture: wet
        suits: [dead]
        never: [Corpse Light, Sexton, Alderman]
        text: Anyone it wounds saves on Body or coughs up water and cannot speak for 1d4 rounds.
      - name: Headless
        picture: headless
        suits: [dead]
        never: [Corpse Light]
        text: Sees from wherever the head is. Cover that, and it attacks with the worse of two rolls.
      - name: Weeping
        picture: weeping
        suits: [dead, fey]
        text: All who hear it save on Will or cannot spend Luck in this battle.
      - name: Unmourned
        picture: candlelit
        suits: [dead]
        text: Rises again in 1d6 turns unless someone says a few words over it.
      - name: Frostbitten
        picture: frozen
        suits: [dead]
        never: [Corpse Light]
        text: Anyone it wounds has their MV halved until they have sat by a fire.
      - name: Envious
        picture: mirror
        suits: [dead]
        text: "Attacking on a 1, it steals a breath: save on Will or lose 1 Body."
      - name: Punctual
        picture: hourglass
        suits: [dead, thing]
        text: Always acts first. Leaves after exactly six rounds, finished or not.
      - name: Dusty
        picture: dusty
        suits: [dead, thing]
        never: [Bridesmaid, Governess, Corpse Light, Ferryman, Porridge, Willow]
        text: Each hit on it fills the air. All within 1′ have cover until the next round.
      - name: Gilded
        picture: shining coins
        suits: [dead, thing]
        never: [Bridesmaid, Governess, Corpse Light, Porridge]
        text: Worth 2d6 × 10 silver, and half that if hit with anything blunt.
      - name: Riddling
        picture: puzzling
        suits: [fey]
        text: Asks one each round. Answer, or pass a Will roll, and it cannot attack you.
      - name: Contrary
        picture: furious
        suits: [fey]
        text: Healing hurts it, and the first wound of each battle heals it instead.
      - name: Vanishing
        picture: ghostly
        suits: [fey]
        text: Unseen until it attacks, and again after any round in which nobody hits it.
      - name: Dancing
        picture: musical
        suits: [fey]
        text: Anyone it hits saves on Will or must use their whole move every round.
      - name: Honey-tongued
        picture: talking jar
        suits: [fey]
        never: [Lodger]
        text: As its action, one listener saves on Will or hands over what they are holding.
      - name: Ironshy
        picture: frightened horseshoe
        suits: [fey]
        never: [Hag, Imp, Devil]
        text: Takes double damage from iron, and will not cross a dropped horseshoe.
      - name: Two-faced
        picture: mask
        suits: [fey, folk]
        never: [Lodger]
        text: Roll its reaction twice. It shows the better and acts on the worse.
      - name: Midsummer
        picture: leafy sun
        suits: [fey]
        text: Each round spent fighting it, a day goes by in the world outside.
      - name: Smouldering
        picture: fiery
        suits: [thing, fey]
        text: Anyone who hits it from close by takes 1 damage. A bucket of water deals it 2d6.
      - name: Sticky
        picture: jar
        suits: [thing]
        text: A weapon that hits it stays there until its owner passes a Body roll.
      - name: Runaway
        picture: swift
        suits: [thing]
        text: Moves double in a straight line. All in its path save on Body or are knocked down.
      - name: Haunted
        picture: ghostly
        suits: [thing]
        text: Counts as undead. When it is destroyed, the tenant looks for somewhere new.
      - name: Overgrown
        picture: leafy
        suits: [thing]
        never: [Clock, Statue, Armour, Anvil, Windmill]
        text: Gains 1d4 Hp each round that it stands in sun or rain.
      - name: Humming
        picture: musical
        suits: [thing]
        text: Spells cast within 3′ of it roll twice to keep components, taking the worse.
      - name: Brittle
        picture: dusty
        suits: [thing]
        never: [Porridge, Anvil, Willow]
        text: "Bursts at 0 Hp: all within 1′ save on Body or take 1d6."
      - name: Wasp-ridden
        picture: swarming
        suits: [thing, dead]
        never: [Bridesmaid, Governess, Corpse Light, Anvil]
        text: Each round, everyone beside it takes 1 damage. Smoke stops this.
      - name: Hollow
        picture: white
        suits: [thing]
        never: [Porridge, Anvil, Bramble, Toadstool, Marrow]
        text: Attacking on a 1, it shuts you inside. A Body save, tried each round, gets you out.
      - name: Borrowed
        picture: tag
        suits: [thing]
        text: Obeys anyone who says firmly that it is theirs and passes a Will roll.

  boss_tricks:
    title: Boss tricks
    origin: added
    columns: {text: text}
    rows:
      - {name: Second wind, text: "Once, at half Hp or less, it regains 2d6."}
      - {name: Sweep, text: Its attack roll counts against everyone beside it.}
      - {name: Retinue, text: "When first hurt, it calls 1d4 lesser kin: 3 Hp, 1d4 damage."}
      - {name: Dreadful, text: Save on Will to come within 1′ of it.}
      - {name: Shattering, text: A shield that blocks its blow always breaks.}
      - {name: Last word, text: It makes one more attack as it falls.}

  motives:
    title: Motives
    origin: added
    columns: {sort: text, never: list}
    rows:
      - {sort: beast, name: Wants whatever is in your bag.}
      - {sort: beast, name: Has young nearby.}
      - {sort: beast, name: Is looking for somewhere quiet to die.}
      - {sort: beast, name: "Was somebody’s pet, and resents it."}
      - {sort: beast, name: Has a thorn in it somewhere., never: [Beetle, Crab]}
      - {sort: beast, name: Is running from something larger., never: [Lindworm]}
      - {sort: beast, name: Wants the warm spot where you camped., never: [Eel, Crab]}
      - {sort: beast, name: Has developed a taste for liniment.}
      - {sort: beast, name: "Is courting, and you are in the way."}
      - {sort: beast, name: Guards a master some weeks dead., never: [Eel, Crab, Beetle, Bat]}
      - {sort: beast, name: Is lining a nest with wool and beards., never: [Eel, Crab, Adder, Hound, Tomcat]}
      - {sort: beast, name: Has swallowed something that you need., never: [Spider, Bat]}
      - {sort: beast, name: Is laying in for a hard winter.}
      - {sort: beast, name: Has followed you since breakfast.}
      - {sort: beast, name: Was here first.}
      - {sort: folk, name: Owes money to someone worse.}
      - {sort: folk, name: Wants your boots., never: [Giant]}
      - {sort: folk, name: Is lost and will not admit it.}
      - {sort: folk, name: Has mistaken you for the tax collector.}
      - {sort: folk, name: Needs one more deed for the memoirs.}
      - {sort: folk, name: "Was paid to turn you back, by your family."}
      - {sort: folk, name: Is collecting for a roof.}
      - {sort: folk, name: Wants a witness for a wedding.}
      - {sort: folk, name: "Has toothache, and means to share it."}
      - {sort: folk, name: Is after the same thing as you.}
      - {sort: folk, name: Would settle for a hot meal.}
      - {sort: folk, name: Has held this spot since a war now over.}
      - {sort: dead, name: Wants the headstone spelt correctly.}
      - {sort: dead, name: Has not been told.}
      - {sort: dead, name: Disputes the will.}
      - {sort: dead, name: Is looking for its wedding ring.}
      - {sort: dead, name: Wants to know how it all turned out.}
      - {sort: dead, name: Was at school with you.}
      - {sort: dead, name: Left something on the stove.}
      - {sort: dead, name: Cannot rest for the noise.}
      - {sort: dead, name: Has been saving you a place.}
      - {sort: dead, name: Wants moving away from the in-laws.}
      - {sort: dead, name: Is owed the last word.}
      - {sort: dead, name: Only wants to be warm.}
      - {sort: fey, name: Has come about a promise you made at six.}
      - {sort: fey, name: "Collects last words, and is impatient."}
      - {sort: fey, name: Was not invited to something.}
      - {sort: fey, name: "Wants a grey hair, freely given."}
      - {sort: fey, name: "Has never seen anyone old, and wants one."}
      - {sort: fey, name: Will trade for your earliest memory.}
      - {sort: fey, name: Is doing this for a bet.}
      - {sort: fey, name: Needs a mortal to judge a contest.}
      - {sort: fey, name: Wants its name back.}
      - {sort: fey, name: Is behind on its quota.}
      - {sort: fey, name: Finds your shadow a better fit.}
      - {sort: fey, name: Has been bored since the ice went.}
      - {sort: thing, name: Is still following its last order., never: [Toadstool, Bramble, Willow, Marrow]}
      - {sort: thing, name: Wants to go back where it was.}
      - {sort: thing, name: Is looking for whoever started it.}
      - {sort: thing, name: Objects to being leant on., never: [Porridge, Bramble]}
      - {sort: thing, name: "Is heading for the sea, slowly."}
      - {sort: thing, name: Wants to be admired.}
      - {sort: thing, name: Tidies away anything that moves.}
      - {sort: thing, name: Was left out all winter.}
      - {sort: thing, name: Is trying to help.}
      - {sort: thing, name: Makes for the loudest voice.}
      - {sort: thing, name: Is the last of a set., never: [Porridge, Bramble]}
      - {sort: thing, name: Has a wizard’s spare key inside.}
