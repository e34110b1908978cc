import pytest
from PIL import Image


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example:8000"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(early_visitor, queue, headers):
    client = early_visitor.client
    assert client.get("/", headers=headers).status_code == 403
    assert client.get("/static/page.js", headers=headers).status_code == 403
    assert client.post("/jobs", data={"game": "tiny", "product": "sheet"}, headers=headers).status_code == 403
    assert not queue.tickets()


def test_a_link_from_elsewhere_opens_the_empty_page_alone(early_visitor):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    job = early_visitor.send(product="sheet").location
    home = early_visitor.client.get("/", headers=link)
    assert home.status_code == 200
    assert "default-src 'self'" in home.headers["Content-Security-Policy"]
    assert early_visitor.client.get(job, headers=link).status_code == 403


def test_only_games_on_offer_can_be_asked_for(early_visitor, tiny):
    for game in (tiny, "oldheads"):
        assert early_visitor.send(game=game, product="sheet").status_code == 400
    assert early_visitor.send(product="check").status_code == 400


def test_a_path_typed_for_a_file_is_not_read(visitor, tmp_path):
    (roster := tmp_path / "list.csv").write_text("player\nAnn\n")
    page = visitor.make("pack", count="1", roster=str(roster), output=str(tmp_path / "out.pdf"))
    assert "player" not in page.save["characters"][0]
    assert list(tmp_path.iterdir()) == [roster]


def test_a_shop_or_a_game_is_never_a_path(visitor, tiny, tmp_path):
    (shop := tmp_path / "mine.yaml").write_text("title: Mine\n")
    assert "not on offer" in visitor.make("sheet", shop=str(shop)).errors["shop"][0]
    page = visitor.make("event", signups=("list.csv", "Player\nAnn\n"), games=f"Mill = {tiny}")
    assert "There is no game" in page.errors["games"][0]


def test_a_saved_event_cannot_name_a_folder_on_this_machine(visitor, folder_of):
    folder = folder_of("title: Private\n", "private")
    save = f"format: 1\ngame: private\nseed: s\nsettings: {{game: ['{folder}']}}\n"
    save += "seats:\n- {number: 1, name: Ada, _signup: {game: private}}\n"
    assert "'private' is not known" in str(visitor.make("event", open=("event.yaml", save)).errors)


def test_an_upload_is_stored_under_our_name(visitor, scratch):
    page = visitor.make("deck", bestiary=("../../foes.csv", "name,hd\nImp,1\n"))
    assert "--from foes.csv" in page.commands[0]
    assert [path.name for path in scratch.rglob("*.csv")] == ["uploaded-file.csv"]


@pytest.mark.parametrize("is_relative", [False, True])
def test_an_upload_cannot_name_a_picture_on_this_machine(visitor, scratch, is_relative):
    Image.new("L", (4, 4)).save(scratch / "mine.png")
    image = "../mine.png" if is_relative else scratch / "mine.png"
    page = visitor.make("deck", bestiary=("foes.csv", f"name,hd,image\nImp,1,{image}\n"))
    assert "does not read" in page.errors["bestiary"][0]
    save = f"format: 1\ngame: tiny\nseed: s\ncharacters:\n- {{number: 1, name: Ada, image: '{image}'}}\n"
    assert "does not read" in visitor.make("pack", saved=("pack.yaml", save)).errors["saved"][0]


def test_too_much_is_refused_unread(early_visitor, queue):
    reply = early_visitor.send(product="pack", roster=("big.csv", "x" * 31_000_000))
    assert reply.status_code == 413
    assert "10 MB" in reply.text
    assert not queue.tickets()


def test_what_is_not_there_is_not_found(visitor):
    job = visitor.make("sheet").url
    for url in ("/jobs/0", f"{job}/files/1", f"{job}/files/0/0-small.png", f"{job}/files/0/2-small.png", "/fonts/x"):
        assert visitor.client.get(url).status_code == 404
    assert visitor.client.get(f"{job}/glimpse.png").status_code == 404
    assert visitor.send(f"{job}/reroll", number="1").status_code == 400
