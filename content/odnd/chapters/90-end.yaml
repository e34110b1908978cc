chapters:
  credits:
    title: Here Ends
    panels:
      colophon:
        index: [Credits]
        text: |
          The rules are by **Sean F. Smith**, from “My ODND houserules”, 13 September 2021:
          sean-f-smith.medium.com/my-odnd-houserules-8efd7281bfbd. We have kept his mechanics and numbers and written
          every sentence anew. He has not endorsed this book.

          The rulings, the Marches, the spells, goods and creatures, and all else marked as added were made for
          rulepress. Many of the beasts are on loan from medieval bestiaries and English folklore. None of what we added
          has been playtested. Where you find an error, scrape it out and write in a better.
      blank_sheet: {sheet: blank}
