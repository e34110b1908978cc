"""What a form means, given the document on screen: a change to that, or something new."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from generator import products
from generator.errors import Problem, UserError, doubt, note
from generator.products.catalogue import COLUMNS, REROLL, RULES, SEED
from generator.products.records import chosen_seed
from generator.web.controls import Files, GameWords, Sent, Values
from generator.web.form import OPEN, SAVE, Form, Opened
from generator.web.order import Order
from generator.web.results import Result
from generator.web.uploads import SaveHead, Upload, head_of
from generator.wording import Wording, listing


@dataclass(frozen=True)
class Revision:
    """It `continues` the document on screen, or else starts another. One with `mistakes` is not made."""

    order: Order
    continues: bool = False
    mistakes: Sequence[UserError] = ()


def plan(form: Form, sent: Sent, on_screen: Result | None) -> Revision:
    form = _with_save_opened(form, sent, on_screen)
    if form.opened:
        return _opening(form, form.opened)
    if on_screen is None or not form.is_like(on_screen.form):
        return _afresh(form)
    form, notes = _without_settled(form, on_screen.form.values)
    if "anew" in sent.form:
        if SEED.name not in form.changed_from(on_screen.form.values):
            form = form.with_values(form.values | {SEED.name: ""})
        return _afresh(form, notes=notes)
    return _revised(form, on_screen, notes)


def keeping(form: Form, on_screen: Result) -> Revision:
    """For a request that asks outright to keep the records, whatever else it says."""
    values = dict(form.values)
    for name in _rolling(form, form.fields):
        if name not in values or not form.fields[name].option.amends:
            values[name] = on_screen.form.values.get(name)
    form, notes = _without_settled(form.with_values(values), on_screen.form.values)
    return _revised(form, on_screen, notes)


def rolled_again(on_screen: Result, chosen: str) -> Revision:
    assert on_screen.save
    names = [mark.name for mark in on_screen.marks() if str(mark.number) == chosen]
    change = f"Rolled again: no. {chosen}, {names[0]}" if names else f"Rolled again: {chosen}"
    form = on_screen.form
    save = on_screen.save.read()
    again = _of_save(form, save, form.values, change, on_screen)
    more: Values = {REROLL.name: chosen}
    if form.fields[SAVE].option.kind == "files":  # the new record comes from the files that the others came from
        given, _ = form.arguments()
        more |= {name: given[name] for name in given if _is_of_a_file(form, name)}
        more[SAVE] = [save, *given.get(SAVE, ())]
    return replace(again, order=again.order.but(**more))


def refreshed(on_screen: Result) -> Revision:
    return Revision(replace(on_screen.order, change="The game's files were saved", notes=()), continues=True)


def _opening(form: Form, opened: Opened) -> Revision:
    planned = _of_save(form, opened.upload, opened.values, f"Opened {opened.upload.name}")
    try:
        opened.upload.check()
    except UserError as error:
        return replace(planned, mistakes=[UserError.of(error.problems, SAVE)])
    return planned


def _revised(form: Form, on_screen: Result, notes: Sequence[Problem]) -> Revision:
    changed = form.changed_from(on_screen.form.values)
    told = [form.fields[name].told(form.values.get(name)) for name in changed]
    change = "; ".join(told) or "Made again"
    rolling = _rolling(form, changed)
    if on_screen.save and _amends(form, rolling):
        if late := [name for name in rolling if name in form.values and not form.fields[name].option.amends]:
            notes = [*notes, note(Wording(f"what you changed under {_named(late)} is for newcomers alone"))]
        amended = _of_save(form, on_screen.save.read(), on_screen.form.values, change, on_screen)
        return replace(amended, order=replace(amended.order, notes=notes))
    hoped_to_keep = on_screen.order.save or (form.product.layouts and _lists(form, rolling))
    if hoped_to_keep:  # a save may hold what no seed brings back
        cause = Wording(_named(rolling) + " cannot change what is rolled already, so all was rolled anew")
        notes = [*notes, doubt(cause, "“Undo” brings back what you had")]
    seed = None if SEED.name in changed else on_screen.seed
    return replace(_afresh(form, change, seed, notes), continues=True)


def _amends(form: Form, rolling: Collection[str]) -> bool:
    """Whether a save's records can stay, though these options have changed."""
    if not rolling:
        return True
    lists = _lists(form, form.values)
    if not lists or {SEED.name, RULES.name, SAVE} & set(rolling):
        return False
    is_new_list = any(name in rolling for name in lists)  # then the other changes are for the newcomers
    return is_new_list or all(form.fields[name].option.amends for name in rolling)


def _afresh(form: Form, change: str = "", seed: str | None = None, notes: Sequence[Problem] = ()) -> Revision:
    arguments, mistakes = form.arguments()
    if form.product.rolls and SEED.name in form.fields:
        arguments.setdefault(SEED.name, chosen_seed(seed))  # now, so that the order can be made again
    for name, each in form.fields.items():
        if each.option.positional and each.option.offered and not each.choices:
            mistakes.append(UserError(f"{form.game.title} has none", "choose another game", setting=name))
        elif each.option.positional and name not in form.values:
            mistakes.append(UserError("this is needed", "choose one", setting=name))
    return Revision(Order(form, arguments, change, notes=notes), mistakes=mistakes)


def _of_save(form: Form, save: Upload, before: Values, change: str, on_screen: Result | None = None) -> Revision:
    """The save's records, on paper as the form says. Of what rolls, the save knows all that is as it was `before`."""
    given, mistakes = form.arguments()
    rolling = _rolling(form, form.changed_from(before))
    arguments: Values = {}
    for name, each in form.fields.items():
        option = each.option
        is_wanted = name in rolling or (rolling and option.amends) or isinstance(each, GameWords)
        if name in given and (is_wanted or not option.rolls):
            arguments[name] = given[name]
        elif not option.rolls and on_screen and name in on_screen.remembered:
            arguments[name] = each.cleared
    needed = [name for name, each in form.fields.items() if each.option.positional and isinstance(each, Files)]
    arguments[next((name for name in needed if name not in arguments), SAVE)] = save
    order = Order(form, arguments, change, save, on_screen.order.commands() if on_screen else ())
    return Revision(order, on_screen is not None, mistakes)


def _rolling(form: Form, names: Collection[str]) -> list[str]:
    return [name for name in names if form.fields[name].option.rolls]


def _lists(form: Form, names: Collection[str]) -> list[str]:
    """The options among them for a file that can go with a save."""
    return [name for name in names if isinstance(form.fields[name], Files) and form.fields[name].option.amends]


def _named(names: Sequence[str]) -> str:
    """Settings, for a Wording's template."""
    return listing("{" + name + "}" for name in names)


def _without_settled(form: Form, before: Values) -> tuple[Form, list[Problem]]:
    """A new file sets aside what it decides itself, unless the user has just typed that too."""
    changed = form.changed_from(before)
    values = dict(form.values)
    notes = []
    for name in changed:
        option = form.fields[name].option
        if not isinstance(form.fields[name], Files) or name not in form.values or not option.rolls:
            continue
        settled = list(option.settles)
        if name == SAVE and form.product.save and name not in before:
            settled = [each for each in _rolling(form, form.values) if _chooses_records(form, each)]
        if option.kind == "file" and form.product.save and COLUMNS.name not in changed:
            values.pop(COLUMNS.name, None)  # the save has them, and the new list may have other headings
        if idle := [each for each in settled if each in values and each not in changed]:
            values = {each: value for each, value in values.items() if each not in idle}
            cause = Wording("{source} takes the place of " + _named(idle), source=form.values[name][0].name)
            notes.append(note(cause, "fill in again what you want as well", kind="settled"))
    return form.with_values(values), notes


def _chooses_records(form: Form, name: str) -> bool:
    option = form.fields[name].option
    return name not in (SEED.name, RULES.name, SAVE) and not option.amends


def _with_save_opened(form: Form, sent: Sent, on_screen: Result | None) -> Form:
    """A save chooses its own game and product, and fills in whatever the user has not just typed."""
    found = _save_in(form, sent)
    if found is None:
        return form
    name, upload, head = found
    key = form.fields[name].key if name in form.fields else name
    typed = {each: value for each, value in form.values.items() if each != name}
    if on_screen:
        changed = form.changed_from(on_screen.form.values)
        typed = {each: value for each, value in typed.items() if each in changed or _is_of_printer(form, each)}
    if head is None:  # the job will say what is wrong with it
        product = form.product if form.product.save else products.product(products.NAMES[0])
        return replace(form.with_values(typed).turned_to(form.game, product), opened=Opened(upload, key))

    games = [game for game in (form.game, *form.game.shelf.values()) if game.id in head.games]
    own = form.with_values(typed).turned_to(games[0] if games else form.game, products.product(head.product))
    saved = {each: own.fields[each].from_save(value) for each, value in head.settings.items() if each in own.fields}
    saved = own.with_values(saved).values
    own, _ = _without_settled(own.with_values(saved | own.values), saved)
    return replace(own, opened=Opened(upload, key if own.product is form.product else OPEN.name, saved))


def _is_of_a_file(form: Form, name: str) -> bool:
    option = form.fields[name].option
    return option.rolls and (option.amends or option.kind == "tick" or name == COLUMNS.name)


def _is_of_printer(form: Form, name: str) -> bool:
    return name in (option.name for option in form.product.printer_options)


def _save_in(form: Form, sent: Sent) -> tuple[str, Upload, SaveHead | None] | None:
    """The name of the option that was given a save and nothing else, that save, and what it says."""
    for upload in Files(OPEN, OPEN.name, form.game).take(sent):
        return OPEN.name, upload, head_of(upload)
    for name, uploads in form.values.items():
        option = form.fields[name].option
        takes_save = form.product.save and (name == SAVE or option.positional)
        if takes_save and isinstance(form.fields[name], Files) and len(uploads) == 1:
            head = head_of(uploads[0])
            if head:
                return name, uploads[0], head
    return None
