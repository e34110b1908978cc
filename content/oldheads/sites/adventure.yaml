# How `rulepress adventure` fills a site and prints it. docs/adventures.md explains each key.
adventure:
  origin: added
  square: 10
  unit: ft
  intro:
    hook: "**The hook.** {{ hook }}"
    trouble: "**What went wrong.** {{ trouble }}"
  seen:
    seen: "{{ seen }}"
    trace: "{{ trace }}"
    sign: "{{ sign }}"
    tell: "{{ tell }}"
    barrier: "The way to {{ site.goal_room }} is {{ barrier }}."
    warning: "*{{ warning }}*"
  met:
    doing: "{{ doing }}"
    followers_are: '{{ "The others are " + followers_are + "." if count(foes) > 1 else "" }}'
    rival_does: "The rival: **{{ site.rival }}** {{ rival_does }}."
    talker_does: "**{{ site.talker }}** {{ talker_does }}. Will talk; see overleaf."
  hidden:
    hidden: "{{ hidden }}"
    snare: "**Trap.** {{ snare }}"
    catch: "**Secret door** to {{ site.secret_room }}. {{ catch }}"
    barrier: "**Locked.** The key is in {{ site.key_room }}."
    opener: "**Key** to {{ site.goal_room }}. {{ opener }}."
    remedy: "**The answer.** {{ remedy }}"
    worth: "**Treasure.** {{ treasure }}, and coin: {{ worth }} silver."
  back:
    cast:
      row:
        people:
          panels:
            dwellers:
              heading: Who lives here
              text: >-
                {{ dwellers }} They hold rooms {{ lair_room }} and {{ goal_room }}.
                {{ "Any other creature with them has come for the company, and checks morale first."
                if count(foes, it.name in muscle) else "" }}
            talker:
              heading: Someone to talk to
              note: room {{ talk_room }}
              text: >-
                **{{ talker }}** wants {{ talker_wants }}. In return you learn what went wrong here, that the key is in
                room {{ key_room }}, and how to be safe in room {{ peril_room }}. Kindness also earns word of a
                secret door in room {{ catch_room }}.
            rival:
              heading: A rival
              note: starts in room {{ rival_room }}
              text: "**{{ rival }}** {{ rival_is }}"
            ending:
              heading: How it can end
              text: >-
                {{ ending }} The secret room, {{ secret_room }}, holds the easiest answer.
                Lockpicks also open the locked door, and so does a turn of loud work with a Body roll.
            rewards:
              heading: Rewards
              text: >-
                Seeing it through is a quest, for 5 XP. A battle is worth 1 XP if easy, 2 if hard and 3 if deadly, and a
                boss is worth 4. The rooms’ treasures come to {{ sum(rooms, it.worth) }} silver.
        events:
          panels:
            wanderers:
              heading: Wandering
              note: every second turn, on a 1 on d6
              text: |
                1. Some of those in room {{ lair_room }} ({{ folk }} × 1d2) {{ errand }}.
                2. Half of those in room {{ lair_room }} are on their way to report to room {{ goal_room }}.
                3. {{ rival }}, going the other way.
                4. The {{ peril }} stirs in room {{ peril_room }}, and is heard. A second 4 brings it one room out.
                5. {{ nth(omens, 1) }}
                6. {{ nth(omens, 2) }}
            clock:
              heading: Turns
              note: ten minutes each; check for wanderers at each dot
              tracker: 24
              across: 6
              every: 2
              events:
                6: "{{ rival }} {{ rival_sooner }}."
                12: "{{ rival }} {{ rival_later }}."
                18: "{{ doom }}"
            light:
              heading: Light
              note: roll its turns, and strike out the rest; it dims on the last
              numbers:
                candle: {label: "Candle, {{ lookup(tables.lights, 'Candle').turns }}", bubbles: 7}
                torch: {label: "Torch, {{ lookup(tables.lights, 'Torch').turns }}", bubbles: 12}
                lantern: {label: "Lantern, {{ lookup(tables.lights, 'Lantern').turns }}", bubbles: 24, width: 1.6}
    foes:
      heading: Foes
      note: each has a card
      table: map(distinct(map(foes, it.name)), first(foes, it.name == outer))
      widths: [3.2, 1.2, 1.1, 1, 0.8, 0.8, 0.9, 3.6, 10]
      columns:
        Foe: "{{ it.name }}"
        Hp: "{{ distinct(map(filter(foes, it.name == outer.name), it.hp)) }}"
        Body: "{{ it.body }}"
        Will: "{{ it.will }}"
        AV: "{{ it.av }}"
        DV: "{{ it.dv }}"
        MV: "{{ it.mv }}′"
        Attack: "{{ it.attack }} {{ it.damage }}{{ ', ' if it.on_hit else '' }}{{ it.on_hit }}"
        Special: "{{ join(map(it.traits, it.text) + [it.special], ' ') }}"

procedures:
  adventure:
    about: The story of a site, as `rulepress adventure` begins it.
    fields:
      {deal: 0, talk_room: 2, lair_room: 3, peril_room: 4, goal_room: 5, secret_room: 6, key_room: 3, rival_room: 1,
       catch_room: 2}
    steps:
      # Rows are dealt in turn, so that the adventures of one event, or of seeds in a row, share as little as they can.
      parts:
        set:
          _turn: deal or 1d1000
          _plot: nth(tables.site_plots, _turn)
          _kind: lookup(tables.site_kinds, _plot.site)
          _round: 1 + (_turn - 1) // count(tables.site_kinds)
          _place: nth(_kind.places, _round + _round // 12)
          _patron: nth(tables.site_patrons, _turn + _turn // 16)
          _peril: nth(filter(tables.site_perils, it.site == _kind), _round + _round // 4)
          _lock: nth(filter(tables.site_locks, it.site == _kind), _round + _round // 8)
          _talker: nth(filter(tables.site_talkers, it.site == _kind), _round)
          _rivals: map([0, 3, 5], nth(tables.site_rivals, _turn + it))
          _rival: first(_rivals, it.foe not in [_plot.folk, _plot.chief]) or first(_rivals)
      omens: {draw: _kind.omens, into: _omens, count: 2}
      story:
        set:
          place: text(_place)
          title: _plot.called
          kind: _kind.name
          plot: _plot.name
          hook: _patron.name + " " + _plot.hook
          trouble: _plot.trouble
          dwellers: _plot.desire
          folk: _plot.folk
          errand: _plot.errand
          ending: _plot.ending
          doom: _plot.doom
          peril: _peril.foe
          warning: _peril.sign
          talker: _talker.name
          talker_manner: _talker.manner
          talker_wants: _talker.desire
          lock: _lock.name
          rival: _rival.name
          rival_is: _rival.who
          rival_here: _rival.here
          rival_foes: map(range(1, _rival.strength), _rival.foe)
          rival_sooner: _rival.sooner
          rival_later: _rival.later
          omens: map(_omens, it.name)
          muscle: _kind.muscle
      heading: {set: {place: capital(place)}}
    says: "{{ title }}. {{ hook }} {{ trouble }}"

  adventure_room:
    about: One room of a site.
    fields: {role: plain, marks: list, others: list, site: text, party_size: 4, concealed: list, foes: list}
    steps:
      site: {run: adventure, as: site, when: not site}
      rows:
        set:
          _plot: lookup(tables.site_plots, site.plot)
          _kind: lookup(tables.site_kinds, site.kind)
          _lock: lookup(tables.site_locks, site.lock)
      ordinary:
        when: role not in ["goal", "peril"]
        draw: site_rooms
        as: _room
        where: >-
          row.site in [site.kind, ""] and row.role == (role if role in ["entrance", "secret"] else "")
          and row not in others
        # Traps want a dry floor, and those who live here want rooms of its own kind.
        weight: >-
          (0.01 if "trap" in marks and "water" in row.features else 1)
          * (3 if row.site else 0.01 if role in ["lair", "talk"] else 1)
      goal:
        when: role == "goal"
        set: {_room: _plot, foes: "[_plot.chief]", band: _plot.folk, fight: '"hard"'}
      peril:
        when: role == "peril"
        set:
          _room: first(tables.site_perils, it.foe == site.peril)
          foes: "[site.peril]"
          band: _room.followers
          fight: '"deadly"'
          followers_are: _room.followers_are
      walls:
        set:
          name: _plot.goal if role == "goal" else _room.name
          shape: _room.outline
          features: _room.features
          seen: _room.seen
          hidden: _room.hidden
      entrance: {when: role == "entrance", set: {trace: _plot.trace}}
      lair:
        when: role == "lair"
        set: {foes: "[_plot.folk, _plot.folk]", band: _plot.folk, fight: '"hard"', doing: _plot.busy}
      guard:
        when: role == "guard"
        set: {foes: "[_kind.pest, _kind.pest]", band: _kind.pest, fight: '"easy"', doing: _kind.pest_does}
      secret: {when: role == "secret", set: {remedy: _plot.remedy}}
      talk: {when: role == "talk", set: {talker_does: site.talker_manner}}
      rival: {when: '"rival" in marks', set: {rival_does: site.rival_here, foes: site.rival_foes}}
      warning: {when: '"warning" in marks', set: {warning: site.warning}}
      lock: {when: '"lock" in marks', set: {barrier: _lock.barrier}}
      key:
        when: '"key" in marks'
        steps:
          nook: {draw: site_nooks, as: _nook}
          words:
            set:
              opener: _lock.opener + ". " + ("The largest of them has it" if role == "lair" else "It is " + _nook.name)
              concealed: concealed + ["key"]
      trap:
        when: '"trap" in marks'
        steps:
          trap:
            draw: site_traps
            as: _trap
            where: row.site in [site.kind, ""] and row.effect not in map(others, it.snare)
          words: {set: {sign: _trap.sign, snare: _trap.effect, concealed: 'concealed + ["trap"]'}}
      secret_door:
        when: '"secret door" in marks'
        steps:
          catch: {draw: site_catches, as: _catch, where: "row.opens not in map(others, it.catch)"}
          words: {set: {tell: _catch.sign, catch: _catch.opens}}
      treasure:
        when: role in ["goal", "peril", "lair", "secret"]
        steps:
          form: {draw: _kind.valuables, as: _form, where: "row not in map(others, it.treasure)"}
          worth:
            set:
              # A lair's hoard, by the HD of its keeper. XP here comes from deeds, not from silver.
              _keeper: max(level, lookup(tables.bestiary, first(foes)).hd if foes else 1)
              worth: roll(values.hoard_dice) * values.hoard_times * _keeper * (2 if role == "goal" else 1)
              treasure: _plot.prize if role == "goal" else text(_form)
              concealed: concealed + ["treasure"]
    says: "{{ name }}. {{ seen }} {{ hidden }}"

tables:
  site_nooks:
    origin: added
    rows:
      - behind a loose stone marked KEY
      - on a high ledge, with a string hanging down
      - in a corner, wrapped in a cardigan
      - under a flat stone that rocks
      - on a nail, and has a hat hung on it
