"""The expression language of checks and derived values. It is parsed as Python's syntax and walked, never run."""

import ast
import operator
import re
from calendar import monthrange
from collections.abc import Callable, Collection, Mapping
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from importlib import import_module
from typing import Any


class ExpressionError(ValueError):
    def __init__(self, message: str, word: str = "", choices: Collection[str] = ()) -> None:
        super().__init__(message)
        self.word, self.choices = word, choices


class Undefined(Exception):
    """A value that the expression needs is absent, so it has no result."""


def _present(values: tuple[Any, ...]) -> list[Any]:
    flat = [item for value in values for item in (value if isinstance(value, list) else [value])]
    if not (present := [item for item in flat if item is not None]):
        raise Undefined
    return present


def _valid(scheme: str, number: str) -> bool:
    """By one of python-stdnum's schemes, such as 'iban' or 'gb.vat'."""
    if not re.fullmatch(r"[a-z]\w*(\.[a-z]\w*)?", scheme):
        raise ValueError
    return bool(import_module(f"stdnum.{scheme}").is_valid(number))


def _shifted(day: date, months: Decimal, days: Decimal = Decimal()) -> date:
    """By the days first, so that the day after a month's end is the start of a month."""
    day += timedelta(int(days))
    year, month = divmod(day.year * 12 + day.month - 1 + int(months), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _weighted_mean(values: list[Any], weights: list[Any]) -> Decimal:
    return sum((v * w for v, w in zip(values, weights, strict=True)), Decimal()) / sum(weights, Decimal())


# These see absent values; any other function has no result when an argument is absent.
_TOLERANT: dict[str, Callable[..., Any]] = {
    "present": lambda value: value not in (None, []),
    "count": lambda *values: Decimal(sum(len(v) if isinstance(v, list) else v is not None for v in values)),
    "sum": lambda *values: sum(_present(values), Decimal()),
    "min": lambda *values: min(_present(values)),
    "max": lambda *values: max(_present(values)),
    "first": lambda *values: _present(values)[0],
}
FUNCTIONS: dict[str, Callable[..., Any]] = _TOLERANT | {
    "abs": lambda value: abs(Decimal() + value),
    "round": lambda value, places=0: round(Decimal() + value, int(places)),
    "near": lambda a, b, tolerance=1: abs(a - b) <= tolerance,
    "weighted_mean": _weighted_mean,
    "words": lambda text: Decimal(len(text.split())),
    "year": lambda day: Decimal(day.year),
    "days": lambda start, end: Decimal((end - start).days),
    "date": lambda *parts: date.fromisoformat(parts[0]) if len(parts) == 1 else date(*map(int, parts)),
    "shift": _shifted,
    "valid": _valid,
}
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_ALLOWED = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.Call, ast.Constant, ast.List, ast.Name)
_CONSTANTS = {"true": True, "false": False}
ROUNDING = "rounding"  # the unit to which the document rounds its amounts


@cache
def _parse(source: str) -> ast.expr:
    if len(source) > 500:
        raise ExpressionError("an expression is at most 500 characters long; name its parts as derived fields")
    try:
        return _Dotted().visit(ast.parse(" ".join(source.split()), mode="eval").body)  # type: ignore[no-any-return]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = "; compare with '=='" if re.search(r"[^=!<>]=[^=]", source) else ", such as 'total == net + tax'"
        raise ExpressionError(f"'{source}' is no expression{hint}") from None


class _Dotted(ast.NodeTransformer):
    """`loan.amount` is one name, so no attribute of any object is ever reached."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self.visit(node.value)
        return ast.Name(f"{owner.id}.{node.attr}") if isinstance(owner, ast.Name) else node


def names_in(source: str) -> list[str]:
    nodes = list(ast.walk(_parse(source)))
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    names = (node.id for node in nodes if isinstance(node, ast.Name) and id(node) not in called)
    return list(dict.fromkeys(name for name in names if name not in (*_CONSTANTS, ROUNDING)))


def is_equality(source: str) -> bool:
    """Say whether an expression can hold only where two things agree, by `==` or by `near`."""
    return _equates(_parse(source))


def _equates(node: ast.expr) -> bool:
    match node:
        case ast.BoolOp():
            return (any if isinstance(node.op, ast.And) else all)(map(_equates, node.values))
        case ast.Compare():
            return any(isinstance(one, ast.Eq) for one in node.ops)
        case ast.Call(func=ast.Name(id="near")):
            return True
    return False


def verify(source: str, known: Collection[str]) -> None:
    """Raises ExpressionError for anything outside the language, and for an unknown name."""
    for node in ast.walk(_parse(source)):
        if not isinstance(node, (*_ALLOWED, *_OPERATORS, ast.And, ast.Or, ast.Load)):
            raise ExpressionError("an expression holds only names, numbers, text, + - * /, comparisons, and, or, not")
        if isinstance(node, ast.Constant) and not isinstance(node.value, str | int | float | None):
            raise ExpressionError(f"'{ast.unparse(node)}' is neither a number nor a text")
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) not in FUNCTIONS:
            raise ExpressionError(f"there is no function '{name}'", name, FUNCTIONS)
    for name in names_in(source):
        if name not in known:
            raise ExpressionError(f"there is no field '{name}'", name, known)


def evaluate(source: str, values: Mapping[str, Any]) -> Any:
    """Raises Undefined when a needed value is absent, and ExpressionError when the values do not suit."""
    try:
        result = _value(_parse(source), {**_CONSTANTS, ROUNDING: Decimal(1), **values})
    except ArithmeticError:
        raise Undefined from None
    except (TypeError, ValueError, AttributeError, ImportError):
        raise ExpressionError(f"'{source}' does not suit the types of its values") from None
    except RecursionError:
        raise ExpressionError(f"'{source}' is nested too deeply; name its parts as derived fields") from None
    if isinstance(result, Decimal) and not result.is_finite():
        raise Undefined
    return _needed(result)


def _needed(value: Any) -> Any:
    if value is None or value == []:
        raise Undefined
    return value


def _value(node: ast.expr, values: Mapping[str, Any]) -> Any:
    def needed(child: ast.expr) -> Any:
        return _needed(_value(child, values))

    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            return Decimal(str(number))
        case ast.Constant():
            return node.value
        case ast.Name():
            return values.get(node.id)
        case ast.List():
            return [_value(item, values) for item in node.elts]
        case ast.BoolOp():
            return (all if isinstance(node.op, ast.And) else any)(needed(item) for item in node.values)
        case ast.UnaryOp():
            return _OPERATORS[type(node.op)](needed(node.operand))
        case ast.BinOp():
            return _OPERATORS[type(node.op)](Decimal() + needed(node.left), Decimal() + needed(node.right))
        case ast.Compare():
            sides = [needed(side) for side in (node.left, *node.comparators)]
            return all(_OPERATORS[type(op)](*sides[index : index + 2]) for index, op in enumerate(node.ops))
        case ast.Call(func=ast.Name(id=name)):
            arguments = [_value(argument, values) if name in _TOLERANT else needed(argument) for argument in node.args]
            return FUNCTIONS[name](*arguments)
    raise TypeError
