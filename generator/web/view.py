"""What the page shows: a form, and the document on screen with its history."""

from dataclasses import dataclass
from functools import cached_property

from generator.products.catalogue import Product
from generator.products.pack import SAVE as PACK
from generator.web.form import Form
from generator.web.messages import Errors, Message, Speaker
from generator.web.queue import JobQueue, Ticket
from generator.web.results import File, Result
from generator.web.shelf import Shelved

PAGES_SHOWN = 12


@dataclass(frozen=True)
class Pages:
    """The `run` of a file's pages that is on screen."""

    number: int
    file: File
    runs: list[range]
    run: range


class Viewing:
    """`ticket` is the job that was asked for. Until it has a result, or if it fails, the one before stays `shown`."""

    def __init__(self, queue: JobQueue, ticket: Ticket | None, blank: Form) -> None:
        self.ticket = ticket
        self._tickets = queue.tickets()
        # Read once, as the job may end meanwhile.
        self.errors: Errors = ticket.errors if ticket else {}
        own = ticket.result if ticket else None
        self.is_working = bool(ticket and not (own or self.errors))
        self.shown = ticket if own or not ticket else queue.get(ticket.base)
        self.result: Result | None = own or (self.shown.result if self.shown else None)
        self.holder = ticket  # of the form's uploads
        self.form = blank
        if ticket:
            self.form = own.form if own else ticket.order.form

    def turn_to(self, game: Shelved, product: Product) -> None:
        """Show another form beside the same document."""
        if self.form.is_like(Form(game, product)):
            return
        self.form = self.form.turned_to(game, product)
        self.errors = {}
        if self.result and self.is_current:
            self.holder = self.shown
            self.form = self.result.form

    @property
    def is_current(self) -> bool:
        """Whether the form is that of the document on screen, and so changes it."""
        return bool(self.result and self.form.is_like(self.result.form) and not self.form.opened)

    @property
    def faults(self) -> list[Message]:
        """Of the game's files, unless the job has told of them."""
        if self.errors or self.is_working:
            return []
        return [Speaker(self.form).message(problem) for problem in self.form.game.faults]

    @cached_property
    def versions(self) -> list[Ticket]:
        """Of the document on screen, the newest first."""
        document = self.shown.document if self.shown else None
        return [each for each in reversed(self._tickets) if each.result and each.document == document]

    @property
    def undo(self) -> Ticket | None:
        base = self.shown.base if self.shown else None
        return next((each for each in self.versions if each.id == base), None)

    @property
    def redo(self) -> Ticket | None:
        return next((each for each in self.versions if self.shown and each.base == self.shown.id), None)

    @property
    def others(self) -> list[Ticket]:
        """The newest version of each other document."""
        newest: dict[str, Ticket] = {}
        for each in reversed(self._tickets):
            if not each.errors:
                newest.setdefault(each.document, each)
        own = [each.document for each in (self.ticket, self.shown) if each]
        return [each for document, each in newest.items() if document not in own]

    @property
    def has_party(self) -> bool:
        """Whether the document on screen is a pack of the form's game."""
        result = self.result
        if not (result and result.save):
            return False
        return result.form.game is self.form.game and result.form.product.save is PACK

    def pages(self, number: int | None, start: int) -> Pages | None:
        pictured = self.result.pictured if self.result else {}
        if not pictured:
            return None
        if number is None or number not in pictured:
            number = min(pictured)
        numbers = range(1, len(pictured[number].pages) + 1)
        runs = [numbers[first : first + PAGES_SHOWN] for first in range(0, len(numbers), PAGES_SHOWN)]
        return Pages(number, pictured[number], runs, next((run for run in runs if start in run), runs[0]))
