chapters:
  osyth:
    title: The Bell of Saint Osyth’s
    origin: added
    spots: [dungeon]
    panels:
      abbey_opening:
        text: One evening’s play for four to six new characters. Read this aloud, and begin at the gatehouse.
      abbey_hook:
        style: aloud
        text: >-
          While the bell of Saint Osyth’s rang, the fen kept its distance. It has not rung for thirty years, and in
          Nether Fen they now keep the pig upstairs. The village has raised 20 gold pieces for whoever will sound it
          once more, and lends you a punt. It is dusk when you ground by the abbey gate. Inside, somebody is calling
          for order.
      abbey_truth:
        heading: What happened
        index: []
        text: |
          Abbot Wulmar diced with the hares, and paid them with the **clapper** of the bell, which they use as a gavel.
          He tried to ring it all the same, pulled too hard, and followed it through the church floor. He sits on it still,
          and lets nobody near until he has been heard.

          The party needs the clapper (room 1), a way into the crypt (the key in 3, the hole in 5, or the secret door
          in 6) and the patience to listen (7). Name three **milestones** aloud, at {{ values.xp_per_milestone }} xp each:
          reach the cloister, find the abbot, and make the bell whole.
      abbey_rumours:
        heading: Rumours
        note: one for each character
        index: []
        table: tables.abbey_rumours
        roll: true
        columns: {They say: "{{ it.name }}", Which is: "{{ it.truth }}"}
      abbey_map:
        heading: The rooms
        note: read out what is in italics
        index: []
        starts: left
        seed: osyth
        tallest: 112
        map:
          1: {name: Gatehouse, at: [0, 10], size: [4, 4], features: [throne, cage], leads_to: {2: arch}}
          2: {name: Cloister, at: [6, 6], size: [6, 6], features: [well, pillars], leads_to: {3: door, 4: door, 5: arch}}
          3: {name: Scriptorium, at: [0, 1], size: [4, 7], features: [desks], concealed: [key], leads_to: {5: door}}
          4: {name: Refectory, at: [6, 14], size: [6, 3], features: [table, hearth], leads_to: {6: door}}
          5: {name: Church, at: [6, 0], size: [7, 4], features: [altar, pit], leads_to: {7: locked}}
          6: {name: Buttery, at: [14, 13], size: [5, 4], features: [barrels], leads_to: {8: secret}}
          7: {name: Crypt, at: [15, 0], size: [5, 5], shape: round, features: [bell, water]}
          8: {name: Snug, at: [16, 8], size: [3, 3], features: [table], concealed: [treasure], leads_to: {7: stairs}}
      first_night:
        keep: false
        text: |
          **1. Gatehouse.** *Three hares in wigs are trying a caged hound for the theft of a cheese. The judge
          beats on a stool with a great iron gavel.* That is the clapper. These **armed hares** lack a counsel for the defence, and let
          anyone through who will gather evidence. Prove the hound innocent (6) and the court rises, leaving the gavel
          as costs. Snatch it and they fight.

          **2. Cloister.** *Coins glint in the well. A stone beast leans from the gutter above, and on the grass lies a
          helmet, bitten in half.* The **waterspout** attacks only those who take from the well, and never leaves the
          cloister. Blades deal it half damage. The old wishes come to **60 gp**.

          **3. Scriptorium.** *Something snores in a sack, on a jewelled psalter. A key hangs from its tail.* Whoever
          takes either must save, or wake the **titivil**; high DEX prepares you, but not in metal. It will trade the key,
          which is the crypt’s, for a tongue-twister badly said. The psalter is worth **90 gp**, and has the spell Clasp in
          its margin.

          **4. Refectory.** *Four monks dine backwards, last course first, off silver.* These **apostates** have come to
          the soup, and are cross: roll their reaction. Their prior knows Blot, and has 2 pulses. They have heard
          weeping behind the buttery wall. The plate is worth **140 gp**.

          **5. Church.** *A bell-rope hangs into a bell-shaped hole. The east door is locked.* Both lead down to 7. The rope
          is green with rot: whoever trusts it saves, or falls for 1d6. A sound rope is safe. The lock yields
          to the key, or to a save for which picklocks or an iron crow prepare you; each try is a great noise.

          **6. Buttery.** *Five fat rats sleep in the rind of an enormous cheese.* These **wafer rats** fight only if cornered.
          The rind, or a rat, will
          acquit the hound. A draught comes from the largest barrel, whose end is a **secret door** to 8.

          **7. Crypt.** *Black water, knee deep. On a fallen bell sits a dripping abbot, who clears his throat.* He is
          **unshriven**: save against fear, or flee for a round. He fights anyone who touches the bell, but departs for
          good if his confession is heard out. It takes an hour (roll twice for wanderers), and tells where the clapper is.
          The bell is worth **200 gp**.

          **8. Abbot’s snug.** *A table, two stools, a pair of dice and some hare’s fur.* The dice are loaded. Show them
          to the hares and they give up the clapper, and flee the county. Under the table is **40 gp** that he was
          saving to lose.
      abbey_wanderers:
        text: |
          **Each half hour,** and at any great noise, roll a die. On a 1, roll again: (1–2) a hare with a summons for one
          of you; (3–4) an apostate from room 4, walking backwards; (5) 1d3 rats; (6) the water rises, and in the crypt
          a light goes out.

          **When the bell is struck** with its own clapper, the fen draws back a mile and the apostates run. It uncovers
          the roof of another abbey. Finding all 530 gp is worth {{ 530 * values.xp_per_gp }} xp, to be shared.
      abbey_counsel:
        heading: If it comes to blows
        index: []
        text: >-
          Nothing here has to be fought. Four new characters should beat any one room, but against the waterspout they
          will bury a friend about two times in five, so make sure that they see the helmet. A player who needs a new
          character finds one in the hares’ cage, next on the list.
      abbey_foes:
        widths: [2.9, 0.9, 0.9, 0.9, 1.6, 1.9, 8.6]
        table: >-
          filter(tables.bestiary, it in ["Armed Hare", "Waterspout", "Titivil", "Apostate", "Wafer Rat", "Unshriven"])
        columns:
          Foe: "{{ it.name }}"
          HD: "{{ it.hd }}"
          Hp: "{{ round(it.hd * mean(values.hit_die)) }}"
          AC: "{{ it.ac }}"
          C-mod: "{{ signed(min(values.foe_cmod_cap, ceil(it.hd / 2))) }}"
          Morale: "{{ it.morale }}"
          In a fight: >-
            {{ capital(join(map(it.blows, text(it.name, " ", it.damage)), ", ")) }}.
            {{ it.special if it in ["Armed Hare", "Titivil"] else "" }}

tables:
  abbey_rumours:
    title: Said of Saint Osyth’s
    origin: added
    columns: {truth: text}
    rows:
      - {name: The hares love a point of law better than a fight., truth: "True"}
      - {name: "Put what you like into the well, but take nothing out.", truth: "True"}
      - {name: The abbot went often to the buttery and came back poorer., truth: "True"}
      - {name: The ghost means no harm. He only goes on so., truth: "True"}
      - {name: The bell-rope is as sound as the day it was hung., truth: "False"}
      - {name: Four holy men keep up the offices there., truth: In reverse}
