# What people write in sign-up lists and wishes. Case, accents, punctuation and spaces make no difference.
# A game's own words, such as "wizard", are under its `party.words`.

# HEADINGS

# Words of a form's question, which are set aside before a heading is compared with `is`.
asking: [what, which, is, are, the, a, an, of, for, your, you, do, would, like, want, prefer, preferred, preference,
  preferences, desired, requested, wish, wanted, favourite, favorite, to, be, play, playing, as, at, in, please, enter,
  choose, select, pick, choice, first choice, 1st choice, starting, optional, required, number, no, nr, num, assigned,
  assignment, allocated, if any, if known, our, my]

# A column takes the first rule that suits both its heading and its cells. All `is` are tried before any `has`.
#   is: the whole heading.  has: a part of it, together with a part from `and`, if that is given.
#   rank: of several columns with one meaning, the lowest is read first. It is 1 unless given; 7 is for whoever paid.
#   repeats: only if its cells repeat, as a slot's do and a timestamp's do not.
headings:
  - {meaning: room, is: [room, room name, hall]}
  - meaning: ignore
    is: [id, age, phone, mobile, price, total, paid, currency, venue, title, gender, seat,
      row, country, city, ticket code, ticket id, barcode, badge, checked in, check in, present, team, group name, amount, fee, cost,
      job title, order type]
    has: [emergency, guardian, parent, next of kin, experience, experienced, how familiar, played before, how did you hear,
      hear about, second choice, 2nd choice, third choice, 3rd choice, choice 2, choice 3, backup, back up, alternate,
      fallback, sit with, seated with, play with, same table, friend, friends, dietary, allergies, consent, i agree,
      code of conduct, newsletter, mailing list, t shirt, tshirt, address 1, billing, shipping, postcode, phone,
      company, school, venue name, club name, team name, file name, middle name, on card, cardholder, organiser,
      organizer, last modified, end time, ends at, end date, max players, min players, seats,
      future, next year, next time, other games, willing, interested in running, like to run, like to gm, happy to run, happy to gm,
      could you run, as well, have you ever, have you run, have you played, gm email, referee email, dm email,
      host email, checked in, comfort, how many players, payment method, rsvped on, joined]
  - meaning: timestamp
    is: [timestamp, submitted, submitted at, submitted on, submission date, submission time, date submitted, created,
      created at, order date, purchase date, signed up, signed up at, sign up date, registered at, registration date,
      completion time, zeitstempel, horodateur, marca temporal]
  - {meaning: order, is: [order, order id, order ref, order reference, booking, booking id, booking reference]}
  - meaning: contact
    rank: 2
    is: [buyer email, purchaser email, buyer email address, order email]
  - meaning: contact
    is: [email, e mail, email address, mail, contact, attendee email, user id, member id, badge id, username]
    has: [email, e mail]
  - meaning: pronouns
    is: [pronouns, pronoun, pronomen, pronoms]
  - {meaning: ignore, has: [character, pc, hero], and: [pronouns, pronoun, concept, description, backstory, id, idea]}
  - {meaning: pronouns, has: [pronouns, pronoun]}
  - meaning: large print
    is: [lp, big print]
    has: [large print, larger print, big print, large text, larger text, bigger text, large font, larger font,
      large type, bigger print]
  - meaning: notes
    is: [notes, note, comments, comment, remarks, requests, access, needs, other, info]
    has: [access needs, accessibility, access requirements, accommodations, adjustments, anything else, special needs,
      special requirements, additional needs, support needs, we should know, comment, comments, notes, special requests]
  - meaning: level
    is: [level, lvl, lv, character level, char level, pc level, char lvl, table level, party level, tier, stufe, niveau,
      nivel]
    has: [level, lvl]
  - {meaning: player, rank: 2, has: [your name, your real name, your own name, your full name], and: [character, sheet]}
  - {meaning: player, has: [what name, which name, name for, name to], and: [sheet, badge]}
  - meaning: character
    is: [character, characters, char, pc, hero, character name, char name, pc name, hero name, name character, name pc,
      adventurer, adventurer name, charakter, charaktername, personnage, personaje]
    has: [character, characters, pc, hero, adventurer, pregen]
    and: [name, named, names, called, call]
  - meaning: is referee
    is: [event host, host, is gm, gm, dm, referee, gming, running, is host, judge, spielleiter, sl, mj]
    has: [gm, dm, referee, refereeing, gming, game master, dungeon master, run a game, running a game, run a table]
  - meaning: role
    is: [role, roles, type, signup type, sign up type, attendee type, participant type, registration type, player or gm,
      gm or player, player gm, gm player, position, rolle]
    has: [role, player or, or player, or running, or run, or gm, or gming, or referee, or refereeing, signing up as]
  - meaning: referee
    is: [gm, gms, dm, referee, ref, judge, host, hosts, game master, dungeon master, keeper, warden, facilitator, run by,
      gm name, dm name, referee name, host name, host names, game master name, spielleiter, spielleitung, sl, mj]
    has: [gm, dm, referee, game master, dungeon master]
    and: [name, who]
  - {meaning: first name, rank: 7, has: [buyer, purchaser, booker, order], and: [first name, given name, forename]}
  - {meaning: last name, rank: 7, has: [buyer, purchaser, booker, order], and: [last name, surname, family name]}
  - meaning: player
    rank: 7
    is: [buyer, purchaser, booker, booked by, purchased by, ordered by, customer, billing name]
    has: [buyer, purchaser, booker, customer, order, account]
    and: [name]
  - meaning: player
    rank: 5
    is: [discord, handle, user, username, user name, nick, nickname, alias, screen name, member, gamertag]
    has: [discord, handle, username, user name, screen name, forum name]
  - {meaning: player, rank: 2, has: [first and last, first last, first name and, and surname, full name]}
  - meaning: first name
    rank: 3
    is: [first, first name, given name, forename, vorname, prenom]
    has: [first name, given name, forename]
  - meaning: last name
    rank: 3
    is: [last, last name, family name, surname, nachname, nom de famille, apellido, apellidos]
    has: [last name, family name, surname]
  - meaning: status
    is: [status, state, rsvp, response, attending, attendance, coming, confirmed, going]
    has: [status, rsvp, attending, attend, coming, can you make, still come]
  - {meaning: is cancelled, is: [cancelled, canceled, refunded, void, voided, dropped, dropped out, withdrawn, no show]}
  - meaning: is waitlisted
    is: [waitlist, waitlisted, waiting list, on waitlist, on waiting list, waitlist position, reserve, reserves, standby]
  - {meaning: guests, is: [guests, plus ones, extra guests, additional guests]}
  - {meaning: quantity, is: [quantity, qty, tickets, ticket quantity, line item quantity]}
  - meaning: ticket
    is: [ticket, ticket type, ticket name, ticket class, ticket description, description, item, item name, product,
      badge type, price tier, admission]
    has: [ticket type, which ticket, item name, line item name, product name]
  - meaning: table
    is: [table, tables, table name, table id, tbl, space, spaces, group, party, tisch, mesa, tafel]
    has: [which table, what table, table number, table are, table would, table do, a table, your table, map table,
      seating table]
  - meaning: slot
    is: [slot, slots, time slot, timeslot, slot name, session time, session slot, game slot, time block, block, round,
      period, sitting, runde]
    has: [slot, slots, timeslot, timeslots]
  - {meaning: day, is: [day, days, weekday, tag, jour], has: [which day, what day, which days]}
  - {meaning: day, rank: 2, repeats: yes, is: [date, event date, session date, game date, start date, event start date]}
  - meaning: game
    is: [game, games, system, game system, rules, ruleset, rule set, rpg, game name, spiel, jeu, juego]
    has: [which game, what game, which system, what system, which games, a game, your game, game would, game do,
      game are, game choice]
  - meaning: slot
    rank: 2
    is: [session, sessions, session name, when]
    has: [which session, which sessions, what session, when can, when would, when are, when will, what time]
  - meaning: slot
    rank: 3
    repeats: yes
    is: [time, start, starts, starts at, start time, session start, event start time, event time, date time,
      start date time, start date and time, date and time, daypart, start day part, session starts at, session start time, event start]
  - meaning: scenario
    is: [scenario, scenario name, adventure, adventure name, module, session, session name, session title, game title]
    has: [which scenario, which adventure, which session]
  - {meaning: scenario, rank: 2, repeats: yes, is: [event, event name, event title]}
  - meaning: players
    is: [players, names, attendees, participants, guests, signups, sign ups, player names, who playing]
  - meaning: player
    is: [player, player name, preferred name, chosen name, name player, badge name, name on badge, display name, spieler, teilnehmer, joueur, jugador]
    has: [preferred name, call you, like to be called, name on, name should, name would, name for your badge, go by,
      known as, person playing, person attending]
  - meaning: player
    rank: 2
    is: [your name, attendee, attendee name, participant, participant name, real name, full name, guest, guest name, ticket holder,
      ticket holder name, member name, student, student name, person, who]
    has: [your name, player name, attendee name, who are you, who is playing, who will be playing, who is this ticket for]
  - {meaning: player, rank: 4, is: [name, nom, nombre, naam, namn, navn]}
  - {meaning: player, rank: 6, has: [name]}

# A column with one of these in brackets is ignored.
second_choice: [second choice, 2nd choice, third choice, 3rd choice, choice 2, choice 3, backup, second, 2nd, 3rd]
# A heading such as "Player 3" is one chair of its row's table.
chairs: [player, seat, chair, p, pc, name, attendee, player name]
# Headings of a wish, in a game that calls it something else or has no such thing.
wish_headings: [class, classes, character type, type of character, kind of character, sort of character, archetype,
  race, ancestry, species, kin, background, profession, occupation, wants, spec, klasse, classe, clase]
# These may stand beside the name of a character's value, as in "Body score".
value_headings: [character, char, pc, score, stat, starting, max, maximum, points, pieces]

# CELLS

yes: [yes, y, x, true, 1, yeah, yep, sure, please, ok, checked, ja, oui, si, i do, i am]
no: [no, n, false, 0, nope, none, not, unchecked, nein, non, i dont, i do not, i am not, im not]
# A cell that is one of these is as good as empty.
blank: [tbd, tba, tbc, na, none, nil, unknown, not sure, not sure yet, dont know, i dont know, dont know yet, idk,
  dunno, undecided, unassigned, not assigned, to be decided, to be confirmed, later, not yet, none yet, no idea, blank,
  any, anything, anywhere, either, whichever, whatever, random, surprise me, dont mind, i dont mind, no preference, you choose, you pick,
  no, no thanks, info requested, anonymous, not provided, prefer not to say, pregen, pre gen, pregen please,
  response, open ended response]
unnamed: [dont know, not sure, no idea, dont have, havent, surprise me, you choose, you pick, will decide, on the day,
  to be decided, name me, pick one, dont mind]  # anywhere in the name of a character
large: [large, larger, big, bigger, lp]
empty_chair: [open, empty, free, vacant, available, spare, open seat, empty seat, free seat, spare seat, walk in,
  reserved, full]
counted: [players, player, people, sign ups, attendees, seats, so far, booked, registered, table, in, of, all]
totals: [total, totals, grand total, subtotal, sub total, count, sum, head count, number of players, seats left,
  seats free, players total, last updated]
referee: [gm, gms, dm, referee, referees, ref, judge, game master, games master, dungeon master, keeper, warden,
  facilitator, host, storyteller, narrator, running, run, gming, dming, refereeing, spielleiter, spielleitung]
unplayable: [gm, dm, referee, waitlist, waitlisted, cancelled, canceled, absence, bench]  # even under "Class"
player: [player, players, playing, play, pc, attendee, participant, both, either, spieler]
waitlisted: [waitlist, waitlisted, wait listed, waiting list, waiting, wl, standby, reserve, reserves, reserve list,
  alternate, overflow, bench, benched, queued, warteliste]
cancelled: [cancelled, canceled, cancel, cancellation, cancellations, refunded, void, voided, withdrawn, withdrew,
  dropped, dropped out, drop out, dropouts, not attending, not coming, not going, no show, declined, payment failed, deleted,
  transferred, cant come, cant make it, cannot come, cannot attend, cant attend, cannot make it, unable to attend,
  cant go, no longer attending, no longer coming, no longer playing, no longer able, no longer available, no longer can,
  rejected, expired, abandoned, removed, pulled out, absent, absence, abgesagt, storniert]
not_playing: [spectator, spectating, observer, watching, vendor, trader, exhibitor, staff, volunteer, organiser, organizer,
  steward, non player, non playing, not playing, carer, companion, chaperone, donation, t shirt, tshirt, merch,
  merchandise, parking, lunch only]
# What follows one of these in a ticket's name comes with it, and does not say whose it is.
including: [with, including, includes, incl, plus]
# A remark that holds one of these has not happened.
hedging: [if, unless, may, might, was, off, from, no longer on, dont, do not, until, till, before, early]
confirmed: [confirmed, attending, going, coming, checked in, registered, signed up, valid, paid, complete, completed,
  active, approved, accepted, booked, seated, issued, playing, cleared, arrived, here, present, not checked in, not paid, not arrived, unpaid, ok, done, placed, ticketed, purchased,
  free order, partially refunded, primary, due, waived, comped]
unsure: [not sure, maybe, tentative, pending, unconfirmed, not confirmed, interested, perhaps, probably, invited, provisional]
large_print: [large print, larger print, big print, bigger print, large text, larger text, big text, bigger text,
  large font, larger font, big font, bigger font, large type, larger type, enlarged, low vision, visually impaired,
  visual impairment, partially sighted, poor eyesight, bad eyesight, small print, small text]
no_large_print: [no large print, not large print, dont need large, do not need large, no need for large,
  large print not, large print no]
pronouns: [he, him, his, she, her, hers, they, them, their, theirs, xe, xem, ze, zir, hir, it, its, fae, faer, ey, em]
table: [table, tbl, tab, t, no, nr, number, tisch, mesa]
# Between the parts of a title, as in "Table 3 on Saturday".
joining: [on, at, in, for]
numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
slot: [slot, session, round, block]
# In their order. The spellings of each are one slot.
days:
  - [monday, mon]
  - [tuesday, tue, tues]
  - [wednesday, wed, weds]
  - [thursday, thu, thur, thurs]
  - [friday, fri]
  - [saturday, sat]
  - [sunday, sun]
months: [january, jan, february, feb, march, mar, april, apr, may, june, jun, july, jul, august, aug, september, sep,
  sept, october, oct, november, nov, december, dec]
times:
  "9": [am, a m, morning, morn]
  "12": [noon, midday, lunchtime]
  "14": [pm, p m, afternoon, aft]
  "19": [evening, eve]
  "21": [night, late]

# WISHES

# A wish that holds one of these, and names nothing, is left to the dice.
open: [any, anything, anyone, either, whichever, whatever, random, no preference, no pref, dont mind, do not mind,
  dont care, do not care, dont know, not sure, not fussed, not fussy, not bothered, easy, flexible, surprise, you choose,
  you pick, you decide, up to you, choice, happy with, all, both, open, needed, needs, fill, no idea, doesnt matter,
  first time, egal]
# What follows one of these is not wanted.
unwanted: [not, no, non, but, except, other than, anything but, without, never, dont want, avoid, apart from, isnt]
everything: [anything, any, all, everything, anyone]
filler: [a, an, the, is, be, of, as, please, pls, plz, only, some, are, must, should, character, characters, foe, foes, who, that]
having: [has, have, with, carries, carrying, knows, casts, includes, contains, owns]
comparisons:
  ">=": [at least, no less than, not less than, no fewer than, minimum, min, minimum of, from, not below, not under]
  "<=": [at most, no more than, not more than, maximum, max, maximum of, up to, not above, not over]
  ">": [more than, greater than, higher than, over, above]
  "<": [less than, fewer than, lower than, under, below]
  "!=": [not, isnt, other than]
  "==": [exactly, equals, equal to]
or_more: [or more, or higher, or above, or over, or greater, and up, and above, and over, plus]
or_less: [or less, or fewer, or lower, or below, or under, and under, and below]
# What the usual short names stand for, in any game that has them.
names:
  hp: [hit points, hit point, hitpoints, health]
  hd: [hit dice, hit die]
  ac: [armour class, armor class]
  xp: [experience points]
  level: [lvl, lv]
  str: [strength]
  int: [intelligence]
  wis: [wisdom]
  dex: [dexterity]
  con: [constitution]
  cha: [charisma]
  wil: [willpower]
  gold: [gp]
  silver: [sp]
  kind: [type]
  items: [gear, equipment]

# The first line of a plain list is its title if it has one of these.
caption: [sign up, sign ups, signup, signups, players, roster, attendees, one shot, game night]

# Beside a name, as in "Ben (thief)", these are a wish even in a game that cannot grant it.
classes: [fighter, wizard, mage, magic user, cleric, thief, rogue, ranger, paladin, druid, bard, barbarian, warlock,
  sorcerer, elf, dwarf, halfling]
