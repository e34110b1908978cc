# Words that follow the options
values:
  force_save: '"Force save" if options.saves == "four" else "save"'
  stealth_save: '"Stealth save" if options.saves == "four" else "save"'
  will_save: '"Will save" if options.saves == "four" else "save"'
  sting_save: '"save with Force" if options.saves == "four" else "save at " + signed(-values.death_penalty)'
  cast_save: '"a " + values.will_save'
  neutral_from: first(range(2, 12), lookup(tables.reactions, it).undead == "Held")
  friendly_from: first(range(2, 12), lookup(tables.reactions, it).undead == "Routed")
