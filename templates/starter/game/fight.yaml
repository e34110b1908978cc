# yaml-language-server: $schema=schema.json
#
# The rule for fights as formulas, from which `rulepress fight . --foe "Toll Troll"` works out the odds.

fight:
  leaves_out: knacks, gear, running away and foes’ specials
  party:
    health: heart
    die: 2d6                                # one test a round
    outcome: die + attacker.grit >= target.to_hit
    harm: attacker.harm if outcome else 0
    back: 0 if outcome else target.harm     # a failed test hurts the carrier
  foes:
    health: heart
    times: 0                                # they roll no dice of their own
