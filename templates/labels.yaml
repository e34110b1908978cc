# The words that rulepress prints itself. A game replaces any of them under `labels`.
added: Added
back: Foe
character: Character
contents: Contents
continued: continued
example: Example
also: Also
index: Index
name: Name
notes: Notes
number: no.
page: p.
player: Player
pocket: Pocket rules
quick_rules: Quick rules
referee: Referee’s page
ruling: Ruling
screen: Referee’s screen
seating: Who sits where
seed: seed
sheet: Character sheet
source: From the source
table: Table
