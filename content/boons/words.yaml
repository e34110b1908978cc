# Words that follow the options
values:
  sting_save: '"save with Force" if options.saves == "four" else "save at " + signed(-values.death_penalty)'
  cast_save: '"a Will save" if options.saves == "four" else "a save"'
  neutral_from: first(range(2, 12), lookup(tables.reactions, it).undead == "Held")
  friendly_from: first(range(2, 12), lookup(tables.reactions, it).undead == "Routed")
