tables:
  given_names:
    title: Given names
    origin: added
    rows: [
      Abel, Ada, Agnes, Albin, Alma, Ambrose, Amos, Annis, Ansel, Augusta, Barnaby, Beryl, Bess, Blanche, Bertram,
      Caleb, Cecily, Clem, Constance, Cuthbert, Dinah, Dorcas, Dot, Dunstan, Eben, Edda, Edwin, Effie, Elspeth, Enid,
      Enoch, Ephraim, Ethel, Ezra, Fenna, Fergus, Flora, Gerda, Gideon, Gilbert, Godfrey, Griselda, Gwen, Hamish,
      Hattie, Hesper, Hilda, Horace, Hosea, Ida, Idris, Ingrid, Isaac, Ivy, Jabez, Jemima, Jethro, Joan, Keziah,
      Lemuel, Lettice, Linus, Mabel, Magnus, Marjory, Maud, Merrick, Mildred, Morag, Nan, Ned, Nesta, Noll, Obed,
      Odile, Olive, Osbert, Oswin, Peg, Percy, Phoebe, Prudence, Quill, Reuben, Rhoda, Rufus, Sabra, Seth, Silas,
      Sybil, Tabitha, Thirza, Tobias, Una, Ursula, Vesta, Walter, Wilf, Winifred, Zillah]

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
