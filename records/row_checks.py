"""Checks that hold for each row of a table, such as `quantity * unit_price == amount`."""

import ast
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import Any

from records.templates.expressions import ExpressionError, Undefined, evaluate
from records.templates.spec import FieldSpec


def agree(worked_out: Decimal, printed: Decimal) -> bool:
    """Say whether a printed figure is a result, rounded either way to its decimals. A whole number is the nearest."""
    places = -int(printed.as_tuple().exponent)
    return (
        abs(worked_out - printed) <= Decimal("0.5")
        if places <= 0
        else abs(worked_out - printed) < Decimal(10) ** -places
    )


def row_holds(spec: FieldSpec, check: str, row: Mapping[str, Any]) -> bool | None:
    """Say whether a row meets a check; None where a cell that it needs is empty. An equation allows for rounding."""
    known = {
        name: column.kind.to_operand(row[name]) for name, column in spec.columns.items() if row.get(name) is not None
    }
    try:
        sides = [evaluate(side, known) for side in _sides(check)]
    except Undefined:
        return None
    except ExpressionError:
        return False
    if len(sides) == 1:
        return bool(sides[0])
    return agree(*sides) if all(isinstance(side, Decimal) for side in sides) else bool(sides[0] == sides[1])


@cache
def _sides(check: str) -> tuple[str, ...]:
    """The two sides of an equation, a lone column last; or else the whole check."""
    node = ast.parse(" ".join(check.split()), mode="eval").body
    if not (isinstance(node, ast.Compare) and len(node.ops) == 1 and isinstance(node.ops[0], ast.Eq)):
        return (check,)
    return tuple(
        sorted(map(ast.unparse, (node.left, node.comparators[0])), key=lambda side: bool(re.fullmatch(r"\w+", side)))
    )
