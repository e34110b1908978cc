tables:
  given_names:
    title: Given names
    origin: added
    columns: {sex: text}    # for the portrait
    rows: [
      {name: Abel, sex: man}, {name: Ada, sex: woman}, {name: Agnes, sex: woman}, {name: Albin, sex: man},
      {name: Alma, sex: woman}, {name: Ambrose, sex: man}, {name: Amos, sex: man}, {name: Annis, sex: woman},
      {name: Ansel, sex: man}, {name: Augusta, sex: woman}, {name: Barnaby, sex: man}, {name: Beryl, sex: woman},
      {name: Bess, sex: woman}, {name: Blanche, sex: woman}, {name: Bertram, sex: man}, {name: Caleb, sex: man},
      {name: Cecily, sex: woman}, {name: Clem, sex: man}, {name: Constance, sex: woman}, {name: Cuthbert, sex: man},
      {name: Dinah, sex: woman}, {name: Dorcas, sex: woman}, {name: Dot, sex: woman}, {name: Dunstan, sex: man},
      {name: Eben, sex: man}, {name: Edda, sex: woman}, {name: Edwin, sex: man}, {name: Effie, sex: woman},
      {name: Elspeth, sex: woman}, {name: Enid, sex: woman}, {name: Enoch, sex: man}, {name: Ephraim, sex: man},
      {name: Ethel, sex: woman}, {name: Ezra, sex: man}, {name: Fenna, sex: woman}, {name: Fergus, sex: man},
      {name: Flora, sex: woman}, {name: Gerda, sex: woman}, {name: Gideon, sex: man}, {name: Gilbert, sex: man},
      {name: Godfrey, sex: man}, {name: Griselda, sex: woman}, {name: Gwen, sex: woman}, {name: Hamish, sex: man},
      {name: Hattie, sex: woman}, {name: Hesper, sex: woman}, {name: Hilda, sex: woman}, {name: Horace, sex: man},
      {name: Hosea, sex: man}, {name: Ida, sex: woman}, {name: Idris, sex: man}, {name: Ingrid, sex: woman},
      {name: Isaac, sex: man}, {name: Ivy, sex: woman}, {name: Jabez, sex: man}, {name: Jemima, sex: woman},
      {name: Jethro, sex: man}, {name: Joan, sex: woman}, {name: Keziah, sex: woman}, {name: Lemuel, sex: man},
      {name: Lettice, sex: woman}, {name: Linus, sex: man}, {name: Mabel, sex: woman}, {name: Magnus, sex: man},
      {name: Marjory, sex: woman}, {name: Maud, sex: woman}, {name: Merrick, sex: man}, {name: Mildred, sex: woman},
      {name: Morag, sex: woman}, {name: Nan, sex: woman}, {name: Ned, sex: man}, {name: Nesta, sex: woman},
      {name: Noll, sex: man}, {name: Obed, sex: man}, {name: Odile, sex: woman}, {name: Olive, sex: woman},
      {name: Osbert, sex: man}, {name: Oswin, sex: man}, {name: Peg, sex: woman}, {name: Percy, sex: man},
      {name: Phoebe, sex: woman}, {name: Prudence, sex: woman}, {name: Quill, sex: man}, {name: Reuben, sex: man},
      {name: Rhoda, sex: woman}, {name: Rufus, sex: man}, {name: Sabra, sex: woman}, {name: Seth, sex: man},
      {name: Silas, sex: man}, {name: Sybil, sex: woman}, {name: Tabitha, sex: woman}, {name: Thirza, sex: woman},
      {name: Tobias, sex: man}, {name: Una, sex: woman}, {name: Ursula, sex: woman}, {name: Vesta, sex: woman},
      {name: Walter, sex: man}, {name: Wilf, sex: man}, {name: Winifred, sex: woman}, {name: Zillah, sex: woman}]

  family_names:
    title: Family names
    origin: added
    rows: [
      Applegarth, Ashpole, Barleycorn, Bellwether, Bindweed, Blunt, Brack, Bunce, Catchpole, Chaff, Cobb, Crabtree,
      Cruddle, Dimmock, Dray, Dunnock, Fallow, Farthing, Fettle, Furlong, Gammage, Garlick, Goodbody, Grist, Hallam,
      Harrow, Hobday, Hogben, Inchbald, Jessop, Kettle, Lamb, Larkin, Loam, Marl, Mossop, Mudge, Nettle, Nuttall,
      Oakshott, Orrery, Parfitt, Peck, Pottle, Quince, Rudge, Sallow, Scrimshaw, Sedge, Stubbs, Tarrow, Teasel,
      Thrupp, Tuckwell, Umber, Vetch, Wainscot, Whin, Winterbottom, Yarrow]

  languages:
    title: Languages
    origin: added
    columns: {spoken: text}
    rows:
      - {name: Common, spoken: "everyone, worse than they used to"}
      - {name: Old Common, spoken: "the dead, and deeds of sale"}
      - {name: Beastish, spoken: "beastlings and their elders"}
      - {name: Fenspeak, spoken: "eel-catchers, hags and toads"}
      - {name: Chapel, spoken: "priests, and fiends for a joke"}
      - {name: Underhill, spoken: "the fair folk"}
      - {name: Bargee, spoken: "river people; mostly oaths"}
      - {name: Cant, spoken: "thieves, thirty years ago"}
      - {name: Giant, spoken: "ogres, trolls and up"}
      - {name: Legal, spoken: "bailiffs and dragons"}
      - {name: Rook, spoken: "birds with something to sell"}
      - {name: Knocking, spoken: "miners and things in walls"}

  gods:
    title: Gods
    origin: added
    columns: {sign: text, minds: text}
    rows:
      - {name: Mother Ember, sign: a coal, minds: "hearths, and fires kept in overnight"}
      - {name: the Late Guest, sign: a spoon, minds: "those who are still on their way"}
      - {name: Saint Ebb, sign: a shell, minds: "tides, hairlines and all that recedes"}
      - {name: the Mender, sign: a thimble, minds: "whatever has some wear left in it"}
      - {name: Old Stile, sign: a step, minds: "footpaths, and getting over things"}
      - {name: the Gleaner, sign: an ear of rye, minds: "what the Reaper missed"}

  quirks:
    title: Quirks
    origin: added
    rows:
      - Deaf in whichever ear is nearer.
      - Calls everyone by a dead dog’s name.
      - Remembers what everything used to cost.
      - Can sleep anywhere but in a bed.
      - Saves string.
      - Has been dying since the big frost.
      - Hums hymns when frightened.
      - Counts stairs aloud.
      - Wears someone else’s teeth.
      - Has named both knees.
      - Thinks you are looking thin.
      - Never sits with a draught behind.
      - Cheats at cards, out of habit.
      - Up at four, and lets you know it.
      - Reads gravestones for news of friends.
      - Apologises to furniture.
      - Keeps a list of people to outlive.
      - Has a cousin who died of that.
      - Pockets bread at every table.
      - Gives directions by trees long felled.
      - Flirts as it was done fifty years ago.
      - Tuts at poor masonry, even in tombs.
      - Rewrites the will most evenings.
      - Trusts geese over people.
      - Will not be helped over anything.
      - Whittles, and it is always a duck.
      - Laughs a day after the joke.
      - Swears by vinegar, inside and out.
      - Dresses for burial, to save trouble.
      - Finishes other people’s sentences, wrongly.
      - Still owns a key to every former home.
      - Says “mustn’t grumble”, then does.
      - Knits through bad news.
      - Cries at brass bands and nothing else.
      - Was right about the bridge.
      - Takes an hour to say goodbye.

  reasons:
    title: Reasons to set out
    origin: added
    rows:
      - Has never seen the sea, and has doubts.
      - The children began measuring the house.
      - Promised a friend, who has now died first.
      - Wants back a ladder lent long ago.
      - Was given a year to live, six years since.
      - A grandchild went to be a hero and never wrote.
      - The house is too quiet with one in it.
      - Found a map while clearing the loft.
      - Cannot afford the funeral they have in mind.
      - Was the chosen one, but it was lambing time.
      - Has told the dragon story so often it had better be true.
      - An old flame has been widowed, three kingdoms off.
      - Went out for onions and kept walking.
      - Is carrying ashes to a hill not on any map.
      - The savings went into a nephew’s idea.
      - Would like one line on the headstone worth reading.
      - Owes an apology, and has finally got the wording.
      - Heard of a spring that is good for hips.
      - The village is under the new millpond.
      - A rival has a ballad, and it scans.
      - Was about to be put somewhere comfortable.
      - The dog died, so there is no one to stay in for.
      - Made a bargain at twenty and means to be out when it calls.
      - Has read the only book, and wants to check it.
      - A letter came, thirty years late.
      - Buried something once and has just remembered where.
      - Somebody has to, and the young are all busy.
      - Was asked to sit down once too often.
      - Knows that the statue in the square is of the wrong person.
      - The roof needs doing.
      - Wants a word with whoever is in charge.
      - A twin was taken under the hill, and is still seven.
      - Has one recipe left to try, and it calls for basilisk.
      - Lost a bet at a wake.
      - Bought good boots and means to get the wear out of them.
      - Woke up one morning and nothing hurt.

  news:
    title: News from home
    origin: added
    rows:
      - You have been declared dead. It was a lovely service, and you owe 1 gold for it.
      - A grandchild has been named after you, and comes with a request for 50 silver.
      - The neighbour has moved the fence again.
      - A ballad about you is going round. Reactions in the next town are at +1.
      - A parcel of socks has come, with a healing potion in the toe.
      - Your oldest enemy has died, and left you something that ticks.
      - Three of your friends have bought boots, and ask where to meet you.
      - Nobody has noticed that you are gone.
