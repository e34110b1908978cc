# What has gone wrong. Each plot has its own dwellers, goal and ending. Neighbouring rows are of different kinds of site,
# since seeds that count up take them in turn.
tables:
  site_plots:
    origin: added
    columns: {site: text, called: text, folk: text, chief: text, hook: text, trouble: text, desire: text, trace: text,
      busy: text, errand: text, goal: text, outline: text, features: list, seen: text, hidden: text, prize: text,
      remedy: text, ending: text, doom: text}
    rows:
      - name: Double booking
        site: Barrow
        called: Two to a Grave at {{ place }}
        folk: Rattlebones
        chief: Late Husband
        hook: has paid for a plot at {{ place }} and hears that someone is in it. Get them out.
        trouble: The sexton sold the best tomb twice. Both buyers have since died, and the first, Osric Pell, has
          barricaded himself in it.
        desire: Pell wants it in writing that the tomb is his. The Rattlebones are his pallbearers, and want to be told
          where to put him down.
        trace: Two headstones lean here, with the same plot number.
        busy: They carry an empty coffin in circles, and will take directions.
        errand: are measuring the walls for somewhere to put a coffin
        goal: The best tomb
        outline: apse
        features: [tomb, pillars]
        seen: Pell sits up in a marble tomb with his arms folded. It has a lovely aspect.
        hidden: He cannot read, and will not admit it.
        prize: Pell’s grave goods, still wrapped
        remedy: The sexton’s receipt book. Pell paid first, and there is a better tomb unsold.
        ending: Show Pell the receipt book, or anything with a seal that is read out firmly, and he lies down. Take his
          boots off.
        doom: The second buyer arrives, with mourners, and blocks the way in.
      - name: Night shift
        site: Mill
        called: The Night Shift at {{ place }}
        folk: Beastling
        chief: Beastman
        hook: has found a tooth in a loaf from {{ place }}, and it was not a person’s. Find out who is doing the
          milling.
        trouble: The miller hired beastfolk at half wages, then left with the wages. They have kept the mill going, and
          are running out of things to grind.
        desire: The foreman, a Beastman called Mr Gnash, wants eleven weeks’ pay. The Beastlings want to go home, but
          have not been told that they may.
        trace: Small hoofprints in flour go in, and none come out.
        busy: They are feeding the furniture into a hand mill, a leg at a time.
        errand: are looking for something to grind, and eye your walking stick
        goal: The stone floor
        outline: round
        features: [machine, sacks]
        seen: Gnash, in a paper hat, tips gravel between the great stones.
        hidden: The stones take anything that trails, for 1d6.
        prize: The customers’ money, untouched
        remedy: The wages book, with the miller’s new address on a label.
        ending: Pay Gnash 100 silver or give him the miller’s address, and he blows the whistle. They all leave in a
          line.
        doom: The night shift starts on the beams. Each turn, 1 in 6 that a room’s roof comes down for 1d6.
      - name: The cure
        site: Spa
        called: Taking the Waters at {{ place }}
        folk: Young Person
        chief: Old Flame
        hook: has a sister who went to {{ place }} for her hip, and has written home in a child’s hand. Fetch her.
        trouble: The spring has begun to work. The guests are now nineteen, and have the judgement to match. Something
          out of their past keeps pouring.
        desire: The Old Flame wants nobody to leave the party, ever. The Young Persons are the guests, and want a fight
          or a dance.
        trace: Crutches and shawls lie in a heap, flung.
        busy: They are daring one another to jump off things. The sister is the loudest.
        errand: are sliding down the passage on a tea tray
        goal: The pump room
        outline: octagon
        features: [fountain, benches]
        seen: Someone you once knew is filling glasses at the fountain, and saved you one.
        hidden: A glass takes off ten years and 1 Will, until dawn.
        prize: The guests’ jewellery, thought ageing
        remedy: The visitors’ book, with every guest’s full name and true age.
        ending: Read the guests’ full names aloud, or have someone tell the Old Flame goodbye and mean it. The years are
          back by supper.
        doom: The guests reach the age of six, and hide. Each takes a turn to find.
      - name: Not told
        site: Fort
        called: Nobody Told {{ place }}
        folk: Rattlebones
        chief: Late Husband
        hook: has had a cart seized for the war effort at {{ place }}. The war ended fifty years ago. Get the cart’s
          load back.
        trouble: The garrison was told to hold out, and has, well past death. Now Captain Orme is laying in stores for a
          spring offensive against the village.
        desire: Orme wants a victory to take home to his wife. The Rattlebones want leave, and will look away for anyone
          who promises it.
        trace: A notice offers a shilling to recruits under ninety.
        busy: They are drilling with rakes. One is always out of step, and has no feet.
        errand: are on patrol, and ask for a password that they have forgotten
        goal: The map room
        outline: hall
        features: [table, shelves]
        seen: Orme pushes a cheese across a map of the parish. The cart’s load is stacked behind.
        hidden: He must accept any surrender that is properly offered.
        prize: The war chest
        remedy: The peace treaty, used to wedge a shelf. Both sides lost.
        ending: Show Orme the treaty, or surrender to him with a flag and a speech. He marches the garrison off to be
          buried.
        doom: The offensive begins. All the dead march for the village at MV 6′.
      - name: The will
        site: Barrow
        called: The Reading of the Will at {{ place }}
        folk: Expectant Heir
        chief: Wake Ghoul
        hook: is sure that Aunt Maud was not dead when they put her in {{ place }} on Tuesday. Go and ask her.
        trouble: Maud was having a nap. Her heirs know it, and are camped in the barrow until she stops. The caterer is
          a ghoul, and has locked her in the larder.
        desire: The heirs want to know who gets the house. The Wake Ghoul wants to serve, but has standards and will
          wait until she is cold.
        trace: A trail of black-edged place cards leads inside.
        busy: They are sticking name labels on everything, and on you.
        errand: are carrying a nice bowl of broth to Aunt Maud
        goal: The cold table
        outline: hall
        features: [table, coffins]
        seen: Maud sits knitting among the sandwiches. A ghoul in an apron keeps feeling her forehead.
        hidden: She is stone deaf, has MV 4, and will not leave without her bag.
        prize: Maud’s bag
        remedy: Maud’s will. It leaves everything to whoever sees her home.
        ending: Walk Maud out of the door. If the will is read aloud, the heirs fight one another for the honour of
          carrying her.
        doom: Maud drops off again, and the ghoul rings the dinner gong. You have three turns.
      - name: The pike
        site: Mill
        called: What Got Into {{ place }}
        folk: Young Person
        chief: Mill Pike
        hook: has a grandson who went to {{ place }} with a rod and four friends, and is late for his tea.
        trouble: The lads opened the sluice to get at a famous pike. It came indoors with the river. They have sworn not
          to leave until it is landed, and the grandson is the bait.
        desire: The Young Persons want to be in a song. The pike wants the river back, and has eaten the sluice handle.
        trace: Five pairs of new waders stand here, all too clean.
        busy: They are making a bigger hook out of a bedstead.
        errand: are dragging a net, and have caught one of themselves
        goal: The wheel pit
        outline: cave
        features: [water, machine]
        seen: A boy dangles from the wheel on a rope, being brave. A long back circles under him.
        hidden: The pike follows anything that shines.
        prize: Sixty years of anglers’ silver lures
        remedy: The spare sluice handle, greased and labelled.
        ending: Fit a handle to the sluice in the wheel pit, or force it with two Body rolls. The pike leaves with the
          water, and the lads say it got away.
        doom: The rope frays through. The boy can tread water for two turns.
      - name: The bill
        site: Spa
        called: Extras at {{ place }}
        folk: Bailiff
        chief: Tooth Broker
        hook: spent a weekend at {{ place }} eleven years ago, and has left a husband there as security. Redeem him.
        trouble: The spa was bought by a fairy, who charges for towels, stairs and air. Guests who cannot pay are kept,
          and settle up a tooth at a time.
        desire: The Tooth Broker wants a full set from one mouth. The Bailiffs are on commission, and would change sides
          for a better rate.
        trace: A tariff covers one wall. Reading it is 2 silver.
        busy: They are valuing a guest’s slippers, with the guest in them.
        errand: are collecting the corridor charge, which is 5 silver a head
        goal: The manager’s office
        outline: octagon
        features: [counter, cage]
        seen: A small person weighs molars. Six guests in dressing gowns wait in a cage, the husband asleep.
        hidden: It cannot refuse a wager, and cannot tell false teeth from true.
        prize: The takings
        remedy: The true accounts. The spa owes each guest for eleven years of folding towels.
        ending: Present the true accounts, or pay with a full set of anybody’s teeth. The Broker stamps every bill and
          is gone.
        doom: Your own bill is made up, at 20 silver a head. The front door sticks until it is paid.
      - name: Reunion
        site: Fort
        called: The Last Reunion at {{ place }}
        folk: Beastling
        chief: Beastman
        hook: went to the regimental dinner at {{ place }} and was the only one to come home. Bring back the rest, and
          the colours.
        trouble: The invitations went to both sides. The old enemy came, with grandchildren, and an argument about who
          won has turned into a siege of the dining room.
        desire: Old Hornbreaker, a grey Beastman, wants someone to admit that he held the bridge. The Beastlings want
          pudding.
        trace: Bunting hangs here, some of it chewed.
        busy: They are building a siege tower out of chairs.
        errand: are running about with a stolen trifle
        goal: The officers’ mess
        outline: apse
        features: [table, hearth]
        seen: Hornbreaker refights the battle with cruets. Five veterans, tied to their chairs, keep correcting him.
        hidden: The veterans would sooner die than agree, and may.
        prize: The regimental punchbowl
        remedy: The colonel’s diary. Both armies were at the wrong bridge.
        ending: Read out the diary, or propose a toast that both sides can drink (a Will roll). It ends in singing.
        doom: Somebody says what he really thinks. One veteran is thrown down the stairs each turn.
      - name: Noise
        site: Barrow
        called: A Complaint from {{ place }}
        folk: Young Person
        chief: Late Husband
        hook: lives next to {{ place }}, and has not slept since the dead began banging on the ceiling. Make it stop.
        trouble: Some young people have taken the barrow for band practice. Old Tam Wick has got up to complain, and is
          waking the other dead one by one to sign a petition.
        desire: The Young Persons want an audience, just once. Wick wants quiet, and takes any living person for the
          drummer.
        trace: A poster for “The Unquiet” is pasted over the runes.
        busy: They are tuning bagpipes. Nobody here can be heard or surprised.
        errand: are looking for the drummer, who went to find the privy
        goal: The family vault
        outline: cross
        features: [coffins, statue]
        seen: Wick beats on the roof with a thighbone. The drummer is in a coffin, with the lid sat on.
        hidden: He stands still for any lullaby that is properly sung.
        prize: Wick’s life savings, in his pillow
        remedy: A crock of burial wax, enough to stop forty pairs of ears.
        ending: Stop the dead’s ears with wax, or sit through the whole concert (three turns, save on Will) and say that
          they should tour.
        doom: The concert begins. Check for an encounter every turn.
      - name: Harvest home
        site: Mill
        called: The Hired Man of {{ place }}
        folk: Gatepost Crow
        chief: Scarecrow
        hook: took the whole harvest to {{ place }}, and has had back one small bun. Recover the rest.
        trouble: The miller put his own coat on a scarecrow, with the keys in the pocket. It took this for promotion. It
          guards the grain from everybody, and has hired the crows as staff.
        desire: The Scarecrow wants to be told that it has done well. The crows want it to go on thinking that they are
          helping.
        trace: Straw lies about, in the shape of footprints.
        busy: They are checking the grain for quality, a beakful at a time.
        errand: are flying out with a small sack between them
        goal: The granary
        outline: hall
        features: [sacks, pillars]
        seen: Sacks rise to the roof. A figure in a good coat stands on top, and the miller is tied to a pole.
        hidden: It obeys whoever wears the better hat.
        prize: The miller’s tolls
        remedy: The miller’s Sunday hat, tall as a churn.
        ending: Wear the hat, or hold a retirement do with a speech and a present. The Scarecrow hands over the keys and
          asks for a field with a view.
        doom: The crows’ relations arrive. A tenth of the harvest goes each turn.
      - name: Damp
        site: Spa
        called: Something in the Water at {{ place }}
        folk: Draught
        chief: Rising Damp
        hook: has a friend who went into {{ place }} for a twenty-minute mud bath, last spring. He should be done by
          now.
        trouble: Nobody changed the mud for ninety years. It has soaked up the aches and opinions of ten thousand
          invalids, and has now taken to its bed, with the friend inside.
        desire: The Rising Damp wants someone to listen to its symptoms. The Draughts want every door left open, and
          sulk at a shut one.
        trace: A brown tidemark runs round the walls, at chin height.
        busy: They are slamming doors for the pleasure of it.
        errand: come under the door and go for the back of your neck
        goal: The mud bath
        outline: round
        features: [pool, benches]
        seen: A great brown shape lies in the bath, groaning. A contented face sticks out of its side.
        hidden: It does not attack while somebody is saying “you poor thing”.
        prize: Rings that slipped off in the mud
        remedy: A prescription pad, and a doctor’s black bag.
        ending: Prescribe the mud sea air, with a bag or a Will roll to look the part. It leaves by the drain, and the
          friend has never felt better.
        doom: The mud takes a turn for the worse, and spreads to one more room each turn.
      - name: Repossession
        site: Fort
        called: Vacant Possession of {{ place }}
        folk: Bailiff
        chief: Stair Lurker
        hook: has a brother among the pensioners at {{ place }}, who are to be put out on the road today. Stop it.
        trouble: The fort has been sold for a folly. The pensioners withdrew to the keep and pulled the stairs up after
          them. What they have now is not stairs, and they cannot get down.
        desire: The Bailiffs want a signature, anybody’s. The Stair Lurker wants someone to try the ninth step.
        trace: Every single thing here has a lot number on it.
        busy: They are drawing straws for who serves the notice. There used to be more straws.
        errand: are carrying out a bed, with the chamber pot balanced on it
        goal: The foot of the keep
        outline: round
        features: [stairwell, bones]
        seen: A handsome stair winds up to a loft, where old men wave and shout something. Hats lie round the bottom.
        hidden: They are shouting “Not the stairs”. It leaves its place for a laden tray.
        prize: The pensioners’ burial club
        remedy: The king’s grant. The fort is theirs while one of them can stand a watch.
        ending: Get the pensioners down, then show the grant or get a Bailiff to go up first. Either ends the sale.
        doom: The buyer’s wreckers start on the roof. One room falls in each turn, from the way in onward.
      - name: Name day
        site: Barrow
        called: Who Was Who at {{ place }}
        folk: Name Moth
        chief: Tooth Broker
        hook: visited the family at {{ place }}, and found every stone blank. Nobody can now recall Mother’s name. Bring
          it back.
        trouble: A fairy is farming moths on the inscriptions, and sells the names to people who need a new one. The
          dead are getting into each other’s graves.
        desire: The Tooth Broker wants one really distinguished name to retire on. The moths want light, and follow the
          brightest.
        trace: The lintel has been nibbled smooth, but for a comma.
        busy: They hang in a curtain, digesting. Now and then one says “Ethelred”.
        errand: are circling a candle stub, full of somebody’s uncle
        goal: The name store
        outline: octagon
        features: [shelves, desks]
        seen: Hundreds of jars whisper on shelves. A small person is writing price tickets.
        hidden: A dropped jar gives its name to the nearest person, for good.
        prize: The week’s takings
        remedy: A trunk of camphor. No moth stays in a room with it.
        ending: Open the camphor in the store, or trade one of your own names, middle ones included. Mother was Gladys.
        doom: A buyer collects the first crate. It has Mother in it.
      - name: Old times
        site: Mill
        called: The Same Old Grind at {{ place }}
        folk: Draught
        chief: Old Flame
        hook: has a husband who walks to {{ place }} every night and comes home smiling. Find out why, and stop it.
        trouble: The wheel has been put on backwards, and is grinding out the summer of fifty years ago. Half the old
          men of the parish sit in it, and are wasting away.
        desire: The Old Flame wants to be asked to the dance again. The Draughts are what is left of the winters, and
          want to be let back in.
        trace: It smells of cut hay here, whatever the month.
        busy: They have been swept in here with the old snow, and are bitter.
        errand: are hunting for a warm neck
        goal: The summer loft
        outline: hall
        features: [machine, benches]
        seen: Evening sun comes from no window. Thin old men sit in a row, watching someone dance.
        hidden: Save on Will or sit down for a turn.
        prize: Love tokens, half a century’s worth
        remedy: The millwright’s drawing, which shows the lever that throws the wheel over.
        ending: Throw the lever behind the gears (found by the drawing, or in two turns), or bring a wife to the loft.
          It is suddenly November.
        doom: The dance ends, and the Old Flame leaves with the husband on its arm.
      - name: Inspection
        site: Spa
        called: A Clean Bill for {{ place }}
        folk: Rattlebones
        chief: Wake Ghoul
        hook: has won a month at {{ place }}, and wonders why no winner has ever sent a card. Go instead, and bring back
          the last one.
        trouble: The new doctor is a ghoul. His regime of rest, butter and basting has a perfect record, and the former
          patients stay on as staff.
        desire: Doctor Marrow wants to be thought a good physician. The Rattlebones want their own clothes back, and
          will tell all for a cardigan.
        trace: A weighing chair stands here, marked in servings.
        busy: They wear starched caps, and are chopping a great many onions.
        errand: are bringing round the sage and butter rub
        goal: The hot room
        outline: round
        features: [cauldron, beds]
        seen: A plump lady dozes in a steaming copper, among carrots. The doctor tastes the water.
        hidden: He will not touch anyone who seems to have something catching.
        prize: Patients’ valuables, in envelopes
        remedy: The doctor’s diploma. It is from a school of cookery.
        ending: Read out the diploma, or persuade the doctor that the patient has gone off. He resigns. She will want to
          finish her soak.
        doom: The water comes to a simmer. The patient has three turns.
      - name: Powder
        site: Fort
        called: The Long Fuse of {{ place }}
        folk: Expectant Heir
        chief: Scarecrow
        hook: remembers lighting a very slow match at {{ place }}, in the retreat, and has worked out that it is due
          tonight. Put it out.
        trouble: The match has burned for forty years. The dummy sentry left to guard it has grown into the job. The
          General lives just above, and his heirs have come to see that nobody interferes.
        desire: The heirs want the General to have a sudden, painless evening. The Scarecrow wants to be relieved by
          someone of rank.
        trace: A line of old ash, thin as string, runs in along the wall.
        busy: They are having a picnic behind sandbags, with their fingers in their ears.
        errand: are pacing out a safe distance, and offer you some broth
        goal: The magazine
        outline: apse
        features: [barrels, crates]
        seen: A spark creeps towards sixty kegs. A straw sentry stands over it, nearer than it was.
        hidden: Any bare flame dropped here ends the adventure.
        prize: The siege pay
        remedy: A sergeant’s coat, with stripes, and the password in the pocket.
        ending: Relieve the sentry in a sergeant’s coat, or keep it stared at while someone pinches out the match.
        doom: The match reaches the last yard, and hisses. Everyone has three turns.
