tables:
  hefts:
    title: Kinds of weapon
    columns: {rule: text}
    rows:
      - {name: Light, rule: "With two light weapons, double the damage."}
      - {name: Medium, rule: "+{{ values.both_hands }} damage in both hands."}
      - {name: Heavy, rule: "Two hands. On 1–4 damage, roll again and add."}
      - {name: Missile, rule: "Past range, take the worse of two rolls. On a 20, no ammo."}

  weapons:
    title: Weapons
    items: true
    columns: {heft: text, damage: dice, trait: text, range: 0, slots: 1, price: 0}
    rows:
      - {name: Dagger, heft: Light, damage: 1d4, price: 20, trait: Double damage in a clash or sneak attack.}
      - {name: Shortsword, heft: Light, damage: 1d4, price: 20, trait: A clash hurts your foe and not you.}
      - {name: Hatchet, heft: Light, damage: 1d4, price: 20, trait: "Throw it 5′; it bounces on to attack a second foe within 3′."}
      - {name: Club, heft: Light, damage: 1d4, price: 20, trait: "A foe brought to 0 Hp is only knocked out."}
      - {name: Longsword, heft: Medium, damage: 1d6, price: 50, trait: Light armour (AV 10) counts as none (AV 12).}
      - {name: Spear, heft: Medium, damage: 1d6, price: 50, trait: "Braced against a charge, double damage. Throw it 10′."}
      - {name: Hammer, heft: Medium, damage: 1d6, price: 50, trait: Heavy armour (AV 6) counts as medium (AV 8).}
      - {name: Flail, heft: Medium, damage: 1d6, price: 50, trait: The target’s DV is 1 lower.}
      - {name: Handaxe, heft: Medium, damage: 1d6, price: 50, trait: A foe with two weapons counts as having one.}
      - {name: Battleaxe, heft: Heavy, damage: 1d8, slots: 2, price: 100, trait: Splits a shield whenever the damage beats the block.}
      - {name: Maul, heft: Heavy, damage: 1d8, slots: 2, price: 100, trait: Heavy and medium armour count as light (AV 10).}
      - {name: Polearm, heft: Heavy, damage: 1d8, slots: 2, price: 100, trait: "Braced against a charge, double damage. A hit may pull the foe down instead of wounding."}
      - {name: Greatsword, heft: Heavy, damage: 1d8, slots: 2, price: 100, trait: "Cancels bracing. Medium and light armour count as none (AV 12)."}
      # The source gives no prices for missile weapons; these are ours.
      - {name: Sling, heft: Missile, damage: 1d6, range: 30, price: 20, trait: "Range {{ row.range }}′."}
      - {name: Shortbow, heft: Missile, damage: 1d6, range: 30, slots: 2, price: 20, trait: "Range {{ row.range }}′."}
      - {name: Crossbow, heft: Missile, damage: 1d8, range: 20, slots: 2, price: 75, trait: "Range {{ row.range }}′."}
      - {name: Longbow, heft: Missile, damage: 1d12, range: 40, slots: 2, price: 200, trait: "Range {{ row.range }}′."}
      - {name: Heavy crossbow, heft: Missile, damage: 1d12, range: 40, slots: 2, price: 200, trait: "Range {{ row.range }}′."}

  armours:
    title: Armour
    items: true
    # Putting armour on takes as many turns as it fills slots. A max_dv of 99 is no limit.
    columns: {av: 0, max_dv: 0, mv: 0, slots: 0, price: 0, use: text}
    rows:
      - {name: No armour, av: 12, max_dv: 99, mv: 12}
      - {name: Light armour, av: 10, max_dv: 2, mv: 10, slots: 1, price: 50}
      - {name: Medium armour, av: 8, max_dv: 1, mv: 8, slots: 2, price: 100}
      - {name: Heavy armour, av: 6, max_dv: 0, mv: 6, slots: 3, price: 300}
      - name: Shield
        slots: 1
        price: 50
        use: "Blocks {{ values.shield_block }} of each hit; breaks if the damage is more than twice the block."

  gear:
    title: Gear
    items: true
    # `shelf` is where a shopper looks for it; `stows` is whether it goes in a bag. All prices here are ours.
    # Pages with no owner in hand give an `hd` and `mv` of 0.
    columns: {shelf: text, use: text, light: false, slots: 1, holds: 0, stows: true, price: 0}
    rows:
      - {name: Sack, shelf: bag, holds: 4, stows: false, price: 5, use: "Holds {{ row.holds }} items or {{ row.holds * values.coins_per_slot }} coins."}
      - {name: Backpack, shelf: bag, slots: 2, holds: 6, stows: false, price: 20, use: "Holds {{ row.holds }} items or {{ row.holds * values.coins_per_slot }} coins."}
      - {name: Rope and hook, shelf: tool, price: 15, use: "Climb {{ text(mv / 2, '′, half your MV') if mv else 'half your MV' }}."}
      - {name: Lockpicks, shelf: tool, price: 30, use: "Open a locked door, then break on a 1–2 on a d6."}
      - {name: Holy symbol, shelf: treat, price: 100, use: "Pray, and 2d6 HD of undead flee for a turn. Preach, and win 1d4 HD of followers."}
      - {name: Holy water, shelf: treat, price: 50, use: "Heals you 2d6 Hp, or deals 2d6 damage to the undead."}
      - {name: Healing potion, shelf: treat, price: 50, use: "Heals {{ (hd)d6 if hd else '1d6' }} Hp{{ '' if hd else ' for each HD you have' }}."}
      - {name: Mana potion, shelf: magic, price: 40, use: Cast a spell with no Will roll after it.}
      - {name: Restoration potion, shelf: treat, price: 100, use: Gives back 1d3 lost stat points.}
      - {name: Reinvigorate potion, shelf: magic, price: 40, use: Gives back a lost spell.}
      - {name: Speed potion, shelf: treat, price: 75, use: "Doubles your MV{{ text(' to ', 2 * mv, '′') if mv else '' }} and adds 1 DV{{ ', for a turn' if mv else '' }}."}
      - {name: Torches (3), shelf: light, light: true, price: 5, origin: added}
      - {name: Lantern and oil, shelf: light, light: true, price: 30, origin: added}
      - {name: Food for 3 days, shelf: food, price: 5, origin: added}
      - {name: Crowbar, shelf: tool, price: 15, origin: added}
      - {name: Folding stool, shelf: tool, price: 10, origin: added}
      - {name: Ear trumpet, shelf: tool, price: 15, origin: added}
      - {name: Spectacles, shelf: tool, price: 25, origin: added}
      - {name: Kettle and tea, shelf: tool, price: 10, origin: added}
      - {name: Chalk and twine, shelf: tool, price: 5, origin: added}
      - {name: Mallet and spikes, shelf: tool, price: 10, origin: added}
      - {name: Hand mirror, shelf: tool, price: 20, origin: added}
      - {name: Good blanket, shelf: tool, price: 10, origin: added}

  belongings:
    title: What a working life leaves you
    items: true
    columns: {light: false, slots: 1, stows: true}
    rows:
      - Fishing rod
      - Turnips
      - {name: Shovel, slots: 2}
      - Jars of honey
      - Rope (200 ft)
      - Loaded dice
      - Writing kit
      - {name: Candles, light: true}
      - Wheel of cheese
      - {name: Fancy shoes, slots: 0}
      - {name: Horse, slots: 0}
      - {name: Cow, slots: 0}
      - {name: Sheep, slots: 0}

  keepsakes:
    title: Keepsakes
    origin: added
    items: true
    columns: {motif: text, use: text, slots: 0}
    rows:
      - {name: Troll’s tooth, motif: tooth, use: "Suck it, once a day, to regain 1d4 Hp."}
      - {name: Somebody’s medal, motif: amulet, use: Officials react at +1.}
      - {name: Wyrm-scale trivet, motif: flame, use: Fire deals you 1 less.}
      - {name: Bent arrowhead, motif: arrows, use: "Twinges, 3 in 6, in time to save you from surprise."}
      - {name: Hag’s hairpin, motif: lockpicks, use: Opens one lock a day.}
      - {name: Ferry token, motif: coins, use: "Hand it over, once ever, to pass a save against death."}
      - {name: Duke’s pardon, motif: scroll, use: "Good for one crime, as yet left blank."}
      - {name: Beastling’s rattle, motif: bones, use: Beastfolk react at +2.}
      - {name: Ghost’s mitten, motif: hand, use: Can take hold of a spirit.}
      - {name: Friend’s last pipe, motif: fog, use: "Smoke it for a turn, once a day, to regain 1 Luck."}
      - {name: Holed stone, motif: ring, use: Sees through disguises.}
      - {name: Ballad about you, motif: letter, use: "Sing it for a free bed, once in each settlement."}

  expenses:
    title: Other expenses
    origin: added
    columns: {price: 0}
    rows:
      - {name: A candle, price: 1}
      - {name: A flask of lamp oil, price: 5}
      - {name: Ammunition, price: 5}
      - {name: One spell’s components, price: 10}
      - {name: A hot dinner, price: 2}
      - {name: A night in the stable, price: 1}
      - {name: A bed with no stairs to it, price: 5}
      - {name: A week’s bed and board, price: 30}
      - {name: A porter for a day, price: 5}
      - {name: A sheep, price: 30}
      - {name: A mule, price: 100}
      - {name: A cow, price: 120}
      - {name: A horse, price: 250}
      - {name: A plot with a view, price: 50}
