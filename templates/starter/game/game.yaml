# yaml-language-server: $schema=schema.json
#
# A small, whole game, for you to turn into your own. Every .yaml file in this folder is read, so split or join them
# as you like. rulepress's docs/tutorial.md builds a game step by step, and docs/reference.md lists every key.
#
#   rulepress check .                 what is wrong, with file and line
#   rulepress roll . character        one character, in the terminal
#   rulepress pack . --watch          sheets, printed again each time you save
#   rulepress kit .                   everything, under output/
#
# Put quotes round a text that holds ": " or " #", that starts with {{ or *, or that has a comma inside { }.

format: 1
title: The Night Post
tagline: The mail must get through, whatever else is on the road
credit: A starter game from rulepress. Put your own name here.
language: en-GB
levels: 3

look:
  style: woodcut      # or pips, or manuscript
  colour: "#1f3a5f"   # of headings and rules; it needs its quotes
  # A picture and a font of your own, once they are in this folder:
  # cover: cover.png
  # fonts: {display: {regular: MyFont.ttf}}

# Words that rulepress prints itself. Change them to suit your game or your language.
labels:
  character: Carrier
  back: On the road

# Try `--option roads=cruel`: the sheets, the cards' odds and the zine all follow.
options:
  roads:
    choices: [fair, cruel]
    about: Whether a test needs 8 or 9.

# Each number is written once. The rules read it as values.NAME, and so do the words.
values:
  target: 8 if options.roads == "fair" else 9
  base_heart: 4
  wages: 2d6 + 6
  satchel: 6

party:
  wishes: [trade]     # a column that a sign-up list may have
  words: {trade: [class, job], Poacher: [hunter, ranger]}   # what else people call them
  unique: [name]
  spread: [trade, letter]
  prefer:
    fighter: count(party, it.grit >= 2) >= 1

foes:
  needs: [heart, guard]
  suits: heart <= 4 + level * 3   # for `deck --level`
  spread: [shape]
