chapters:
  credits:
    title: Here Ends
    spots: [ending]
    panels:
      colophon:
        text: |
          The rules are by **Sean F. Smith**, from “My ODND houserules”, 13 September 2021:
          sean-f-smith.medium.com/my-odnd-houserules-8efd7281bfbd. We have kept his mechanics and numbers and written
          every sentence anew. He has not endorsed this book. We found no licence for his rules, so ask him
          before you sell it.

          The rulings, the examples, the Marches, the spells, goods and creatures, and all else marked as added were made
          for rulepress. Many of the beasts are on loan from medieval bestiaries and English folklore. None of what we
          added has been playtested. Where you find an error, scrape it out and write in a better.
      options:
        origin: ruling
        text: >-
          **Under, or equal?** Smith has you roll under a number. Read strictly, an equal roll misses, and nobody at c-mod +0 can hit plate and
          shield. Read inclusively, it hits, which turns as many as one attack in six. This copy takes the
          **{{ options.roll_under }}** reading, for attacks and morale alike. To play the other,
          {{ "add 1 to" if values.short else "take 1 from" }} every number in a table of hits, or print the book again
          with the option `roll_under` set to `{{ "inclusive" if values.short else "strict" }}`.
      blank_sheet: {sheet: blank}
