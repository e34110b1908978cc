"""The top-level keys of a game's folder."""

from pydantic import Field

from generator.load.adventure import AdventureSpec
from generator.load.base import FormulaKey, Model, Plain
from generator.load.chapters import Chapter
from generator.load.fight import FightSpec
from generator.load.foes import Foes
from generator.load.look import Look
from generator.load.panels import Panel
from generator.load.party import Party
from generator.load.pieces import CardSet, PieceSpec, Referee, SheetSpec
from generator.load.rules import ProcedureSpec, RuleOption, TableSpec

FORMAT = 1


class GameSpec(Model):
    format: int = Field(FORMAT, ge=1)
    """The version of this language: 1."""
    extends: str = ""
    """The game that these house rules change."""
    ignore: list[Plain] = []
    """In game.yaml: the files and folders whose YAML is not the game's."""
    moved: dict[str, str] = {}
    """Where each key of an earlier edition now lies, or `cut`, for house rules that name it."""
    title: Plain = ""
    """The game's name."""
    tagline: Plain = ""
    """A line for the cover."""
    credit: Plain = ""
    """One line of credit, for the cover and the screen."""
    author: Plain = ""
    """Who wrote the book, for its cover and the PDF's properties."""
    publisher: Plain = ""
    """Who publishes it."""
    licence: Plain = ""
    """The terms on which it may be copied, printed below the contents."""
    blurb: Plain = ""
    """A paragraph or two for the back cover."""
    language: str = Field("en", pattern=r"^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*$")
    """Such as en-GB; sets hyphenation and the PDF's language."""
    levels: int = Field(10, ge=1, le=100)
    """The highest level."""
    look: Look = Field(default_factory=Look.model_construct)
    """Art, colour, cover and fonts."""
    labels: dict[str, Plain] = {}
    """Replacements for the words that rulepress prints itself."""
    options: dict[str, RuleOption] = {}
    """Choices for --option, read as options.NAME."""
    values: dict[str, FormulaKey] = {}
    """Formulas that rules and words share, read as values.NAME."""
    tables: dict[str, TableSpec] = {}
    """Tables to roll on and to print, read as tables.NAME."""
    procedures: dict[str, ProcedureSpec] = {}
    """How characters, foes and anything else are made."""
    party: Party = Field(default_factory=Party.model_construct)
    """Rules for the characters of a pack."""
    foes: Foes = Field(default_factory=Foes.model_construct)
    """Rules for the foes of a deck."""
    fight: FightSpec = Field(default_factory=FightSpec.model_construct)
    """How fights go, for their odds."""
    adventure: AdventureSpec = Field(default_factory=AdventureSpec.model_construct)
    """How an adventure and its maps are printed."""
    sheet: SheetSpec = Field(default_factory=SheetSpec.model_construct)
    """The character sheet."""
    card: PieceSpec = Field(default_factory=PieceSpec.model_construct)
    """The foe's card."""
    cards: dict[str, CardSet] = {}
    """Sets of other cards, such as spells."""
    referee: Referee = Field(default_factory=Referee.model_construct)
    """The referee's page of a pack."""
    chapters: dict[str, Chapter] = {}
    """The zine's chapters, in order."""
    quick_rules: dict[str, Panel] = {}
    """Panels for the back cover."""
    mini: dict[str, Panel] = {}
    """Panels for the pocket book."""
    screen: dict[str, Panel] = {}
    """Panels for the referee's screen."""
