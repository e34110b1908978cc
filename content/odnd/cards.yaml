tables:
  # The drawing of each thing, on sheets and cards. A thing that is not here gets its set's.
  motifs:
    columns: {motif: text}
    rows:
      - {name: Leather, motif: leather}
      - {name: Chain, motif: mail}
      - {name: Plate, motif: plate}
      - {name: Shield, motif: shield}
      - {name: Sword, motif: sword}
      - {name: Falchion, motif: sword}
      - {name: Mace, motif: mace}
      - {name: Hatchet, motif: axe}
      - {name: Spear, motif: spear}
      - {name: Dagger, motif: dagger}
      - {name: Greatsword, motif: sword}
      - {name: Billhook, motif: polearm}
      - {name: Flail, motif: flail}
      - {name: Sling, motif: sling}
      - {name: Longbow, motif: bow}
      - {name: Crossbow, motif: crossbow}
      - {name: Torches, motif: torch}
      - {name: Horn lantern, motif: lantern}
      - {name: Rope and grapnel, motif: grapnel}
      - {name: Iron crow, motif: crowbar}
      - {name: Picklocks, motif: lockpicks}
      - {name: Pilgrim’s scrip, motif: bread}
      - {name: Theriac, motif: potion}
      - {name: Holy water, motif: flask}
      - {name: Steel mirror, motif: mirror}
      - {name: Beeswax, motif: bee}
      - {name: Pot of pitch, motif: jar}
      - {name: Fowler’s net, motif: net}
      - {name: Handbell, motif: bell}
      - {name: Pen and parchment, motif: quill}
      - {name: Bag of salt, motif: sack}
      - {name: Oak wedges, motif: spikes}
      - {name: Sounding pole, motif: pole}
      - {name: Pocket bestiary, motif: book}
      - {name: Martyr’s shirt, motif: shirt}
      - {name: Unicorn cup, motif: chalice}
      - {name: Saint’s finger, motif: pointer}
      - {name: Abbess’s key, motif: key}
      - {name: Paschal stub, motif: candle}
      - {name: Pelican phial, motif: potion}
      - {name: Toadstone ring, motif: ring}
      - {name: Ferryman’s penny, motif: coins}
      - {name: Salamander glove, motif: hand}
      - {name: Tongueless bell, motif: bell}
      - {name: Leaf from Eden, motif: leaf}
