chapters:
  your_sheet:
    title: Read your sheet
    starts: left
    spots: [gear]
    panels:
      words:
        heading: Words we lean on
        index: []
        text: |
          - **Hit:** both a blow that lands and the unit of harm. With 3 hits, the third kills you.
          - **Hit dice (HD):** a monster’s size. It sets hits, save and bonus attacks.
          - **Boon:** what a score gives you once it is high enough.
          - **Bonus:** what boons have added to Force or Will. Force 3 in 6 is {{ signed(3 - values.base_save) }}.
          - **Save for half:** make your save and lose half the hits, rounded down.
          - **Turn:** everyone in a fight acting once. A **stretch** is ten minutes.
      staying_alive:
        heading: How to stay alive
        origin: added
        index: []
        text: |
          You have fewer hits than fingers, and gold is the only thing that earns experience. So ask questions, listen at doors and
          make an offer before you draw. If it must be a fight, start it: surprise is worth more than any sword. Keep one hand
          for the light and one eye on the stairs.
      tour:
        heading: Character sheet
        note: the numbers are on the facing page
        sample: character
        sheet: sample
        callouts:
          scores: "**Scores** are never rolled against. They earn boons, and that is all."
          hits: "**Hits.** Tick a box for each that you lose. The last is fatal."
          attacks: "**Attack dice.** Roll this many, and count those over the foe’s AC."
          ac: "**Armour class.** A foe’s die must show more than this to hurt you."
          saves: "**Chances.** Roll a d6, and hope for this number or less."
          weapons: "**Weapons,** with any Force bonus already worked in."
          gear: "**Gear** is written where it is. Only the belt is in easy reach."
