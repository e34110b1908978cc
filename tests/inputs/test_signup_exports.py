"""Lists as ticketing services, forms and organisers lay them out. All of the people are made up."""

# ruff: noqa: E501

import pytest

from generator.inputs.roster import read_roster
from generator.inputs.signup_cells import slot_key, slot_order, slots_in, table_key
from generator.inputs.signup_games import Shelf
from generator.inputs.signup_wishes import wanted_in


@pytest.fixture(scope="module")
def shelf(oldheads):
    return Shelf([oldheads])


@pytest.fixture
def read(tmp_path, shelf):
    def read(text):
        (tmp_path / "list.csv").write_text(text.lstrip("\n"), encoding="utf-8")
        return read_roster(tmp_path / "list.csv", shelf)

    return read


def said(roster, *names):
    return [tuple(getattr(each, name) for name in names) for each in roster.signups]


def players(roster):
    return [each.player for each in roster.signups]


def doubts(roster):
    return [each.kind for each in roster.notices if each.severity == "doubt"]


def left_out(roster):
    return " ".join(each.cause for each in roster.notices if each.kind == "left out")


def test_a_form_with_long_questions(read):
    roster = read("""
Timestamp,Email Address,What name should we put on your character sheet?,"Your pronouns (optional, we print them on the sheet)",Which game would you like to play? Pick one.,Which sessions can you make?,"If you already have a name for your character, what is it?",What sort of character do you fancy playing?,How much experience do you have with tabletop games? (level 1-5),Name of a friend you'd like to sit with,Do you have any access needs we should know about?,Emergency contact name
3/1/2026 9:12:01,ida@example.org,Ida Marsh,she/her,Oldheads: The Drowned Mill,"Saturday morning, Sunday afternoon",Granny Thorn,"A wizard, ideally!",4,Olu,Large print would help,Pat Marsh
3/1/2026 9:40:17,olu@example.org,Olu Bankole,,OD&D,Saturday morning,no idea yet,cleric or fighter,1,Ida,None,Sam Bankole
3/2/2026 18:02:44,olu@example.org,olu bankole,he/him,OD&D,Saturday morning,,Cleric,1,,I don't need large print,Sam Bankole
""")
    granny = ("oldheads", "Granny Thorn", {"class": ("Magic User",)}, None, True, "she/her")
    assert said(roster, "player", "slot", "game", "character", "wishes", "level", "large_print", "pronouns") == [
        ("Ida Marsh", "Saturday morning", *granny),
        ("Ida Marsh", "Sunday afternoon", *granny),
        ("olu bankole", "Saturday morning", "odnd", "", {"estate": ("Worship",)}, None, False, "he/him"),
    ]
    assert doubts(roster) == []


def test_a_form_that_records_when_it_was_begun_and_whose_account_it_was(read):
    roster = read("""
Id,Start time,Completion time,Email,Name,Your name2,Are you playing or running?,Preferred class
1,3/1/26 9:15,3/1/26 9:16,ida@example.org,Ida Marsh,,Playing,Wizard;Fighter;
2,3/1/26 9:15,3/1/26 9:19,anonymous,,Olu,Playing,Fighter;
3,3/1/26 9:30,3/1/26 9:31,anonymous,,Gus,Running a game,
4,3/1/26 9:30,3/1/26 9:32,anonymous,,Wen,Playing,No preference;
""")
    assert said(roster, "player", "slot", "character", "wishes") == [
        ("Ida Marsh", "", "", {}),
        ("Olu", "", "", {"class": ("Weapon User",)}),
        ("Wen", "", "", {}),
    ]
    assert "Gus (line 4)" in left_out(roster)
    assert doubts(roster) == []


def test_a_form_with_a_question_for_each_slot(read):
    roster = read("""
Name,Pick a game [Sat AM],Pick a game [Sat PM]
Ida,Oldheads,Boons and Hits
Olu,Not playing,Oldheads
Wen,,
""")
    assert said(roster, "player", "slot", "game") == [
        ("Ida", "Sat AM", "oldheads"),
        ("Ida", "Sat PM", "boons"),
        ("Olu", "Sat PM", "oldheads"),
    ]
    assert "Wen (line 4)" in left_out(roster)


def test_tickets_name_the_attendee_before_the_buyer(read):
    roster = read("""
Order #,Order Date,Buyer First Name,Buyer Last Name,Buyer Email,First Name,Last Name,Quantity,Ticket Type,Attendee #,Attendee Status,Event Name
901,2026-02-01 10:00,Ida,Marsh,ida@example.org,Ida,Marsh,1,Player - Table 1,55001,Attending,Fen Games Day
901,2026-02-01 10:00,Ida,Marsh,ida@example.org,Kit,Marsh,1,Player - Table 1,55002,Checked In,Fen Games Day
902,2026-02-02 11:00,Olu,Bankole,olu@example.org,Info Requested,Info Requested,1,Player - Table 2,55003,Attending,Fen Games Day
903,2026-02-02 12:00,Gus,Hale,gus@example.org,Gus,Hale,1,GM (free),55004,Attending,Fen Games Day
904,2026-02-03 12:00,Wen,Li,wen@example.org,Wen,Li,1,Player - Table 2,55005,Not Attending,Fen Games Day
905,2026-02-03 13:00,Bo,Ek,bo@example.org,Bo,Ek,1,Spectator,55006,Attending,Fen Games Day
""")
    assert said(roster, "player", "table") == [
        ("Ida Marsh", "Table 1"),
        ("Kit Marsh", "Table 1"),
        ("Olu Bankole", "Table 2"),
    ]
    assert all(name in left_out(roster) for name in ("Gus Hale", "Wen Li", "Bo Ek"))
    assert doubts(roster) == ["player"]


@pytest.mark.parametrize("heading", ["Ticket type", "Table"])
@pytest.mark.parametrize(
    "wording", ["{} Table 1", "Table 1 {}", "Player {} Table 1", "Oldheads {} Table 1", "Table 1 Oldheads {}"]
)
def test_a_slot_and_a_table_need_no_mark_between_them(read, heading, wording):
    roster = read(f"Name,{heading}\nIda,{wording.format('Sat 10am')}\nOlu,{wording.format('Sat 2pm')}\n")
    assert said(roster, "player", "slot", "table") == [("Ida", "Sat 10am", "Table 1"), ("Olu", "Sat 2pm", "Table 1")]


@pytest.mark.parametrize(
    ("ticket", "slot", "table"),
    [
        ("Sat AM T2", "Sat AM", "Table 2"),
        ("Table 3 @ 10am Saturday", "10am Saturday", "Table 3"),
        ("Table 3 on Saturday evening", "Saturday evening", "Table 3"),
        ("Saturday Morning Game 1", "Saturday Morning", ""),
        ("Saturday Pass", "", ""),
    ],
)
def test_what_a_ticket_says_of_when_and_where(read, ticket, slot, table):
    assert said(read(f"Name,Ticket\nIda,{ticket}\n"), "slot", "table") == [(slot, table)]


@pytest.mark.parametrize(("first", "last", "slots"), [("10:00 AM", "02:30 PM", 2), ("10:07 AM", "02:41 PM", 1)])
def test_a_short_lists_round_times_are_slots(read, first, last, slots):
    rows = f"Ida,07/30/2026 {first}\nOlu,07/30/2026 {first}\nWen,07/30/2026 {last}\n"
    assert len(set(said(read(f"Name,Start Date & Time\n{rows}"), "slot"))) == slots


def test_a_polite_wish_is_no_part_of_a_name(read):
    assert players(read("Name\nIda (wizard pls)\nOlu (a fighter please)\nWen (the)\n")) == ["Ida", "Olu", "Wen (the)"]


def test_two_tickets_in_one_order_are_two_people_and_a_void_one_is_none(read):
    roster = read("""
Ticket code,Order ID,Name,Email,Description,Status,Checked in
aB3x9,71,Ida Marsh,ida@example.org,Day ticket,valid,No
Zq81k,71,Ida Marsh,ida@example.org,Day ticket,valid,No
p0Lm2,72,Olu Bankole,olu@example.org,Day ticket,valid,Yes
r7Tt4,73,Olu Bankole,olu@example.org,Day ticket,void,No
""")
    assert players(roster) == ["Ida Marsh", "Ida Marsh", "Olu Bankole"]
    assert "cancelled: Olu Bankole (line 5)" in left_out(roster)


def test_a_schedule_with_roles(read):
    roster = read("""
Starts at,Ends at,Venue,Game System,Scenario,Table,Signup Type,Display Name,Email,Character Name,Character Class,Character Level,Signed up at
2026-10-03 09:00,2026-10-03 13:00,Hall,Oldheads,The Mill,1,GM,Gus,gus@example.org,,,,2026-09-01 10:01
2026-10-03 09:00,2026-10-03 13:00,Hall,Oldheads,The Mill,1,Player,Ida,ida@example.org,Thorn,Wizard,2,2026-09-01 10:05
2026-10-03 14:00,2026-10-03 18:00,Hall,Oldheads,The Weir,1,Player,Gus,gus@example.org,,,,2026-09-01 10:02
2026-10-03 14:00,2026-10-03 18:00,Hall,Oldheads,The Weir,1,Player (waitlist),Wen,wen@example.org,,,,2026-09-02 10:02
2026-10-03 14:00,2026-10-03 18:00,Hall,Star Barge,Cold Dock,2,Player,Bo,bo@example.org,,Pilot,,2026-09-02 11:02
""")
    assert said(roster, "player", "slot", "scenario", "level") == [
        ("Ida", "2026-10-03 09:00", "The Mill", 2),
        ("Gus", "2026-10-03 14:00", "The Weir", None),
    ]
    assert [(each.referee, each.table) for each in roster.referees] == [("Gus", "1")]
    assert "waitlisted: Wen" in left_out(roster)
    assert "'Star Barge' is not a game that is known: Bo" in left_out(roster)


def test_badges_and_events(read):
    roster = read("""
Event Number,Event Name,Start Time,Room,Space,Host,Badge Number,Attendee,Badge Name
12,Oldheads: The Mill,Saturday at 9:00 AM,Annex,Table 4,Gus Hale,301,88121,Ida Marsh
12,Oldheads: The Mill,Saturday at 9:00 AM,Annex,Table 4,Gus Hale,302,88122,Olu Bankole
19,Boons and Hits for beginners,Saturday at 2:00 PM,Annex,Table 4,Bo Ek,301,88121,Ida Marsh
19,Boons and Hits for beginners,Saturday at 2:00 PM,Annex,Table 4,Bo Ek,303,88123,Wen Li
""")
    assert said(roster, "player", "game", "table", "referee")[1:3] == [
        ("Olu Bankole", "oldheads", "Table 4", "Gus Hale"),
        ("Ida Marsh", "boons", "Table 4", "Bo Ek"),
    ]
    assert len({each.slot for each in roster.signups}) == 2


def test_replies_to_a_meeting(read):
    roster = read("""
Name,User ID,Title,Event Host,RSVP,Guests,RSVPed on,URL of Member Profile
Gus H.,user 11,Organizer,Yes,Yes,,2026-02-01,https://example.org/11
Ida,user 12,,No,Yes,2,2026-02-01,https://example.org/12
Ida,user 13,,No,Yes,,2026-02-01,https://example.org/13
Olu,user 14,,No,No,,2026-02-02,https://example.org/14
Wen,user 15,,No,Waiting List,,2026-02-03,https://example.org/15
""")
    assert players(roster) == ["Ida", "Ida"]
    assert "Ida brings 2 guests" in str([each.cause for each in roster.notices])
    assert doubts(roster) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Discord ID,Discord username\n80351110224678912,mossy_77\n80351110224678913,Toad#0042\n",
            ["mossy_77", "Toad#0042"],
        ),
        ("Discord handle,Real name (optional)\n@mossy,Ida Marsh\n@toad,\n", ["Ida Marsh", "@toad"]),
        ("Badge name,First name,Last name\nIdie,Ida,Marsh\n,Olu,Bankole\n", ["Idie", "Olu Bankole"]),
        ("Player,Full name\n1,Ida Marsh\n2,Olu Bankole\n", ["Ida Marsh", "Olu Bankole"]),
        ("Attendee,firstName,lastName\nida@example.org,Ida,Marsh\n", ["Ida Marsh"]),
        ("Attendee first name,Attendee surname,Ticket type\nIda,Marsh,Player\nOlu,B,Player\n", ["Ida Marsh", "Olu B"]),
        ("Timestamp,Who goes there,Level\n2026-01-01,Ida Marsh,1\n2026-01-02,Olu,2\n", ["Ida Marsh", "Olu"]),
        ("Ida Marsh,ida@example.org\nOlu,olu@example.org\n", ["Ida Marsh", "Olu"]),
        ("1. Ida (she/her)\n2. Gus (GM)\n3. Eve\n4. Olu - cancelled\nWaiting list\nWen\n", ["Ida", "Eve"]),
        ("Name\n李雷\nNa\nSun\nWill\nAny Marsh\nMax Power\n", ["李雷", "Na", "Sun", "Will", "Any Marsh", "Max Power"]),
    ],
)
def test_who_the_players_are(read, text, names):
    assert players(read(text)) == names


TABLES = [("Ida", "1", "Gus"), ("Olu", "1", "Gus"), ("Wen", "2", "Bo"), ("Kit", "2", "Bo")]


@pytest.mark.parametrize(
    "text",
    [
        "Fen Games Day,,\nkept by the front desk,,\n,,\nTable,GM,Player\n1,Gus,Ida\n,,Olu\n2,Bo,Wen\n,,Kit\n,Total players,4\n",
        "Table,Referee,Player 1,Player 2,Player 3\n1,Gus,Ida,Olu,\n2,Bo,Wen,Kit,(open)\n",
        'Table,DM,Players\n1,Gus,"Ida, Olu"\n2,Bo,Wen & Kit\n',
        "Table 1 (GM: Gus),Table 2 (GM: Bo)\nIda,Wen\nOlu,Kit\n",
        "Table 1 - GM: Gus\nIda\nOlu\n\nTable 2 - GM: Bo\nWen\nKit\n4 players\n",
        "Table 1 - run by Gus,\nName,Paid\nIda,y\nOlu,y\nSubtotal,2\nTable 2 - run by Bo,\nName,Paid\nWen,n\nKit,y\n",
        "Table,Seat,GM,Name,Notes\n1,1,Gus,Ida,\n1,2,Gus,Olu,\n1,3,Gus,,\n2,1,Bo,Wen,\n2,2,Bo,Kit,\n2,3,Bo,Al,dropped out\n",
    ],
)
def test_sheets_kept_by_hand(read, text):
    roster = read(text)
    assert sorted((each.player, table_key(each.table), each.referee) for each in roster.signups) == sorted(TABLES)
    assert doubts(roster) == []


def test_merged_slots_and_a_blank_that_is_only_a_blank(read):
    merged = read("Slot,Table,Game,Name\nSat AM,1,Oldheads,Ida\n,,,Olu\n,2,ODND,Wen\n,,,Kit\nSat PM,1,,Al\n,,,Bo\n")
    assert said(merged, "slot", "table", "game")[1::2] == [
        ("Sat AM", "1", "oldheads"),
        ("Sat AM", "2", "odnd"),
        ("Sat PM", "1", "odnd"),
    ]
    assert said(read("Name,Table,GM\nIda,1,Gus\nOlu,1,\nWen,2,\n"), "referee") == [("Gus",), ("Gus",), ("",)]
    assert said(read("Name,Table\nIda,1\nOlu,2\nWen,\nKit,\n"), "table") == [("1",), ("2",), ("",), ("",)]


def test_namesakes_with_nothing_to_tell_them_apart_both_stay_with_a_doubt(read):
    roster = read("Name,Table\nSam,1\nSam,1\nSam,2\n")
    assert (len(roster.signups), doubts(roster)) == (3, ["namesake"])


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("cleric", ("Worship",)),
        ("Magic-User (spells!)", ("Wizardry",)),
        ("wizard/cleric", ("Worship", "Wizardry")),
        ("Either a fighter or a priest", ("War", "Worship")),
        ("anything but a wizard", ("War", "Worship")),
        ("not fussed, but a wizard would be nice", ("Wizardry",)),
        ("No clerics please", ("War", "Wizardry")),
        ("fighter, not a cleric", ("War",)),
        ("Fighter, Cleric, Wizard", None),
        ("I don’t mind", None),
        ("Whatever the party needs", None),
    ],
)
def test_what_a_player_wishes_for(shelf, text, wanted):
    found = wanted_in(text, shelf.lexicon("odnd"), None)
    assert (found.values.get("estate"), found.is_unknown) == (wanted, False)


def test_a_class_in_a_game_without_classes(shelf):
    assert wanted_in("Halfling thief", shelf.lexicon("boons"), None).values == {
        "people": ("Hobbit",),
        "type": ("Specialist",),
    }


def test_spellings_of_tables_and_slots():
    assert {table_key(each) for each in ("1", "01", "1.0", "Table 1", "T1", "table one", "#1", "Table 1 (door)")} == {
        "1"
    }
    assert len({table_key(each) for each in ("1", "1A", "11", "Hall B 1", "Blue", "T", "A")}) == 7
    assert {slot_key(each) for each in ("Sat AM", "saturday a.m.", "Saturday morning")} == {"saturday am"}
    in_order = ["Fri evening", "Sat 9am", "Sat 10:30", "Sat PM", "Sat 7pm", "Sun morning"]
    assert sorted(set(in_order), key=slot_order) == in_order
    assert slots_in("Saturday, 10:00, Sunday, 10:00") == ["Saturday, 10:00", "Sunday, 10:00"]


def test_answers_that_look_like_more_than_they_are(read):
    roster = read("""
Last name,First name,Preferred name,Which table would you like?,Would you like to run a game as well?,Waitlist position
Marsh,Ida,Idie,Any table is fine,Yes,
Hale,Gus,,2 (GM),No,
Li,Wen,,2,No,3
""")
    assert said(roster, "player", "table") == [("Idie", "")]
    assert [(each.referee, each.table) for each in roster.referees] == [("Gus Hale", "2")]


def test_a_status_that_is_not_known_gets_a_sheet_and_a_doubt(read):
    roster = read("Name,Status\nIda,Paid\nOlu,Not paid\nWen,Ask Gus\nKit,Not sure\nBo,No\n")
    assert players(roster) == ["Ida", "Olu", "Wen", "Kit"]
    assert [each.subject for each in roster.notices if each.severity == "doubt"] == ["Wen", "Kit"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Ticket\nIda,Child (with companion)\nOlu,Day + T-shirt\nWen,Companion\n", ["Ida", "Olu"]),
        ("Name,Notes\nIda,cancel if raining\nOlu,CANCELLED 3/2\nWen,on waitlist\nKit,off waitlist\n", ["Ida", "Kit"]),
        (",Table 1,Table 2\nGM,Gus,Bo\n1,Ida,Wen\n2,Olu,\n", ["Ida", "Wen", "Olu"]),
        ("Your name,Name of the person playing (if not you)\nPat,Kit\nBo,\n", ["Kit", "Bo"]),
    ],
)
def test_remarks_that_do_and_do_not_leave_someone_out(read, text, names):
    assert players(read(text)) == names


def test_a_column_of_noes_names_nobody_and_a_price_is_no_slot(read):
    roster = read("First name,Last name,Guest,Owed\nIda,Marsh,No,$5.00\nOlu,Reed,No,$7.50\n")
    assert said(roster, "player", "slot") == [("Ida Marsh", ""), ("Olu Reed", "")]


def test_a_margin_that_labels_the_rows_of_tables_side_by_side(read):
    roster = read(",Table 1,Table 2\nGame,Oldheads,Oldheads\nTime,10am,2pm\nPlayer 1,Ida,Olu\n")
    assert said(roster, "player", "table", "slot") == [("Ida", "Table 1", "10am"), ("Olu", "Table 2", "2pm")]


def test_names_under_their_answers(read):
    roster = read("Accepted (2),Declined (1)\nIda,Gus\nOlu,\n")
    assert players(roster) == ["Ida", "Olu"]
    assert "Gus" in left_out(roster)
    roster = read('Table,Players,Waitlist 1\n1,"Ida, Olu",Gus\n')
    assert players(roster) == ["Ida", "Olu"]
    assert "waitlisted: Gus" in left_out(roster)


def test_a_bots_roles_hide_no_absence(read):
    roster = read("Role,Name\nTank,Ida\nRanged,Olu\nHealer,Pia\nMelee,Rex\nAbsence,Gus\nBench,Hal\n")
    assert players(roster) == ["Ida", "Olu", "Pia", "Rex"]


def test_a_referees_badge_may_play_at_anothers_table(read):
    roster = read("Badge Name,Badge Type,Table,Host Names\nIda,GM,1,Gus Grey\nGus,GM,1,Gus Grey\n")
    assert players(roster) == ["Ida"]


def test_an_extra_in_an_order_is_no_namesake(read):
    roster = read("Order #,Name,Ticket type\n7,Ida,Adult\n7,Ida,Donation\n")
    assert (players(roster), doubts(roster)) == (["Ida"], [])


def test_what_is_typed_beside_a_name(read):
    roster = read("Name,Table,Notes\nIda +1,Either,\nOlu & Pia,1,\nGus,1,can't make it after all\n")
    assert said(roster, "player", "table") == [("Ida", ""), ("Olu & Pia", "1")]
    assert doubts(roster) == ["player"]


def test_a_slot_is_printed_without_seconds(read):
    roster = read("Name,Slot,Ticket\nIda,2031-04-12 09:00:00 -0500,Oldheads: The Drowned Mill\n")
    assert said(roster, "slot", "scenario") == [("2031-04-12 09:00", "The Drowned Mill")]


def test_the_parts_of_a_name_and_a_surveys_second_header(read):
    roster = read("Name - First Name,Name - Last Name,Table\nOpen-Ended Response,Open-Ended Response,\nIda,Marsh,1\n")
    assert players(roster) == ["Ida Marsh"]


def test_a_shops_orders(read):
    roster = read("Name,Lineitem quantity,Lineitem name,Billing Name\n#1001,3,Table 2,Ida Marsh\n")
    assert said(roster, "player", "table") == [("Ida Marsh", "Table 2")]
    assert "Ida Marsh brings 2 guests, for whom no sheet is made" in [each.cause for each in roster.notices]


def test_remarks_that_cancel_nothing(read):
    roster = read("Name,Notes\nIda,No longer need a lift\nOlu,can't come until 11\n")
    assert players(roster) == ["Ida", "Olu"]


def test_an_adventure_that_may_be_another_games(read):
    roster = read("Name,Scenario\nIda,Oldheads: The Mill\nOlu,Star Hulks: Cold Berth\n")
    assert doubts(roster) == ["game"]


def test_a_choice_of_table_that_names_its_referee_makes_nobody_a_referee(read):
    roster = read("Name,Which table?\nIda,Table 1 - The Pit (GM: Gus) - 10am\nOlu,No preference\n")
    assert said(roster, "player", "table", "scenario", "referee", "slot") == [
        ("Ida", "Table 1", "The Pit", "Gus", "10am"),
        ("Olu", "", "", "", "10am"),
    ]


def test_rooms_tell_tables_apart_only_where_they_must(read):
    assert said(read("Name,Room,Table\nIda,Loft,1\nOlu,Cellar,1\n"), "table") == [("Loft 1",), ("Cellar 1",)]
    assert said(read("Name,Room,Table\nIda,Loft,1\nOlu,Cellar,2\n"), "table") == [("1",), ("2",)]


def test_of_two_name_columns_the_first_is_the_player(read):
    roster = read("Name,Name\nIda,Grizzle\n,Olu\n")
    assert said(roster, "player") == [("Ida",), ("Olu",)]
    assert any("two columns" in each.cause for each in roster.notices if each.severity == "doubt")


@pytest.mark.parametrize("title", ["Players for the big game:", "Into the Pit"])
def test_a_list_pasted_from_a_chat(read, title):
    roster = read(f"{title}\n1. Ida (fighter)\n2. Olu - level 3 wizard\n3. Gus (the wizard's dad)\n4. Bo: thief\n")
    assert said(roster, "player", "level", "wishes") == [
        ("Ida", None, {"class": ("Weapon User",)}),
        ("Olu", 3, {"class": ("Magic User",)}),
        ("Gus (the wizard's dad)", None, {}),
        ("Bo", None, {}),
    ]


@pytest.mark.parametrize("heading", ["Ticket type", "Table"])
@pytest.mark.parametrize("choice", ["The Pit (GM: Gus)", "The Pit - Game Master: Gus", "The Pit with DM Gus"])
def test_a_choice_that_names_its_referee(read, heading, choice):
    roster = read(f"Name,{heading}\nIda,{choice}\nOlu,Weekend (GM)\n")
    assert said(roster, "player", "referee") == [("Ida", "Gus")]
