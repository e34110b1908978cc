chapters:
  credits:
    title: Options and credits
    panels:
      options:
        heading: Three switches
        index: [Options]
        text: |
          The post offers a choice in three places. This copy, its odds and its stat blocks are set as follows.

          - **Saves:** {{ "four of them, raised by boons. The other way is a single save by level" if options.saves == "four"
            else "a single save by level. The other way is four, raised by boons" }}. See [Saves](#saves).
          - **Monsters’ bonus attacks:** {{ "damage for poisoners and sluggers, dice for the rest" if options.extra_attacks == "auto"
            else "always more dice" if options.extra_attacks == "dice" else "always more damage" }}. See
            [The fine print](#trading).
          - **Turning:** {{ "the leader rolls to save" if options.turning == "save" else "the leader’s save comes off your roll" }}.
            See [Turning the undead](#turning).
      thanks:
        heading: Credits
        text: |
          The rules come from an untitled blog post on playing OD&D with d6s and hits. We could find neither its author’s
          name nor a licence. The mechanics and numbers are theirs, with our thanks; the title and every sentence here
          are new.

          The table of boons is our reconstruction of a picture that we do not have. Ormolu, its monsters, the art and
          all that is marked as a ruling or as added are by the rulepress project. None of it has been playtested.
      blank: {sheet: blank}
