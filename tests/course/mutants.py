"""Small mechanical changes to a piece of source: one flipped comparison, sign or name each."""

import ast
import copy

OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.USub: [ast.UAdd],
}
PAIRS = "a:b x:y dx:dy min:max any:all low:high width:height left:right top:bottom start:end"
TWINS = {p: q for pair in PAIRS.split() for p, q in (pair.split(":"), pair.split(":")[::-1])}


def _twins(name):
    words = name.split("_")
    swapped = (words[:i] + [TWINS[w]] + words[i + 1 :] for i, w in enumerate(words) if w in TWINS)
    return ["_".join(each) for each in swapped]


def _changes(node, known):
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            for new in OPERATORS.get(type(op), []):
                yield "ops", [*node.ops[:i], new(), *node.ops[i + 1 :]]
    elif isinstance(node, ast.BinOp | ast.BoolOp | ast.UnaryOp | ast.AugAssign):
        yield from (("op", new()) for new in OPERATORS.get(type(node.op), []))
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from (("id", twin) for twin in _twins(node.id) if twin in known)
    elif isinstance(node, ast.Attribute):
        yield from (("attr", twin) for twin in _twins(node.attr))
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "value", not node.value


def mutants(source):
    """Pairs of (the changed line, the whole changed source)."""
    tree = ast.parse(source)
    known = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name)} | {"min", "max", "any", "all"}
    original = ast.unparse(tree).splitlines()
    for index, node in enumerate(ast.walk(tree)):
        for field, value in _changes(node, known):
            changed = copy.deepcopy(tree)
            setattr(list(ast.walk(changed))[index], field, value)
            text = ast.unparse(changed)
            yield next(b.strip() for a, b in zip(original, text.splitlines()) if a != b), text
