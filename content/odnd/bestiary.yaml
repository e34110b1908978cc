tables:
  bestiary:
    title: Bestiary
    origin: added
    # Six to a haunt, mildest first: `encounter` counts down them with a die. Saved decks may name the pictures in art/.
    columns:
      haunt: text
      hd: 1
      ac: 9
      morale: 0
      kind: text
      picture: text
      move: text
      appearing: text
      tags: text
      blows: [{name: text, times: 1, damage: dice, note: text}]
      special: text
      lore: text
    rows:
      - name: Reiver
        haunt: Road
        hd: 1
        ac: 7
        morale: 7
        kind: folk
        picture: reiver
        move: 12
        appearing: 1d6
        blows: [{name: lance, damage: 1d6}]
        special: Moves 24 on his pony. Takes cattle first, hostages second and lives last.
        lore: He has a safe-conduct from both kings, and wrote them himself.
      - name: Wolf
        haunt: Road
        hd: 1
        ac: 7
        morale: 7
        kind: beast
        picture: wolf
        move: 18
        appearing: 1d6
        blows: [{name: bite, damage: 1d6}]
        special: If two hit the same prey in a round, it saves or is knocked flat.
        lore: Country folk say that its stare steals the voice.
      - name: Armed Hare
        picture: armed-hare
        haunt: Road
        hd: 1
        ac: 6
        morale: 8
        kind: fey
        move: 18
        appearing: 1d6+1
        blows: [{name: cudgel, damage: 1d6}]
        special: Strikes first in every round. Binds the fallen and carries them off for trial.
        lore: It remembers every pie.
      - name: Bonnacon
        haunt: Road
        hd: 3
        ac: 7
        morale: 5
        kind: beast
        picture: bonnacon
        move: 15
        appearing: 1d3
        blows: [{name: trample, damage: 1d6}]
        special: When it flees, all within 20 yards behind it save or take 1d6 from burning dung.
        lore: Its horns curl inward and are no use. It has other means.
      - name: Recreant Knight
        haunt: Road
        hd: 4
        ac: 3
        morale: 8
        kind: folk
        picture: recreant-knight
        move: 9
        appearing: 1
        tags: evil
        blows: [{name: greatsword, damage: 1d6+1}]
        special: Tries gambits as a warrior does. Will yield, and will break his parole.
        lore: His shield has been painted over three times.
      - name: Jousting Snail
        picture: jousting-snail
        haunt: Road
        hd: 5
        ac: 3
        morale: 11
        kind: vermin
        move: 3
        appearing: 1
        tags: fear
        blows: [{name: horns, damage: 2d6}]
        special: Anyone in chain or plate saves against fear or cannot attack it this round. It will not cross salt.
        lore: No knight has beaten it. The books are firm on this.
      - name: Vintage Hedgehog
        picture: vintage-hedgehog
        haunt: Greenwood
        hd: 0.5
        ac: 6
        morale: 5
        kind: beast
        move: 9
        appearing: 2d6
        blows: [{name: spines, damage: 1d3}]
        special: Rolls through a camp and leaves with one small item spiked on its back.
        lore: In autumn it goes about covered in grapes.
      - name: Mandrake
        haunt: Greenwood
        hd: 1
        ac: 9
        morale: 4
        kind: plant
        picture: mandrake
        move: 3
        appearing: 1d3
        blows: [{name: roots, damage: 1d3}]
        special: "Shrieks when first hurt: all who hear save or take 1d6. Wax in the ears prepares you."
        lore: Physicians pay 20 gp for one, and send someone else.
      - name: Woodwose
        haunt: Greenwood
        hd: 3
        ac: 7
        morale: 8
        kind: brute
        picture: woodwose
        move: 12
        appearing: 1d3
        blows: [{name: sapling, damage: 1d6+1}]
        special: Leaves no track. Music holds it still for as long as the tune lasts.
        lore: Hairy to the eyes. Some were bishops once.
      - name: Yale
        haunt: Greenwood
        hd: 4
        ac: 6
        morale: 8
        kind: beast
        picture: yale
        move: 18
        appearing: 1d3
        blows: [{name: horns, times: 2, damage: 1d6}]
        special: Its horns swivel, so it has no flank and cannot be ambushed.
        lore: It keeps one horn folded back in case the first should break.
      - name: Unicorn
        haunt: Greenwood
        hd: 5
        ac: 5
        morale: 10
        kind: fey
        picture: unicorn
        move: 24
        appearing: 1
        blows: [{name: horn, damage: 2d6}]
        special: No force can take it alive. Kneels to anyone who has never drawn blood.
        lore: Small as a goat, and has killed elephants.
      - name: Manticore
        haunt: Greenwood
        hd: 7
        ac: 5
        morale: 9
        kind: aberration
        picture: manticore
        move: 18
        appearing: 1
        tags: evil
        blows: [{name: bite, damage: 2d6}, {name: tail darts, times: 2, damage: 1d6, note: 40 yards}]
        special: Mimics any voice it has eaten. Leaps any wall lower than a steeple.
        lore: Three rows of teeth, and a voice like a flute.
      - name: Corpse Candle
        haunt: Fen
        hd: 1
        ac: 5
        morale: 7
        kind: spirit
        picture: corpse-candle
        move: 12
        appearing: 1d3
        tags: evil
        blows: [{name: cold flame, damage: 1d3}]
        special: Whoever follows it saves or walks into deep water. It goes out at the sound of a bell.
        lore: It shows the way your funeral will take.
      - name: Warring Crane
        picture: warring-crane
        haunt: Fen
        hd: 1
        ac: 8
        morale: 8
        kind: bird
        move: 18 flying
        appearing: 2d6
        blows: [{name: beak, damage: 1d6}]
        special: Always attacks the shortest person present, and nobody else.
        lore: Its sentry holds a stone in one claw, to wake it if it nods.
      - name: Tithe Eel
        haunt: Fen
        hd: 2
        ac: 7
        morale: 7
        kind: water
        picture: tithe-eel
        move: 15 swimming
        appearing: 1d6
        blows: [{name: bite, damage: 1d6}]
        special: On a hit, save or be held under, unable to move or cast, until it is wounded.
        lore: Paid as rent for so long that it has come to collect.
      - name: Sea Bishop
        haunt: Fen
        hd: 3
        ac: 6
        morale: 9
        kind: water
        picture: sea-bishop
        move: 9
        appearing: 1
        blows: [{name: crozier, damage: 1d6}]
        special: "Its blessing fills the lungs: one in sight saves or loses a round coughing brine."
        lore: It wants only to be put back, with due ceremony.
      - name: Cockatrice
        haunt: Fen
        hd: 4
        ac: 6
        morale: 7
        kind: serpent
        picture: cockatrice
        move: 9
        appearing: 1
        blows: [{name: spur, damage: 1d6}]
        special: Once a fight, one who meets its eye saves against death. A mirror turns the look; a weasel routs it.
        lore: A cock laid it and a toad sat on it.
      - name: Knucker
        haunt: Fen
        hd: 8
        ac: 4
        morale: 9
        kind: dragon
        picture: knucker
        move: 12 swimming
        appearing: 1
        blows: [{name: bite, damage: 2d6}, {name: coils, damage: 1d6}]
        special: One hit by its coils cannot move until they save. Cannot refuse a pudding, and sleeps after.
        lore: Its pool has been sounded with six bell-ropes, in vain.
      - name: Wafer Rat
        haunt: Abbey
        hd: 0.5
        ac: 8
        morale: 5
        kind: vermin
        picture: wafer-rat
        move: 12
        appearing: 3d6
        blows: [{name: bite, damage: 1d3}]
        special: Fed on altar bread, it passes every ward and holy door.
        lore: The doctors dispute whether it is now in a state of grace.
      - name: Apostate
        haunt: Abbey
        hd: 1
        ac: 9
        morale: 8
        kind: folk
        picture: apostate
        move: 12
        appearing: 1d6+1
        tags: evil
        blows: [{name: candlestick, damage: 1d6}]
        special: One in each band knows a level 1 spell of the Gloss and has 2 pulses.
        lore: He keeps all the hours still, in reverse order.
      - name: Titivil
        haunt: Abbey
        hd: 2
        ac: 6
        morale: 6
        kind: fiend
        picture: titivil
        move: 15 flying
        appearing: 1
        tags: evil
        blows: [{name: pen-knife, damage: 1d3}]
        special: A wizard who casts in its hearing saves, or the spell goes into its sack and the pulse is lost.
        lore: It gathers dropped syllables, a thousand sacks a day.
      - name: Babewyn
        haunt: Abbey
        hd: 2
        ac: 7
        morale: 7
        kind: aberration
        picture: babewyn
        move: 15 climbing
        appearing: 1d6
        blows: [{name: claws, times: 2, damage: 1d3}]
        special: Copies the last gambit it saw on its next attack, as a warrior would.
        lore: An ape above and a heron below, with a second face between.
      - name: Waterspout
        haunt: Abbey
        hd: 4
        ac: 4
        morale: 11
        kind: construct
        picture: waterspout
        move: 9 climbing
        appearing: 1d3
        blows: [{name: stone jaws, damage: 1d6+1}]
        special: "Blades deal it half damage. In rain it may spit in place of biting: one foe within 10 yards saves or is knocked flat."
        lore: Carved to look like the mason’s creditor.
      - name: Noonday Demon
        haunt: Abbey
        hd: 7
        ac: 5
        morale: 10
        kind: fiend
        picture: noonday-demon
        move: 9
        appearing: 1
        tags: evil
        blows: [{name: leaden hand, damage: 2d6}]
        special: Each round, all within 10 yards save or are too listless to move. They may still strike.
        lore: It asks whether any of this is worth the trouble.
      - name: Dancing Bones
        haunt: Crypt
        hd: 1
        ac: 8
        morale: 12
        kind: undead
        picture: dancing-bones
        move: 12
        appearing: 2d6
        tags: evil
        blows: [{name: grip, damage: 1d6}]
        special: On a hit, save or join the dance, and be led 6 yards a round until pulled free.
        lore: Pope and ploughman, hand in hand.
      - name: Shroud-eater
        haunt: Crypt
        hd: 2
        ac: 8
        morale: 9
        kind: undead
        picture: shroud-eater
        move: 9
        appearing: 1d6
        tags: evil
        blows: [{name: teeth, damage: 1d6}]
        special: "Its bite festers: save, or rest heals nothing until a cleric Bolsters you."
        lore: You hear it chewing through a yard of earth.
      - name: Unshriven
        haunt: Crypt
        hd: 3
        ac: 6
        morale: 10
        kind: undead
        picture: unshriven
        move: 12 flying
        appearing: 1
        tags: fear
        blows: [{name: chill, damage: 1d6}]
        special: On sight, save against fear or flee for a round. Departs for good if its confession is heard to the end.
        lore: It comes as a horse, a haycock or a man.
      - name: Cadaver Effigy
        haunt: Crypt
        hd: 5
        ac: 4
        morale: 12
        kind: construct
        picture: cadaver-effigy
        move: 6
        appearing: 1
        blows: [{name: alabaster fist, damage: 2d6}]
        special: Never leaves sight of its tomb. Ignores anyone praying for the name carved there.
        lore: The lord lies above in armour. This is the one from the lower shelf.
      - name: Dead King
        haunt: Crypt
        hd: 6
        ac: 5
        morale: 11
        kind: undead
        picture: dead-king
        move: 9
        appearing: 3
        tags: evil, fear
        blows: [{name: sceptre, damage: 1d6+1}]
        special: When the three speak together, hearers save against fear or drop what they hold.
        lore: As you are, they were. They go on to say the rest.
      - name: Hellmouth
        haunt: Crypt
        hd: 12
        ac: 6
        morale: 12
        kind: fiend
        picture: hellmouth
        move: 0
        appearing: 1
        tags: evil, fear
        blows: [{name: jaws, damage: 3d6}, {name: tongues, times: 2, damage: 1d6}]
        special: One hit by a tongue saves against fear or is swallowed, and dies unless cut out within the hour.
        lore: It is taken at first for a doorway with ornamental teeth.
      - name: Sciapod
        haunt: Map’s Edge
        hd: 1
        ac: 8
        morale: 6
        kind: folk
        picture: sciapod
        move: 24
        appearing: 1d6
        blows: [{name: kick, damage: 1d6}]
        special: Outruns anything on two legs. Sleeps at noon, and can then always be evaded.
        lore: It has one foot, and lies in the shade of it.
      - name: Dog-head
        haunt: Map’s Edge
        hd: 2
        ac: 7
        morale: 9
        kind: folk
        picture: dog-head
        move: 12
        appearing: 1d6
        blows: [{name: spear, damage: 1d6}]
        special: Scents the unseen. Keeps any bargain to the letter.
        lore: It barks, but has sound views on the soul.
      - name: Blemmye
        picture: blemmye
        haunt: Map’s Edge
        hd: 3
        ac: 7
        morale: 9
        kind: brute
        move: 12
        appearing: 1d3
        blows: [{name: club, damage: 1d6+1}]
        special: Has no head to stun and no neck to throttle. Must turn right round to look behind.
        lore: Its face is in its chest. It thinks you look precarious.
      - name: Griffin
        picture: griffin
        haunt: Map’s Edge
        hd: 7
        ac: 5
        morale: 9
        kind: bird
        move: 24 flying
        appearing: 1
        blows: [{name: beak, damage: 2d6}, {name: talons, damage: 1d6}]
        special: If both hit one prey, it saves or is carried off. Goes for horses first.
        lore: "It lines its nest with gold: double its hoard."
      - name: Gogmagog
        haunt: Map’s Edge
        hd: 10
        ac: 6
        morale: 10
        kind: brute
        picture: gogmagog
        move: 15
        appearing: 1
        blows: [{name: oak tree, damage: 3d6}, {name: boulder, damage: 2d6, note: 60 yards}]
        special: Cannot decline a wrestling match, and fights it bare-handed for 1d6.
        lore: He was thrown off a cliff once, and has been climbing back since.
      - name: Dragon
        haunt: Map’s Edge
        hd: 10
        ac: 3
        morale: 10
        kind: dragon
        picture: dragon
        move: 24 flying
        appearing: 1
        tags: evil, fear
        blows: [{name: bite, damage: 2d6}, {name: tail, damage: 2d6}]
        special: Thrice a day, in place of blows, breathes 4d6 fire for 20 yards; save for half. At its roar, save against fear or flee a round.
        lore: Its strength is in its tail. Its weakness is its opinion of itself.
      - name: Sumpter Mule
        hd: 2
        ac: 8
        morale: 6
        kind: livestock
        picture: sumpter-mule
        move: 12
        appearing: 1
        blows: [{name: kick, damage: 1d3}]
        special: Carries twelve items. Will not go down stairs.
        lore: It has been to Rome twice and was not impressed.
      - name: Destrier
        hd: 3
        ac: 7
        morale: 9
        kind: mount
        picture: destrier
        move: 24
        appearing: 1
        blows: [{name: hooves, damage: 1d6}]
        special: Carries a rider and six items. Fights on over a fallen master.
        lore: Worth more than the village that feeds it.
