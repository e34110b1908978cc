chapters:
  credits:
    title: Options and credits
    new_page: true
    panels:
      options:
        heading: Three switches
        index: []
        text: |
          Three of the post’s either-or rules change the numbers. This copy is set as follows.

          - **Saves:** {{ "four of them, raised by boons. The other way is a single save by level" if options.saves == "four"
            else "a single save by level. The other way is four, raised by boons" }}. See [Saves](#saves).
          - **Monsters’ bonus attacks:** {{ "damage for poisoners and sluggers, dice for the rest" if options.extra_attacks == "auto"
            else "always more dice" if options.extra_attacks == "dice" else "always more damage" }}. See
            [The fine print](#trading).
          - **Turning:** {{ "the leader rolls to save" if options.turning == "save" else "the leader’s save comes off your roll" }}.
            See [Turning the undead](#turning).
      words:
        heading: Words we lean on
        index: []
        text: |
          - **Hit:** both a blow that lands and the unit of harm. With 3 hits, the third kills you.
          - **Hit dice (HD):** an old-style monster’s size. It sets hits, save and bonus attacks.
          - **Boon:** what a score gives you on reaching a line of [the table](#boon_table).
          - **Bonus:** what boons have added to Force or Will. Force 3 in 6 is a bonus of {{ signed(3 - values.base_save) }}.
          - **Save for half:** make your save and lose half the hits, rounded down.
          - **Turn:** everyone in a fight acting once. A **stretch** is ten minutes of exploring.
      thanks:
        heading: Credits
        text: |
          The rules come from an untitled blog post on playing OD&D with d6s and hits. We could find neither its author’s
          name nor a licence. The mechanics and numbers are theirs, with our thanks; the title and every sentence here
          are new.

          The table of boons is our reconstruction of a picture that we do not have. Ormolu, its monsters, the art and
          all that is marked as a ruling or as added are by the rulepress project. None of it has been playtested.
      blank: {sheet: blank}
