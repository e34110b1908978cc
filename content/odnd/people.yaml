tables:
  languages:
    title: Languages
    origin: added
    columns: {speakers: text}
    rows:
      - {name: Church Latin, speakers: "clergy, charters and the better class of ghost"}
      - {name: Law French, speakers: "courts, heralds and devils"}
      - {name: Hill Speech, speakers: "drovers, reivers and giants"}
      - {name: Cloister Signs, speakers: "the hands of silent orders, living or dead"}
      - {name: Antipodean, speakers: "dog-heads, blemmyes and sciapods"}
      - {name: Babble, speakers: "hares, apes and all that live in margins"}

  stations:
    origin: added
    rows: [page, groom, novice, linkbearer, cook, cousin, debtor, goose-herd, foundling, porter, drudge, penitent]

  callings:
    title: Former callings
    origin: added
    columns: {knows: text, motif: text}
    rows:
      - {name: Bell-founder, knows: hot metal, motif: bell}
      - {name: Honey-taker, knows: stings and swarms, motif: bee}
      - {name: Cellarer, knows: bad drink, motif: key}
      - {name: Copyist, knows: forgeries, motif: quill}
      - {name: Sexton, knows: graves, motif: shovel}
      - {name: Eel-catcher, knows: bogs, motif: fish}
      - {name: Pardoner, knows: liars, motif: purse}
      - {name: Anchorite, knows: hunger and dark, motif: tower}
      - {name: Warrener, knows: snares, motif: bow}
      - {name: Chandler, knows: smoke, motif: candle}
      - {name: Ferry-keeper, knows: deep water, motif: anchor}
      - {name: Herbalist, knows: poisons, motif: leaf}
      - {name: Mason, knows: falling stone, motif: hammer}
      - {name: Shepherd, knows: foul weather, motif: sheep}
      - {name: Herald, knows: great persons, motif: shield}
      - {name: Star-clerk, knows: omens, motif: star}
      - {name: Dicer, knows: sleight of hand, motif: dice}
      - {name: Farrier, knows: hooves, motif: horseshoe}
      - {name: Night watch, knows: ambushes, motif: lantern}
      - {name: Forester, knows: tracks, motif: tree}
      - {name: Embroiderer, knows: webs and threads, motif: spool}
      - {name: Palmer, knows: long roads, motif: boot}
      - {name: Sacristan, knows: relics, motif: chalice}
      - {name: Bookbinder, knows: cursed books, motif: book}
      - {name: Swineherd, knows: charging beasts, motif: boar}
      - {name: Charcoal-burner, knows: fire, motif: flame}
      - {name: Hostage, knows: locked rooms, motif: crown}
      - {name: Leper-nurse, knows: contagion, motif: hand}
      - {name: Rope-maker, knows: knots, motif: knot}
      - {name: Armourer, knows: springs and blades, motif: helm}
      - {name: Mummer, knows: disguises, motif: hat}
      - {name: Crow-scarer, knows: things with wings, motif: crow}
      - {name: Thatcher, knows: heights, motif: sun}
      - {name: Midwife, knows: changelings, motif: moon}
      - {name: Wolf-reeve, knows: hunting packs, motif: wolf}
      - {name: Bone-carter, knows: the restless dead, motif: skull}

  errands:
    title: Errands
    origin: added
    rows:
      - Ring the drowned bell of Saint Osyth’s
      - Return a book forty years overdue
      - Find where your mother’s heart is buried
      - Sleep a night in the Bishop’s Barrow
      - Serve a writ on a giant
      - Learn who struck you from the roll
      - Relight the beacon on Crow Law
      - Carry a coal from the hermit’s fire
      - Unhorse the knight at Withy Ford
      - Hear a dead abbot’s confession
      - Find the spring that runs red at Lammas
      - Ransom your brother from the hares
      - Walk the bounds of a lost parish
      - Bring a dog-head to the font
      - Count the steps under the choir
      - Win back your father’s spurs
      - Put the right skull on Saint Wendreda
      - Draw a dragon from the life
      - Deliver a letter to a walled-up nun
      - Prove that the miller was murdered
      - Taste the pears of the Sunken Garth
      - Find the last leaf of the Marcher Chronicle
      - Break the toll-chain at Gallows Bridge
      - Beg pardon of a woodwose
      - Find where the abbey’s bees went
      - Stand godparent to a reiver’s child
      - Open the door painted in the crypt
      - Bury the army at Harrow Moss
      - Learn the eighth hour of prayer
      - Cut a staff from the walking yew
      - Collect the tithe of Nether Fen
      - See your own tomb, and correct the date
      - Lead the lepers home to Saint Giles
      - Outdrink the Prior of Misrule
      - Plant a cross where the map ends
      - Ask the great snail what it wants

  keepsakes:
    title: Keepsakes
    origin: added
    rows:
      - a hare’s writ for your arrest
      - a chip of the great snail’s shell
      - a pardon, with the sin left blank
      - a dead king’s back tooth
      - the key of an abbey that sank
      - a griffin’s moulted feather
      - a lock of woodwose hair
      - a sciapod’s only shoe
      - a syllable dropped by a titivil
      - a lead badge from nine shrines
      - your first retainer’s spoon
      - a map with the edge torn off

  given_names:
    origin: added
    columns: {sex: text}    # for the portrait
    rows: [
      {name: Adela, sex: woman}, {name: Ailred, sex: man}, {name: Alard, sex: man}, {name: Aldith, sex: woman},
      {name: Alison, sex: woman}, {name: Amabel, sex: woman}, {name: Amice, sex: woman}, {name: Anselm, sex: man},
      {name: Arnulf, sex: man}, {name: Avice, sex: woman}, {name: Baldwin, sex: man}, {name: Basilia, sex: woman},
      {name: Beatrix, sex: woman}, {name: Benet, sex: man}, {name: Berengar, sex: man}, {name: Bethoc, sex: woman},
      {name: Botolph, sex: man}, {name: Cadoc, sex: man}, {name: Christiana, sex: woman}, {name: Clarice, sex: woman},
      {name: Clement, sex: man}, {name: Colman, sex: man}, {name: Crispin, sex: man}, {name: Cynric, sex: man},
      {name: Denise, sex: woman}, {name: Dervla, sex: woman}, {name: Drogo, sex: man}, {name: Durand, sex: man},
      {name: Ebba, sex: woman}, {name: Edith, sex: woman}, {name: Edric, sex: man}, {name: Egidia, sex: woman},
      {name: Ellis, sex: man}, {name: Eluned, sex: woman}, {name: Emmot, sex: woman}, {name: Engelard, sex: man},
      {name: Estrild, sex: woman}, {name: Eudo, sex: man}, {name: Eustace, sex: man}, {name: Felice, sex: woman},
      {name: Firmin, sex: man}, {name: Frideswide, sex: woman}, {name: Fulk, sex: man}, {name: Gamel, sex: man},
      {name: Gervase, sex: man}, {name: Gisela, sex: woman}, {name: Godiva, sex: woman}, {name: Godric, sex: man},
      {name: Griffin, sex: man}, {name: Gunnora, sex: woman}, {name: Guthlac, sex: man}, {name: Hamo, sex: man},
      {name: Hawise, sex: woman}, {name: Helewise, sex: woman}, {name: Herluin, sex: man},
      {name: Hodierna, sex: woman}, {name: Hubert, sex: man}, {name: Idonea, sex: woman}, {name: Ingram, sex: man},
      {name: Isolde, sex: woman}, {name: Ivo, sex: man}, {name: Jocelin, sex: man}, {name: Jordan, sex: man},
      {name: Juliana, sex: woman}, {name: Kenelm, sex: man}, {name: Lambert, sex: man}, {name: Lanfranc, sex: man},
      {name: Leofric, sex: man}, {name: Linota, sex: woman}, {name: Loveday, sex: woman}, {name: Mabyn, sex: woman},
      {name: Madoc, sex: man}, {name: Marsilia, sex: woman}, {name: Melisent, sex: woman}, {name: Meurig, sex: man},
      {name: Milburga, sex: woman}, {name: Muriel, sex: woman}, {name: Nigel, sex: man}, {name: Nicola, sex: woman},
      {name: Ninian, sex: man}, {name: Odo, sex: man}, {name: Orabel, sex: woman}, {name: Orderic, sex: man},
      {name: Otuel, sex: man}, {name: Owain, sex: man}, {name: Pagan, sex: man}, {name: Parnell, sex: woman},
      {name: Piers, sex: man}, {name: Ranulf, sex: man}, {name: Rhodri, sex: man}, {name: Richenda, sex: woman},
      {name: Rohese, sex: woman}, {name: Sabeth, sex: woman}, {name: Saer, sex: man}, {name: Serlo, sex: man},
      {name: Sidony, sex: woman}, {name: Swithin, sex: man}, {name: Tancred, sex: man}, {name: Theobald, sex: man},
      {name: Thurstan, sex: man}, {name: Tiffany, sex: woman}, {name: Urian, sex: man}, {name: Ulf, sex: man},
      {name: Walkelin, sex: man}, {name: Warin, sex: man}, {name: Wulfrun, sex: woman}, {name: Wymarc, sex: woman},
      {name: Ysenda, sex: woman}]

  family_names:
    origin: added
    rows: [
      Attewell, Attemoor, Barefoot, Beausire, Bellringer, Blanchflower, Bonjour, Breakspear, Bysouth, Cantrell,
      Chantry, Corbet, Crakebone, Culpepper, Daubeny, de Lacy, Drinkwater, Dunmow, Fairwether, Fitzurse, Foliot,
      Gathergood, Giffard, Godsalve, Goodlamb, Graunt, Hallowes, Hardstaff, Hautbois, Kirkbride, Lackland, Latimer,
      le Strange, Lightfoot, Lovelace, Makepeace, Malherbe, Malpas, Marchbanks, Mauduit, Mortmain, Newcomen,
      of Ashby, of Clun, of Elmet, of Ewyas, of Jarrow, of the Fen, of Thorney, of Wenlock, Orfrey, Pantulf,
      Passavant, Paternoster, Pauncefoot, Peverel, Proudfoot, Quatremain, Sansom, Scrope, Shakelance, Sweetapple,
      Talboys, Tiptoft, Toutlemonde, Turnbull, Underyew, Vavasour, Wagstaff, Whitsun, Winterbourne, Yonderly]
