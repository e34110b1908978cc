chapters:
  welcome:
    title: Going down
    spots: [setting-out]
    panels:
      pitch:
        origin: added
        text: |
          Welcome to **Ormolu**, where the domes are gilded, the canals are scented and everything has a price on it,
          twice. When a street goes bankrupt, the city roofs it over and builds a louder one on top. It has been doing
          so for nine hundred years.

          All those buried streets are called **the Arrears**. The stock is still on the shelves. So are some of the
          staff. You are a **delver**: you go down a manhole with a sword and a sack, and come up rich or not at all.
      needs:
        heading: What you need
        index: []
        text: |
          Three to six friends, pencils and every six-sided die in the house. Appoint a **referee** to run the Arrears and
          all that lives there. The rest get a delver each. Making one takes about as long as boiling a kettle.

          A **d6** is one die, and 2d6 is two added up. For 1d3, halve a d6 and round up; for 1d2, odds are 1 and evens 2.
          A **pace** is a yard or a metre, whichever your map prefers.
      core:
        heading: The whole game
        style: box
        index: []
        text: |
          - **To hurt something,** roll a d6 for each attack. Every die *over* its armour class (AC) knocks off a hit.
          - **To do anything else risky,** roll a d6 against a chance of *x in 6*. You want x or less.
          - **To get better,** raise your scores. High scores bring boons, and boons are all there is: no classes, no
            hit points, no damage rolls.
      first_minute:
        style: example
        text: |
          **Referee:** The stairs end in a flooded hat shop. Something is breathing behind the counter.

          **Zuzu:** I creep round for a look. Stealth 2 in 6... a 1!

          **Referee:** It’s a goblin, counting your entrance fee in advance. AC 3, one hit.

          **Zuzu:** One attack, and {{ values.surprise_dice }} more dice for surprise. Actually, wait. How much has he got in
          the till?
