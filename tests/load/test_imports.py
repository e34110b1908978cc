import ast
from graphlib import TopologicalSorter
from pathlib import Path

import generator

ROOT = Path(generator.__file__).parent


def ours(statements):
    """The modules of ours that the statements import."""
    for node in statements:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("generator"):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.startswith("generator"))


def test_the_language_imports_in_no_circle_and_never_inside_a_function():
    graph = {}
    for path in [*ROOT.glob("formula/**/*.py"), *ROOT.glob("load/**/*.py")]:
        name = ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")
        tree = ast.parse(path.read_text("utf-8"))
        graph[name] = set(ours(tree.body)) - {name}
        running = [node for node in tree.body if not ast.unparse(node).startswith("if TYPE_CHECKING:")]
        assert set(ours(ast.walk(ast.Module(running, [])))) - {name} == graph[name], f"{name} hides an import"
    assert "generator.load.game" in graph["generator.load.checks"]
    TopologicalSorter(graph).prepare()
