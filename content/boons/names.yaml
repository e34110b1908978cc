tables:
  given_names:
    title: Given names
    origin: added
    columns: {sex: text}    # for the portrait
    rows: [
      {name: Abra, sex: woman}, {name: Ajax, sex: man}, {name: Alba, sex: woman}, {name: Anzo, sex: man},
      {name: Arlo, sex: man}, {name: Azura, sex: woman}, {name: Baz, sex: man}, Bellamy, {name: Benno, sex: man},
      {name: Bijou, sex: woman}, Bix, {name: Bruna, sex: woman}, {name: Calla, sex: woman}, {name: Caspar, sex: man},
      {name: Cato, sex: man}, {name: Chiara, sex: woman}, {name: Cleo, sex: woman}, {name: Cosmo, sex: man},
      {name: Dario, sex: man}, {name: Dash, sex: man}, {name: Delfina, sex: woman}, {name: Dex, sex: man},
      {name: Dilly, sex: woman}, {name: Dova, sex: woman}, {name: Elio, sex: man}, {name: Enzo, sex: man},
      {name: Esme, sex: woman}, {name: Evita, sex: woman}, {name: Farah, sex: woman}, Fenn, {name: Fitz, sex: man},
      {name: Flavia, sex: woman}, {name: Fritzi, sex: woman}, {name: Gala, sex: woman}, {name: Gemma, sex: woman},
      {name: Gil, sex: man}, {name: Gus, sex: man}, {name: Hadi, sex: man}, Halo, {name: Hero, sex: woman},
      {name: Hux, sex: man}, {name: Ilario, sex: man}, {name: Imo, sex: woman}, Indigo, {name: Isa, sex: woman},
      {name: Jago, sex: man}, {name: Jasper, sex: man}, Jinx, {name: Jolie, sex: woman}, {name: Juno, sex: woman},
      {name: Kaz, sex: man}, {name: Kiki, sex: woman}, {name: Kip, sex: man}, {name: Kofi, sex: man}, Lark,
      {name: Lazlo, sex: man}, {name: Leda, sex: woman}, {name: Lio, sex: man}, {name: Lulu, sex: woman}, Lux,
      {name: Mako, sex: man}, {name: Marisol, sex: woman}, {name: Maxim, sex: man}, {name: Mina, sex: woman}, Mox,
      {name: Nadia, sex: woman}, {name: Nico, sex: man}, Nix, {name: Noor, sex: woman}, {name: Octavia, sex: woman},
      {name: Oro, sex: man}, {name: Opal, sex: woman}, {name: Orsino, sex: man}, Paz, {name: Pia, sex: woman},
      {name: Pippin, sex: man}, {name: Priya, sex: woman}, {name: Quito, sex: man}, {name: Quincy, sex: man},
      {name: Rafi, sex: man}, Remy, Rio, {name: Rocco, sex: man}, {name: Roxana, sex: woman},
      {name: Saffron, sex: woman}, {name: Sami, sex: man}, Sol, {name: Suki, sex: woman}, {name: Tamsin, sex: woman},
      {name: Taro, sex: man}, {name: Tex, sex: man}, {name: Tova, sex: woman}, {name: Ugo, sex: man},
      {name: Uma, sex: woman}, {name: Valko, sex: man}, Vesper, {name: Vico, sex: man}, {name: Viva, sex: woman},
      {name: Wick, sex: man}, Wren, {name: Xan, sex: man}, {name: Ximena, sex: woman}, {name: Yara, sex: woman},
      {name: Yuri, sex: man}, {name: Zadie, sex: woman}, {name: Zed, sex: man}, {name: Zia, sex: woman},
      {name: Zoltan, sex: man}]

  family_names:
    title: Family names
    origin: added
    rows: [
      Allspice, Amberjack, Argent, Bangle, Bezant, Brasswick, Brocade, Calico, Camphor, Cardamom, Carmine, Cashew,
      Chintz, Cinnabar, Citrine, Clinker, Cochineal, Copperpot, Cowrie, Damask, Doubloon, Ducat, Dunnage, Fairweight,
      Fandango, Filigree, Firkin, Flimflam, Florin, Galangal, Garnet, Gewgaw, Gimcrack, Goldleaf, Haggle, Halfprice,
      Hawser, Ingot, Jangle, Kumquat, Lacquer, Lastchance, Longodds, Madder, Marzipan, Moidore, Muscat, Nutmeg, Obol,
      Paprika, Pinchbeck, Pomander, Quicksilver, Razzle, Rialto, Sandalwood, Sequin, Sherbet, Sixpence, Spangle,
      Taffeta, Tamarind, Tariff, Tinsel, Topaz, Trinket, Tuppence, Turmeric, Velour, Vermilion, Windfall, Zircon]

  pasts:
    title: Last job
    origin: added
    columns: {motif: text}
    rows:
      - {name: Eel auctioneer, motif: fish}
      - {name: Canal dredger, motif: shovel}
      - {name: Silk smuggler, motif: spool}
      - {name: Escape artist, motif: knot}
      - {name: Barge pirate, motif: anchor}
      - {name: Parade guard, motif: helm}
      - {name: Axe juggler, motif: axe}
      - {name: Racing tipster, motif: horseshoe}
      - {name: Dice shaver, motif: dice}
      - {name: Permit forger, motif: quill}
      - {name: Debt collector, motif: purse}
      - {name: Coin clipper, motif: anvil}
      - {name: Noodle chef, motif: cleaver}
      - {name: Candle-end dealer, motif: candle}
      - {name: Rooftop courier, motif: boot}
      - {name: Sword swallower, motif: sword}
      - {name: Casino bouncer, motif: shield}
      - {name: Trick shooter, motif: bow}
      - {name: Gold beater, motif: hammer}
      - {name: Vault tester, motif: key}
      - {name: Night-market guide, motif: lantern}
      - {name: Poison taster, motif: chalice}
      - {name: Bankruptcy crier, motif: bell}
      - {name: Crooked auditor, motif: book}
      - {name: Horoscope writer, motif: star}
      - {name: Cat burglar, motif: moon}
      - {name: Parasol bearer, motif: sun}
      - {name: Customs spy, motif: eye}
      - {name: Fire-eater, motif: flame}
      - {name: Dome gilder, motif: tower}
      - {name: Tea blender, motif: leaf}
      - {name: Bogus prince, motif: crown}
      - {name: Palm reader, motif: hand}
      - {name: Relic faker, motif: skull}
      - {name: Snake-oil seller, motif: snake}
      - {name: Hat model, motif: hat}

  needs:
    title: Why you go down
    origin: added
    rows:
      - You bet the family barge on a snail.
      - Your wedding is on Friday and nothing is paid for.
      - You sold this map twice and want to get there first.
      - Your twin went down with the only key to the shop.
      - A pawnbroker has your shadow until the month’s end.
      - You told a whole tavern that it would be easy.
      - The bailiffs will not follow you down here.
      - You want a statue, and statues cost money.
      - Your grandmother’s ghost keeps shouting directions.
      - You dropped a duke’s ring down a drain.
      - It was this or another year of your uncle’s accounts.
      - Your rival came back with a tiger. You need two.
      - You have inherited a shop, five floors below the street.
      - A fortune teller swore that you die at sea.
      - You are three payments behind on these boots.
      - The opera needs a patron, and you love the tenor.
      - You broke a mirror that was worth a street.
      - Something has been tunnelling into your pantry.
      - Your memoirs are sold and nothing has happened yet.
      - The judge offered you a choice.
      - You mean to buy the firm that sacked you.
      - Your parrot recites the way to a vault.
      - Six small cousins need school fees.
      - You insured your life and are curious about the terms.
      - The guild wants a masterpiece. It never said whose.
      - You woke up with a floor plan tattooed on your leg.
      - Your god has gone bust and needs a new roof.
      - One good haul buys a ship and a false name.
      - You were left for dead down there. You want your share.
      - The coins in your purse keep rolling downhill.
      - Your mother holds the record, and mentions it.
      - You ordered dinner for two hundred by mistake.
      - An heiress will marry whoever finds her cat.
      - You have tried honest work. It took all morning.
      - A dragon’s cheque bounced, and it was made out to you.
      - Your tailor has started sending large men.

  crews:
    title: How the crew met
    origin: added
    rows:
      - Rent the same bed, in shifts.
      - Bought shares in a mine that turned out to be a painting.
      - Sat on one jury, and took the same bribe.
      - Were the last ones standing when a ballroom fell into the Arrears.
      - Answered an advertisement that none of you admits to placing.
      - Are named in one will, which pays out only if you stay together.
