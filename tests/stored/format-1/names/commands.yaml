calibrate: [--back-offset, --flip, --margin, --output, --paper, -o]
check: [--option]
deck: [--ascending-ac, --back-offset, --backs, --count, --flip, --foe, --force, --from, --html, --jobs, --json, --layout,
  --level, --margin, --no-backs, --only, --option, --output, --paper, --seed, --size, --skip-bad, --source, --title, --watch,
  --where, -n, -o]
games: [--json]
kit: [--back-offset, --backs, --cards, --count, --fillable, --flip, --foe, --force, --jobs, --layout, --level, --margin,
  --no-backs, --option, --output, --paper, --roster, --seed, --size, --source, --table-size, --title, --watch, --where,
  -n, -o]
new: [--extends]
pack: [--back-offset, --count, --fillable, --flip, --force, --from, --html, --jobs, --json, --layout, --level, --margin,
  --only, --option, --output, --paper, --reroll, --roster, --seed, --table-size, --title, --watch, --where, -n, -o]
roll: [--count, --explain, --json, --level, --odds, --option, --seed, --where, --with, -n]
serve: [--no-browser, --port]
sheet: [--back-offset, --count, --fillable, --flip, --force, --html, --jobs, --layout, --margin, --option, --output, --paper,
  --title, --watch, -n, -o]
zine: [--back-offset, --chapters, --flip, --force, --html, --jobs, --layout, --margin, --option, --output, --paper, --seed,
  --title, --watch, -o]
