"""House rules that name a key where it used to be. A game's `moved` says where each lies now."""

from typing import TypeAlias

from generator.errors import Problem, doubt, suggest
from generator.load.overlay import is_removal, kinds_under, orders_in
from generator.load.reader import Map, Node, Scalar, map_at, scalar_at
from generator.load.uses import CUT

KeyPath: TypeAlias = tuple[str, ...]


def check_moves(tree: Map, own: Map, problems: list[Problem]) -> None:
    """Each of a folder's `own` moves must lead to a key of the finished `tree`."""
    for target in _declared(own).values():
        if target == CUT:
            continue
        path = _path(target)
        for depth, key in enumerate(path):
            parent = _find(tree, path[:depth])
            known = parent if isinstance(parent, Map) else {}
            if key not in known:
                problems.append(Problem(f"there is no '{target}' to move to", suggest(key, known), target.place))
                break


def follow_moves(base: Map, changes: Map, problems: list[Problem]) -> Map:
    """The changes, each under the key that the base has for it now."""
    return _Mover(base, problems).moved(changes)


def _declared(tree: Map) -> dict[str, Scalar]:
    moved = tree.get("moved")
    if not isinstance(moved, Map):
        return {}
    return {old: new for old, new in moved.items() if isinstance(new, Scalar)}


def _path(text: str) -> KeyPath:
    return tuple(text.split("."))


def _find(tree: Map, path: KeyPath) -> Node | None:
    node: Node | None = tree
    for key in path:
        node = node.get(key) if isinstance(node, Map) else None
    return node


class _Mover:
    """Takes each entry that is out of place from the changes, and then puts it where it belongs."""

    def __init__(self, base: Map, problems: list[Problem]) -> None:
        self.base = base
        self.problems = problems
        self.moves: dict[KeyPath, KeyPath | None] = {}
        for old, new in _declared(base).items():
            if _find(base, _path(old)) is None:  # a key that is in use again means what it says
                self.moves[_path(old)] = None if new == CUT else _path(new)
        self.on_the_way = {old[:depth] for old in self.moves for depth in range(len(old))}
        self.followers: dict[KeyPath, KeyPath] = {}  # new entries that went where their `after` did
        self.loose: list[tuple[KeyPath, Node]] = []

    def moved(self, changes: Map) -> Map:
        self._sift(changes, ())
        for path, node in self.loose:
            self._plant(changes, path, node)
        return changes

    def _home(self, path: KeyPath) -> KeyPath | None:
        """Where the key lies now; None if it was cut."""
        if path in self.followers:
            return self.followers[path]
        for depth in range(len(path), 0, -1):
            if path[:depth] in self.moves:
                new = self.moves[path[:depth]]
                return None if new is None else new + path[depth:]
        return path

    def _sift(self, changes: Map, path: KeyPath) -> None:
        for key, node in list(changes.items()):
            here = (*path, key)
            if is_removal(node):
                self._remove_what_left(here, node)
            elif isinstance(node, Map) and node and (here in self.on_the_way or self._home(here) is None):
                self._sift(node, here)
                if not node:
                    del changes[key]
                    continue
            if isinstance(node, Map) and "after" in orders_in(node, key):
                self._follow(here, node)
            home = self._home(here)
            parent = self._home(path)
            if home is None:
                is_entry = here in self.moves or bool(kinds_under(path[-1]))
                if is_entry and not self._outlives(here, node):
                    del changes[key]
            elif parent is None or home != (*parent, key):
                self.loose.append((home, changes.pop(key)))

    def _follow(self, here: KeyPath, entry: Map) -> None:
        """A new entry goes where the one that it comes `after` went. An old one can only be ordered among its own."""
        after = entry["after"]
        named = (*here[:-1], str(after))
        anchor = self._home(named)
        home = self._home(here)
        if anchor == named and home == here:
            return
        is_new = here not in self.moves and (home is None or _find(self.base, home) is None)
        if anchor and is_new:
            # One more panel would upset a row's widths, so it follows the whole row.
            while len(anchor) > 2 and anchor[-2] == "row" and named[-2] != "row":
                anchor = anchor[:-2]
            home = self.followers[here] = (*anchor[:-1], here[-1])
        if anchor and home and anchor[:-1] == home[:-1]:
            entry["after"] = scalar_at(after.place, anchor[-1])
        else:
            del entry["after"]

    def _remove_what_left(self, here: KeyPath, removal: Node) -> None:
        """To remove a chapter is to remove all that it held, wherever that is now."""
        home = self._home(here)
        for old, new in self.moves.items():
            has_left = new is not None and (home is None or new[: len(home)] != home)
            if new and has_left and len(old) > len(here) and old[: len(here)] == here:
                self.loose.append((new, removal))

    def _outlives(self, here: KeyPath, node: Node) -> bool:
        """Whether a change to a key that was cut stands on its own, as an entry of the house rules."""
        if is_removal(node):
            return False
        if not isinstance(node, Map):
            return True
        if here[0] == "chapters" and len(here) == 2 and node.get("panels"):
            node.setdefault("title", scalar_at(node.place, here[1].replace("_", " ").capitalize()))
            return True
        if any(kind in node for kind in ("rows", "steps", *kinds_under(here[-2] if len(here) > 1 else ""))):
            return True
        if node:
            cause = f"the game no longer has '{'.'.join(here)}', so this changes nothing"
            self.problems.append(doubt(cause, "remove it", node.place, kind="cut"))
        return False

    def _plant(self, changes: Map, path: KeyPath, node: Node) -> None:
        parent = changes
        for key in path[:-1]:
            inner = parent.get(key)
            if inner is not None and is_removal(inner):
                return
            if not isinstance(inner, Map):
                inner = parent[key] = map_at(node.place)
            parent = inner
        earlier = parent.get(path[-1])
        if earlier is not None and is_removal(earlier):
            return
        if isinstance(earlier, Map) and isinstance(node, Map):
            for key, inner in node.items():
                self._plant(earlier, (key,), inner)
        else:
            parent[path[-1]] = node
