chapters:
  advancement:
    title: Going up
    spots: [experience]
    panels:
      levels:
        index: [Levels]
        text: |
          At each new level, **roll a d6 and raise that score by 1**, counting from STR to CHA. Then **raise a different
          score of your choice by 1**. New boons are yours on the spot. Any experience chart will do, so long as the whole
          table shares it.
      level_rulings:
        origin: ruling
        text: No score goes past {{ values.max_score }}. Roll again, or choose again, if one would.
      ranks:
        heading: Experience
        note: 1 XP for each gold piece you bring up to the street
        table: tables.ranks
        across: 2
        columns:
          Level: "{{ it.roll }}"
          They call you: "{{ it.name }}"
          XP: "{{ it.xp }}"
      veterans:
        heading: Starting higher
        origin: added
        index: []
        text: |
          Make a new delver and raise them a level at a time. Add {{ values.gold_per_level }} gold for each level gained,
          and 1 for every {{ values.xp_per_gold_saved }} XP: the rest went on hats. At levels 3 and 6, take a keepsake, which
          weighs nothing, and a wonder (see [Wonders](#wonder_table)). From level {{ min(tables.swords, it.level) }}, roll a d6:
          under your level, you own a magic sword.
      keepsake_table:
        table: tables.keepsakes
        columns:
          Keepsake: "{{ it.name }}"
          From level: "{{ it.level }}"
          Good for: "{{ it.note }}"
