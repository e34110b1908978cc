# yaml-language-server: $schema=schema.json
#
# Foes, and the card that shows one. Decks look for these names: bestiary, stat_block, foe and convert.

tables:
  bestiary:
    title: Bestiary
    columns: {picture: text, kind: text, heart: 0, guard: 0, harm: 1, special: text}   # docs/art.md lists the pictures
    rows:
      - {name: Farm Dog, picture: farm-dog, kind: beast, heart: 3, special: Has waited all day for you.}
      - {name: Footpad, picture: footpad, kind: folk, heart: 5, harm: 2, special: "Wants one letter, and knows which."}
      - {name: Marsh Light, picture: marsh-light, kind: spirit, heart: 2, guard: 2, special: Test Wits or follow it off the road.}
      - {name: Gibbet Crow, picture: gibbet-crow, kind: bird, heart: 2, guard: 1, special: Reads addresses aloud to whatever is listening.}
      - {name: Late Resident, picture: late-resident, kind: undead, heart: 7, guard: 1, harm: 2, special: Rests once handed any letter at all.}
      - {name: Toll Troll, picture: toll-troll, kind: brute, heart: 12, harm: 3, special: Takes a penny a leg. Does not give the legs back.}

  # A random foe is a temper and a shape.
  shapes:
    columns: {picture: text, kind: text, heart: dice, harm: 1}
    rows:
      - {name: Boar, picture: boar, kind: beast, heart: 1d4 + 4, harm: 2}
      - {name: Owl, picture: owl, kind: bird, heart: 1d3 + 1}
      - {name: Toad, picture: toad, kind: water, heart: 1d4 + 1}
      - {name: Goblin, picture: goblin, kind: brute, heart: 1d4 + 2}
      - {name: Stump, picture: stump, kind: plant, heart: 2d4 + 4, harm: 2}
      - {name: Skeleton, picture: skeleton, kind: undead, heart: 1d6 + 3, harm: 2}
  tempers:
    columns: {picture: text, guard: 0, special: text}
    rows:
      - {name: Moonstruck, picture: mad, special: Stands quite still whenever the clouds part.}
      - {name: Mist-grey, picture: ghostly, guard: 1, special: Cannot be seen beyond lantern light.}
      - {name: Famished, picture: furious bread, special: Will go anywhere after a pork pie.}
      - {name: Whispering, picture: talking, guard: 1, special: Knows what is in your letter.}

  # Rows with a `roll` share out a die between them.
  road:
    title: The next mile
    die: 2d6
    rows:
      - {roll: 2-4, name: "A foe, and it has seen you."}
      - {roll: 5-6, name: "A foe, busy with something else."}
      - {roll: 7-8, name: "The way is blocked by flood, fallen tree or locked gate."}
      - {roll: 9-10, name: A traveller who wants a favour.}
      - {roll: 11-12, name: A lit window and a kettle. Regain 2 Heart.}

procedures:
  # Every foe ends here, whether it comes from the bestiary, the dice or a user's file.
  stat_block:
    fields: {name: Foe, kind: text, picture: text, heart: 1, guard: 0, harm: 1, special: text}
    derive:
      to_hit: values.target + guard
    says: "{{ name }}: Heart {{ heart }}, hit on {{ to_hit }}+, harm {{ harm }}. {{ special }}"

  foe:
    about: A foe that is not in the bestiary.
    finish: stat_block
    steps:
      shape: {draw: shapes, as: shape}
      temper: {draw: tempers, as: temper}
      name: {write: {name: "{{ temper }} {{ shape }}"}}
      numbers:
        set:
          kind: shape.kind
          picture: shape.picture + " " + temper.picture
          heart: roll(shape.heart)
          harm: shape.harm
          guard: temper.guard
          special: temper.special

  # For `deck --from`, which reads old-style stat blocks into `old`.
  convert:
    about: An old-style monster in this game’s numbers.
    finish: stat_block
    steps:
      numbers:
        set:
          heart: max(1, round(old.hd * 3))
          guard: max(0, min(3, (9 - old.ac) // 3))
          harm: max(1, min(4, round(sum(old.attacks, mean(it.damage)) / 3)))
          special: old.special

card:
  art: "{{ picture }}"
  grand: heart >= 12
  panels:
    numbers:
      numbers:
        hit: {label: Hit on, value: "{{ to_hit }}+"}
        odds: {label: At Grit +1, value: "{{ percent(chance(2d6 + 1 >= to_hit)) }}"}
        harm: {label: Harm, value: "{{ harm }}"}
    heart:
      numbers:
        heart: {label: Heart, value: "{{ heart }}", boxes: "min(heart, 40)"}
    special:
      text: "{{ special }}"
