chapters:
  credits:
    title: Options and credits
    spots: [ending]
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
      marks:
        heading: Whose rule is it?
        index: []
        text: |
          This game grew from a short blog post, which left plenty unsaid. A rule with no sign beside it is the post’s, in our
          words. The city, the examples and the table of boons are ours throughout.
      more_paper:
        heading: More paper
        index: []
        text: |
          The sheet overleaf is yours to copy. The program that set this book, rulepress, also prints ready-made delvers, cards for
          foes and spells, a referee’s screen, and a fresh adventure with its map whenever you need one.
      thanks:
        heading: Credits
        index: []
        text: |
          The rules come from an untitled blog post on playing OD&D with d6s and hits. We could find neither its author’s
          name nor a licence, so ask them before you sell this. The mechanics and numbers are theirs, with our thanks.

          The title, every sentence, Ormolu, its monsters and the art are by the rulepress project, under the MIT licence. None
          of it has been playtested.
      blank: {sheet: blank}
