tables:
  spells:
    title: Spells
    origin: added
    # Pages with no caster in hand give an `hd` of 0.
    columns: {effect: text, components: text}
    rows:
      - {name: Sit Down, components: A cushion tassel, effect: "A foe within 6′ saves on Will or is down, and cannot rise for 1d4 rounds. Legs are not required."}
      - {name: Forty Winks, components: Warm milk, effect: "2d4 HD of living foes within 6′ save on Will or doze for a turn. A wound wakes them."}
      - {name: Kiss It Better, components: Goose grease, effect: "Someone you touch regains {{ dice(1d6 + hd) if hd else '1d6' }} Hp{{ '' if hd else ' plus your HD' }}, and is told not to pick at it."}
      - {name: Sharp Tongue, components: A dried lemon, effect: "One remark deals {{ (hd)d6 if hd else '1d6' }} damage{{ '' if hd else ' per HD you have' }} to a foe within 6′. A Will save halves it."}
      - {name: Heartburn, components: A pickled onion, effect: "Breathe fire 3′ ahead: {{ dice(1d6 + hd) if hd else '1d6' }} damage{{ '' if hd else ' plus your HD' }} to all there. A Body save halves it."}
      - {name: Wrap Up Warm, components: Grey wool, effect: "Someone you touch has +2 DV, whatever their armour, and feels no cold, for a turn."}
      - {name: Night Light, components: A moth in a jar, effect: "A thing you touch shines like a lantern for 2d6 turns. Undead save on Will to come within 1′."}
      - {name: Where Did I Put It, components: A knotted hanky, effect: "Name a thing you have seen. For a turn you know which way it lies, and if it is under something."}
      - {name: In My Day, components: An obsolete coin, effect: "A door, bridge or other made thing, up to cart size, is as good as new for an hour."}
      - {name: Long Story, components: A cold pipe, effect: "All strangers within 3′ save on Will or stand listening until you stop talking or they are hurt."}
      - {name: Nobody Looks Twice, components: A drab shawl, effect: "You and {{ plural(hd, 'friend') if hd else 'a friend per HD you have' }} go unnoticed for a turn or until one of you makes a fuss."}
      - {name: Off My Land, components: A fence nail, effect: "Draw a ring 4′ across. For a turn, a foe must save on Will each time it tries to step inside."}
      - {name: Ask the Departed, components: Funeral cake, effect: "A corpse answers three questions truly. In return it wants to know who came to the burial."}
      - {name: Spring Chicken, components: A pullet’s feather, effect: "For 1d6 rounds someone you touch has Body 18 for rolls and MV 15′. Next day, their MV is 2′ less."}
      - {name: Share the Ache, components: A knucklebone, effect: "A foe within 6′ saves on Body or has your knees for a turn: half MV, DV 0 and no charging."}
      - {name: Knew Your Mother, components: A boiled sweet, effect: "A creature within 3′ saves on Will or takes you for an old family friend until sunset or betrayal."}
      - {name: Dropped Stitch, components: A bone needle, effect: "One lock, knot, buckle or spell within 3′ comes undone. Its holder or caster may save on Will."}
      - {name: Pea Souper, components: Dried peas, effect: "Fog fills 6′ around you for a turn. All inside have cover, and nobody can see past 1′."}
      - {name: Take the Weight Off, components: Thistledown, effect: "A person or a cartload floats for a turn, up or down 1′ a round as you say, and can be towed."}
      - {name: Feel It in My Bones, components: A strip of seaweed, effect: "Name something you mean to do within the hour. The referee says truly: fair, foul or changeable."}

  corruption:
    title: Corruption
    origin: added
    columns: {effect: text}
    rows:
      - {name: Late shadow, effect: "It arrives a round after you do, out of breath, and gives away any hiding place."}
      - {name: Third teeth, effect: "A new set comes in, pointed. Your bite is a light weapon, and your smile empties rooms."}
      - {name: Moss, effect: "It grows on your north side. You are never lost outdoors and never quite dry."}
      - {name: Loud joints, effect: "Your knees toll like small bells. You cannot sneak without first padding them."}
      - {name: Grave manners, effect: "The undead take you for one of their own until you act. Holy water treats you likewise."}
      - {name: Souring, effect: "Milk turns, bread greys and wine is vinegar. Your food costs double."}
      - {name: Moths, effect: "They live in you now. A few come out when you lie, so roll twice to deceive and keep the higher."}
      - {name: Owl’s eyes, effect: "You see 3′ in the dark. In sunlight, roll attacks twice and keep the higher."}
      - {name: Wooden hand, effect: "It feels nothing, holds anything and buds in April."}
      - {name: Early ears, effect: "You answer just before you are asked. You cannot be surprised; reactions to you are at −1."}
      - {name: Lodger, effect: "Someone long dead moves in behind your eyes, and has the use of your voice while you sleep."}
      - {name: The years called in, effect: "You look 10 years older and lose 1 HD, unless it is your last."}
