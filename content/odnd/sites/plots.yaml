# What has gone wrong. Each plot has its own dwellers, goal and ending. Neighbouring rows are of different kinds of site,
# since seeds that count up take them in turn.
tables:
  site_plots:
    origin: added
    columns: {site: text, called: text, folk: text, chief: text, hook: text, trouble: text, desire: text, trace: text,
      busy: text, errand: text, goal: text, outline: text, features: list, seen: text, hidden: text, prize: text,
      remedy: text, ending: text, doom: text}
    rows:
      - name: Errata
        site: Abbey
        called: The Errors of {{ place }}
        folk: Apostate
        chief: Titivil
        hook: ordered a psalter from {{ place }}, and it says “Thou shalt” throughout. Find who is taking the nots.
        trouble: A titivil grew tired of waiting for dropped words, and began to pull them out. The monks have kept
          their Rule exactly as it now reads.
        desire: The Titivil wants to fill its sack and be promoted. The Apostates want to be told that they may stop;
          they are worn out with sinning.
        trace: Over the door is carved ENTER, with a gap after it.
        busy: They are coveting, by rota, and look ill.
        errand: are off to bear false witness, and ask if you need any
        goal: The great lectern
        outline: apse
        features: [desks, sacks]
        seen: A small devil picks at the Rule with tweezers. Its sack mutters “not, not, not”.
        hidden: Slit the sack, and for a round nobody can do anything that they announce.
        prize: The Rule, in jewelled boards
        remedy: The founder’s own copy of the Rule, entire.
        ending: Read the true Rule aloud, or put the words back in an hour’s work. The monks go gratefully to bed, and
          the devil is recalled.
        doom: The titivil starts on the parish’s marriage vows, and has done in half an hour.
      - name: The dance
        site: Charnel
        called: The Long Dance of {{ place }}
        folk: Dancing Bones
        chief: Unshriven
        hook: has a daughter who went to dance in the yard at {{ place }} on her wedding eve. The wedding is at dawn.
        trouble: A piper once played through Mass, and was told that he might play till Doomsday. He has tried to
          confess ever since, but cannot take the pipe from his mouth.
        desire: The Unshriven wants to be heard. The Dancing Bones want fresh partners, and to sit down.
        trace: A ring is worn in the floor, a hand deep. A new shoe lies in it.
        busy: They go round hand in hand, a pope, a ploughman and a gap.
        errand: come by in a chain, and hold out a hand
        goal: The dancing floor
        outline: round
        features: [pillars, bones]
        seen: A grey piper weeps as he plays. The bride goes by, asleep on her feet.
        hidden: He can answer yes and no, by high notes and low.
        prize: What the dancers have shed in a century
        remedy: The priest’s curse in writing. It lapses if another takes up the tune.
        ending: Take up the tune on anything while the piper confesses, or get his sin by twenty questions. All fall
          down.
        doom: The bride’s feet begin to show the bone. In half an hour she belongs to the dance.
      - name: Assize
        site: Castle
        called: The Hares’ Assize at {{ place }}
        folk: Armed Hare
        chief: Babewyn
        hook: has a huntsman to ransom. Hares have taken {{ place }}, and he comes up for trial tonight.
        trouble: The lord of the place swore to eat a hare each day for a year. In the eleventh month they came with
          ladders. They have found an ape to be judge, since it can copy one.
        desire: The Armed Hares want justice, with gravy. The Babewyn wants to do whatever it last saw done.
        trace: A hound hangs in the stocks, with a label.
        busy: They are rolling out a piecrust six feet across.
        errand: are carrying a bound falconer on a pole
        goal: The court
        outline: apse
        features: [throne, cage]
        seen: A thing in a wig bangs a ladle. The huntsman is in a cage, already floured.
        hidden: The judge repeats any gesture, a pardon included.
        prize: The exhibits, being the lord’s plate
        remedy: The game book. It shows that this huntsman never hit anything.
        ending: Put the game book in evidence, or win a trial by combat or by footrace. The hares keep their word.
        doom: Sentence is passed, and the oven lit. It is hot in half an hour.
      - name: Bishop
        site: Well
        called: The Translation of {{ place }}
        folk: Tithe Eel
        chief: Sea Bishop
        hook: says that the well at {{ place }} has turned salt, and the village is drinking ale at breakfast. Make it
          sweet again.
        trouble: Pilgrims netted a bishop of the sea and put him in the well, for luck. He has been weeping ever since,
          and has made it his diocese.
        desire: The Sea Bishop wants to go home, in procession. The Tithe Eels are his chapter, and want a tenth of all
          that you carry.
        trace: Limpets have settled here, thirty miles inland.
        busy: They lie in a wet gutter in order of seniority.
        errand: are crossing the floor with a collecting dish
        goal: The wet cathedral
        outline: cave
        features: [water, throne]
        seen: A scaled prelate sits in the spring, and raises two fingers.
        hidden: He will not strike anyone who kneels, or move for anyone who does not.
        prize: His tithes
        remedy: A litter with a tub in it, and four poles.
        ending: Carry the bishop out in water, with a light before and someone singing. Any tub will do, but he will
          notice.
        doom: The bishop consecrates the spring. The tide comes in, a foot each ten minutes.
      - name: Margins
        site: Abbey
        called: What Left the Margins at {{ place }}
        folk: Armed Hare
        chief: Babewyn
        hook: lent a book of hours to {{ place }} for copying. It has come back with clean margins, and small muddy
          footprints.
        trouble: Brother Odo ground a relic into his ink, and all that he drew got up. They have shut him in with the
          vellum, and make him draw reinforcements.
        desire: The Babewyn wants to be finished; it has no back. The Armed Hares want cavalry.
        trace: Ivy runs along the wall, quite flat, with gold leaves.
        busy: They are drilling. Seen from the side, they almost vanish.
        errand: are carrying ink in a helmet, very carefully
        goal: The scriptorium
        outline: hall
        features: [desks, shelves]
        seen: A weeping monk draws a snail’s saddle. Something with two faces holds the candle.
        hidden: Whatever is drawn with that ink is real in a round, and as good as the drawing.
        prize: The gold leaf and colours
        remedy: A blank book, with wide and lovely margins.
        ending: Open a fair blank page before the drawings, or have Odo draw them a country. They file in, and you may
          shut it.
        doom: Odo finishes something large. Every wandering check now meets the hares.
      - name: Relics
        site: Charnel
        called: The Three Heads of {{ place }}
        folk: Reiver
        chief: Unshriven
        hook: has bought the head of Saint Ebba from {{ place }}, and so have two neighbours. Learn which is hers.
        trouble: Reivers have been selling the charnel as saints, by the sack. One skull belonged to a horse thief, who
          is mortified at being prayed to and has risen to say so.
        desire: The Unshriven wants it known that he was no saint, in full. The Reivers want to finish one last order
          and get out.
        trace: Straw, crates and a stack of labels, all “genuine”.
        busy: They are boiling bones in rosewater, and gilding the good ones.
        errand: are carrying a fourth head of Saint Ebba
        goal: The false shrine
        outline: cross
        features: [altar, bones]
        seen: A haycock with a halo stands on the altar, groaning. It becomes a horse, then a man.
        hidden: His confession takes half an hour, and is mostly horses.
        prize: The takings, and the gilt cases
        remedy: The true Saint Ebba, entire, with a note asking to be left alone.
        ending: Hear the horse thief out, or show him the true saint so that he can apologise. The false relics all
          begin to neigh.
        doom: The reivers fire the place to hide their trade. Smoke fills one more room each ten minutes.
      - name: Custom
        site: Castle
        called: The Ill Custom of {{ place }}
        folk: Reiver
        chief: Reiver
        hook: has a son who rode to {{ place }} and was made to joust for his beard. He had none, so they kept him until
          it grows.
        trouble: Sir Bruin is trimming a cloak with the beards of knights, and lacks one. He has not won fairly yet; the
          lists are greased.
        desire: Sir Bruin wants the cloak done by Whitsun. The Reivers want their wages, which have been paid in hair.
        trace: Shields hang on a thorn, each with a razor.
        busy: They are dicing for the prisoners’ horses.
        errand: are bringing a pot of goose grease for the lists
        goal: The lists
        outline: hall
        features: [pillars, cage]
        seen: Sir Bruin, in a remarkable cloak, bids you choose a lance. A boy in a cage is being watered.
        hidden: The left side of the floor is greased. He always offers it.
        prize: The arms of nine knights
        remedy: Sir Bruin’s own beard, which is false, and its spare.
        ending: Show Sir Bruin’s false beard to his men, or beat him from the dry side. He yields, and means it for
          about a day.
        doom: Sir Bruin loses patience, and sends for the boy’s scalp instead.
      - name: Candles
        site: Well
        called: The Lights Under {{ place }}
        folk: Corpse Candle
        chief: Unshriven
        hook: has seen a light go from {{ place }} to every door in the village, in one night. Find out what is coming.
        trouble: The well-keeper let a dead sheep lie in the spring, and died before he owned to it. The lights are
          rehearsing the funerals.
        desire: The Unshriven wants to tell someone about the sheep, but is ashamed. The Corpse Candles want to be
          followed.
        trace: Forty small scorch marks go out of the door in file.
        busy: They are practising a procession, and leave a space your size.
        errand: drift by, and wait for you at the corner
        goal: The spring head
        outline: cave
        features: [water, stalagmites]
        seen: A dripping man stands before the pool with his arms out, saying that there is nothing to see.
        hidden: The carcass is behind him, two yards down. Touch it bare and save, or sicken.
        prize: The offerings of three centuries
        remedy: The keeper’s long hook, and his diary, which stops at “Tomorrow I shall see to it”.
        ending: Get the carcass out, and hear the keeper say whose fault it was. The lights go out one by one.
        doom: The village draws its morning water. Someone must run and stop them.
      - name: Bell
        site: Abbey
        called: The Stolen Hours of {{ place }}
        folk: Apostate
        chief: Waterspout
        hook: has not heard the bell of {{ place }} for a week, and nobody in the valley has known when to get up. Ring
          it.
        trouble: A gargoyle with a headache of two hundred years has climbed down and swallowed the clapper. Without
          hours, the monks have decided that it is always dinner.
        desire: The Waterspout wants quiet, or a move to the north side. The Apostates want this to go on.
        trace: A week’s bread and milk stand uncollected.
        busy: They are at table, on the two hundredth course.
        errand: are looking for the cellar key, in napkins
        goal: The bell chamber
        outline: round
        features: [bell, rubble]
        seen: A stone beast lies curled round the bell, with its paws over its ears. It clanks when it breathes.
        hidden: A bucket of water down its back makes it spew, clapper and all.
        prize: The bell’s silver crown
        remedy: The mason’s ear-stops of lead, made for it and never fitted.
        ending: Stop the gargoyle’s ears, or promise it another wall, and it coughs up. At the first stroke the monks
          run to Matins.
        doom: The valley’s cocks give up too. The sun will be late until the bell is rung.
      - name: Precedence
        site: Charnel
        called: The Quarrel of Bones at {{ place }}
        folk: Dancing Bones
        chief: Shroud-eater
        hook: dreams each night of a grandfather at {{ place }}, who says that he is cold and has the wrong legs. See to
          it.
        trouble: A shroud-eater has eaten the linen, and the labels with it. Lords and ploughmen are all mixed, and have
          got up to sort themselves before Doomsday.
        desire: The Shroud-eater wants a last good tablecloth. The Dancing Bones want their own parts back, and will try
          yours.
        trace: A leg goes by, hopping, with a purposeful air.
        busy: They are swapping arms in a ring, to music.
        errand: stop you, and measure your shins
        goal: The linen vault
        outline: hall
        features: [coffins, shelves]
        seen: Something fat and pale sits in a coffin, sucking in a bishop’s winding sheet.
        hidden: It follows any clean cloth. The grandfather is on the top shelf, on a lady’s legs.
        prize: Gold thread, which it spits out
        remedy: The sexton’s roll, with every body’s height and marks.
        ending: Be rid of the eater, then call the roll, or persuade them that all are equal now. They lie down.
        doom: The bones give up sorting, and go to the village for new parts.
      - name: Embassy
        site: Castle
        called: The Embassy at {{ place }}
        folk: Sciapod
        chief: Blemmye
        hook: sent a herald to {{ place }} to greet envoys from the map’s edge. He bowed, and they have declared war.
        trouble: Among the blemmyes, to show the top of the head is the worst of insults. The envoy has seized the
          castle, and means to cure the herald of his.
        desire: The Blemmye wants an apology, made eye to eye. The Sciapods are his runners, and want to lie down
          somewhere sunny.
        trace: Single footprints, a yard long, go in.
        busy: They lie on their backs under their feet, from habit.
        errand: bound past with a declaration of war, and ask the way
        goal: The presence chamber
        outline: octagon
        features: [throne, table]
        seen: A chest frowns at you. The herald’s neck has been marked with a dotted line.
        hidden: He trusts anyone whose head is out of sight.
        prize: The gifts of the embassy
        remedy: A traveller’s book of manners, with the page turned down.
        ending: Apologise with your shirt pulled over your head, as the book says, or beat the envoy at wrestling. Peace
          is signed.
        doom: The surgeon arrives. The operation is in twenty minutes.
      - name: Cockatrice
        site: Well
        called: The Egg of {{ place }}
        folk: Mandrake
        chief: Cockatrice
        hook: keeps a cock that laid an egg, and a toad was seen rolling it to {{ place }}. That was nine weeks ago.
          Bring back the shell.
        trouble: It hatched. The herb-wife who kept the well looked into the nest, and her garden has pulled itself up
          and gone to sit with her.
        desire: The Cockatrice wants its mother, and looks hard at everyone in case. The Mandrakes want to be planted
          again, somewhere quiet.
        trace: Dead sparrows lie in a line, all facing one way.
        busy: They sit in the damp with their knees up, drawing breath.
        errand: are trudging along with a flowerpot
        goal: The nest
        outline: cave
        features: [nest, water]
        seen: Something scaly is crooning with its back to you. Every fern that it faces is dead.
        hidden: It shuts its eyes when crowed to. The pool is too muddy to reflect.
        prize: The shell, which alchemists prize
        remedy: The herb-wife’s looking glass, and a hood for a hawk.
        ending: Show the cockatrice a mirror, or hood it from behind while someone crows. Hooded, it is affectionate.
        doom: The cockatrice sets out for the henhouse where it was laid, by the way in.
      - name: Election
        site: Abbey
        called: The Two Abbots of {{ place }}
        folk: Dog-head
        chief: Titivil
        hook: must deliver a ring to the new abbot of {{ place }}, and has had letters from two. Give it to the right
          one.
        trouble: Dog-headed pilgrims came to be baptised, and stayed for the election. A titivil took the minutes, and
          made the bargain read that they guard the chapter until it agrees. It sees that it never does.
        desire: The Dog-heads want to keep their word, and to go for a walk. The Titivil wants the debate to last; it
          has never had such a harvest.
        trace: Eleven staves stand here, each a little chewed.
        busy: They are discussing grace, and one is scratching.
        errand: are taking bread and water to the chapter
        goal: The chapter house
        outline: octagon
        features: [benches, desks]
        seen: Twelve hoarse monks are shouting. A small clerk repeats to each side what the other did not say.
        hidden: Both candidates would gladly withdraw.
        prize: The abbot’s chain and seal
        remedy: The true minutes. The cook was elected on the first day.
        ending: Read the true minutes, or keep the whole room silent for one minute. The devil starves, and the cook is
          abbot.
        doom: The monks come to blows, and the dog-heads must by their oath kill the losers.
      - name: Chantry
        site: Charnel
        called: The Unsaid Masses of {{ place }}
        folk: Apostate
        chief: Unshriven
        hook: has paid for a thousand Masses at {{ place }} for a late husband, who has come to the window to say that
          he has had four.
        trouble: The chantry priests drank the money. To stop the dead man’s complaints they have locked him in, and
          they sing loudly when he knocks.
        desire: The Unshriven wants his Masses, or someone to hear what they were for. The Apostates want no letter
          written to the bishop.
        trace: A tally on the wall has four strokes, and a wine stain.
        busy: They are singing a round, and it is not a psalm.
        errand: are rolling a cask, and say that it is a deceased
        goal: The chantry
        outline: apse
        features: [tomb, altar]
        seen: A merchant in a scorched shroud is counting on his fingers, and smoking slightly.
        hidden: His sin was short weight. He cannot bear to be given less than was promised.
        prize: What is left of the endowment
        remedy: A plenary pardon, which the priests were keeping for themselves.
        ending: Give the merchant the pardon, or hear his confession and make the priests begin. He goes up like a
          spark.
        doom: The dead merchant breaks out and goes home, to stay.
      - name: Sleep
        site: Castle
        called: The Long Siege of {{ place }}
        folk: Reiver
        chief: Woodwose
        hook: holds the deeds to {{ place }}, and would like to move in. The last lord went mad for love, and may be
          about.
        trouble: Sir Lanval was refused by letter, took off his clothes and went wild in his own solar. Reivers have
          moved into the rest, and charge pilgrims a penny to look.
        desire: The Woodwose wants the lady, or a tune that she liked. The Reivers want their attraction kept hairy.
        trace: A board says SEE THE WILD MAN, with a picture.
        busy: They are counting pennies, and making souvenirs of his hair.
        errand: are bringing a bucket of acorns, and ask for your tickets
        goal: The solar
        outline: round
        features: [tree, beds]
        seen: An oak has come up through the floor. Something shaggy sits in it, holding half a letter.
        hidden: The half reads “I can never”.
        prize: His plate and jewels, in a nest
        remedy: The other half of the letter. It reads “be happy without you”.
        ending: Join the letter, or play to Sir Lanval while he is shaved. He comes to himself, signs anything, and asks
          for hose.
        doom: The reivers sell Sir Lanval to a fair, and come with nets and fire.
      - name: War
        site: Well
        called: The War of the Cranes at {{ place }}
        folk: Warring Crane
        chief: Woodwose
        hook: sent a very short nephew to be cured of it at {{ place }}. Birds have taken him prisoner.
        trouble: The cranes have mistaken him for the king of the pygmies, their ancient foe. They have given him to the
          well’s hermit to guard, who has been alone too long and thinks him a chick.
        desire: The Warring Cranes want a treaty, with tribute of frogs. The Woodwose wants him to eat up his worms.
        trace: Tiny spears are stuck in the lintel, among grey feathers.
        busy: They stand round a map scratched in the mud, on one leg.
        errand: are marching in step, and look for the shortest of you
        goal: The hermitage
        outline: cave
        features: [nest, well]
        seen: A hairy giant is sitting gently on a young man, and humming.
        hidden: It lets him go if he is seen to fly, however briefly.
        prize: The cranes’ spoils of war
        remedy: A pair of stilts, left by a pilgrim who was cured.
        ending: Put the nephew on stilts, and the cranes apologise for the mistake. Or let him sign for the pygmies, who
          will hear of it.
        doom: The cranes fly south, and take the nephew with them in a sling.
