format: 1
title: Hush
tagline: The hill is a giant. Do not wake her.
language: en-GB
levels: 1
look: {style: woodcut, cover: cover.svg, spots: false}
blurb: Your village stands on a sleeping giant, and it is your turn to keep it quiet. For a referee and two to four players.

values:
  waking: 8

chapters:
  playing: {file: playing.md, spots: [rest]}
  wardens:
    file: wardens.md
    spots: [market]
    panels:
      playbooks:
        each: tables.playbooks
        heading: "{{ it.name }}"
        panels:
          about: {text: "{{ it.about }} Add 1 to **{{ capital(it.best) }}**."}
          tricks:
            each: filter(tables.tricks, it.playbook == outer.name)
            text: "**{{ it.name }}.** {{ it.effect }}"
      keepsakes:
        heading: Keepsakes
        table: tables.keepsakes
        columns: {Keepsake: "{{ it.name }}", Once a night: "{{ it.effect }}"}
  night:
    file: night.md
    spots: [talk, luck]
    panels:
      clock: {heading: Waking clock, tracker: values.waking, events: {3: She sighs., 6: She turns over., 8: She wakes.}}

quick_rules:
  rolling: {use: rolling}
  results: {use: results}
  noise: {use: noise}
  conditions: {use: conditions}
  troubles: {use: troubles}
  clock: {use: clock}

cards:
  keepsakes:
    each: tables.keepsakes
    own: items
    back: Keepsake
    motif: moon
    kicker: Once a night
    panels:
      effect: {text: "{{ it.effect }}"}
