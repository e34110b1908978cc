"""What rulepress refuses at once. docs/limits.md states each of these."""

from pathlib import Path

from generator.errors import Place, UserError

MEGABYTE = 1_000_000

PIECES = 5_000  # characters or cards in one job
FIGHTERS = 100  # on one side of a fight
FOES_SIZED = 200  # different foes in a deck for a party
BLOWS = 100  # of one fighter in a round
ROLLS = 100_000  # results of one `roll`
FILE_BYTES = 10 * MEGABYTE
SAVE_BYTES = 100 * MEGABYTE  # our own saves hold whole rows, so the largest pack outgrows FILE_BYTES
GAME_FILES = 200
NAMED_FILES = 1_000  # of Markdown and tables, that a game's YAML names
NESTING = 30  # of YAML, formulas, procedures and `extends`
FORMULA_LENGTH = 2_000
DICE = 1_000  # in one roll
SIDES = 10_000
NUMBER = 10**15
TEXT_LENGTH = 20_000  # of one value
LIST_LENGTH = 10_000
STEPS = 20_000  # for one record
WORK = 2_000_000  # list elements and dice outcomes visited for one record or page
BOXES = 1_000  # tick boxes or lines in one panel
PIECE_PAGES = 24  # of one sheet or card
MAP_ROOMS = 20
ROOM_FOES = 50  # of one name
ZINE_PAGES = 200
SEED_LENGTH = 40
TITLE_LENGTH = 120


def read_bytes(path: Path, most: int = FILE_BYTES) -> bytes:
    """A user's file, unless it is unreadable or too large."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise UserError(f"cannot be read ({error.strerror})", "check the path", Place(str(path))) from None
    if len(data) > most:
        raise UserError(f"is larger than the limit of {most // MEGABYTE} MB", "split it", Place(str(path)))
    return data


def check_count(count: int, setting: str, most: int = PIECES) -> None:
    if not 1 <= count <= most:
        raise UserError(f"{count:,} cannot be made in one job", f"ask for 1 to the limit of {most:,}", setting=setting)


def check_jobs(jobs: int) -> None:
    if jobs < 1:
        raise UserError(f"{jobs} jobs can do nothing", "give 1 or more", setting="jobs")
