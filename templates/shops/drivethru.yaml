title: DriveThru
cards:
  source: DriveThruCards' partner help.
  colour: cmyk
  ink: 240
  bleed: 1/8 in
  safe: 1/8 in
  backs: before
book:
  source: Second-hand, from publishers' and other tools' pages about DriveThruRPG.
  colour: cmyk
  ink: 240
  bleed: 1/8 in
  bleed_at_spine: false
  safe: 1/2 in
  cover: apart
  last_page_blank: true
