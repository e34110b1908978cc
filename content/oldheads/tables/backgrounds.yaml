tables:
  classes:
    title: Classes
    columns: {casts: false}
    rows:
      # On a tie both rows can be drawn, which is the toss of a coin.
      - {name: Weapon User, when: body >= will}
      - {name: Magic User, when: will >= body, casts: true}

  backgrounds:
    title: Backgrounds
    columns: {brings: text, motif: text}
    rows:
      - {name: Hermit, brings: A fishing rod, motif: fish, steps: {kit: {give: Fishing rod}}}
      - {name: Gardener, brings: 3d6 turnips, motif: turnip, steps: {kit: {give: Turnips, count: 3d6}}}
      - name: Gravedigger
        brings: +1d4 Will, a shovel
        motif: shovel
        steps: {bonus: {add: {will: 1d4}}, kit: {give: Shovel}}
      - {name: Beekeeper, brings: 2d4 jars of honey, motif: bee, steps: {kit: {give: Jars of honey, count: 2d4}}}
      - {name: Weaver, brings: A backpack, motif: spool, steps: {kit: {give: Backpack}}}
      - {name: Ropemaker, brings: 200 ft of rope, motif: knot, steps: {kit: {give: Rope (200 ft)}}}
      - {name: Barge Puller, brings: +1d4 Body, motif: anchor, steps: {bonus: {add: {body: 1d4}}}}
      - name: Ex-soldier
        brings: Medium armour, a shield
        motif: helm
        steps: {kit: {give: Medium armour}, shield: {give: Shield}}
      - {name: Woodcutter, brings: An axe, motif: axe, steps: {kit: {give: Handaxe}}}
      - {name: Hostler, brings: A horse, motif: horseshoe, steps: {kit: {give: Horse}}}
      - {name: Charlatan, brings: Loaded dice, motif: dice, steps: {kit: {give: Loaded dice}}}
      - {name: Scribe, brings: A writing kit, motif: quill, steps: {kit: {give: Writing kit}}}
      - name: Cutpurse
        brings: Dagger, +2d6 × 10 silver
        motif: purse
        steps: {kit: {give: Dagger}, takings: {add: {silver: 2d6 * 10}}}
      - name: Blacksmith
        brings: +1d4 Body, a hammer
        motif: anvil
        steps: {bonus: {add: {body: 1d4}}, kit: {give: Hammer}}
      - {name: Farmer, brings: A cow, motif: cow, steps: {kit: {give: Cow}}}
      - name: Butcher
        brings: +1d4 Will, an axe
        motif: cleaver
        steps: {bonus: {add: {will: 1d4}}, kit: {give: Handaxe}}
      - {name: Herder, brings: A sheep, motif: sheep, steps: {kit: {give: Sheep}}}
      - {name: Candlemaker, brings: 3d6 candles, motif: candle, steps: {kit: {give: Candles, count: 3d6}}}
      - {name: Cobbler, brings: Fancy shoes, motif: boot, steps: {kit: {give: Fancy shoes}}}
      - {name: Cheesemaker, brings: A tasty wheel of cheese, motif: cheese, steps: {kit: {give: Wheel of cheese}}}
