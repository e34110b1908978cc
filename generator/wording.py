"""Words for messages, which the command and the browser page both show."""

from collections.abc import Callable, Iterable
from string import Formatter

# The others are the argument's name, as in --table-size.
_FLAGS = {
    "count": "-n",
    "output": "-o",
    "file": "--from",
    "foes": "--foe",
    "given": "--with",
    "options": "--option",
    "columns": "--column",
    "kinds": "--kind",
}


def flag(setting: str) -> str:
    """The command's name for an argument of the API."""
    return _FLAGS.get(setting) or "--" + setting.replace("_", "-")


class Wording(str):
    """A message that names settings, as in Wording("{reroll} {number} gives a new one", number=7).

    As text it has the command's flags; the browser page asks for it with its own labels. A field without a value is
    a setting. Users' text goes in as a value, so that it is never read.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> "Wording":
        wording = super().__new__(cls, _filled(template, values, flag))
        wording.template = template
        wording.values = values
        return wording

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.values


def worded(message: str, name_of: Callable[[str], str]) -> str:
    """The message, with each setting called by `name_of` it."""
    return _filled(message.template, message.values, name_of) if isinstance(message, Wording) else message


def _filled(template: str, values: dict[str, object], name_of: Callable[[str], str]) -> str:
    fields: dict[str, object] = {name: name_of(name) for _, name, _, _ in Formatter().parse(template) if name}
    for name, value in values.items():
        fields[name] = worded(value, name_of) if isinstance(value, str) else value
    return template.format_map(fields)


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 page" and "1,200 pages"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listing(items: Iterable[object], most: int = 12, last: str = " and ") -> str:
    """As in "a, b and c"; past `most`, "a, b and 7 more"."""
    names = [str(item) for item in items]
    if len(names) > most:
        return f"{', '.join(names[:most])} and {len(names) - most:,} more"
    if len(names) < 2:
        return "".join(names)
    return ", ".join(names[:-1]) + last + names[-1]
