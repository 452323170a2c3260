"""Amounts that add up down a column."""

import pytest

from extraction.view import View
from records.templates.spec import FieldSpec
from tests.making import read

MONEY = FieldSpec(type="money")
COLUMNS = {
    "two and their sum": ([10, 25, 35], "summand summand sum"),
    "one that is repeated": ([35, 35], "- -"),
    "no sum": ([10, 25, 36], "- - -"),
    "an amount before them": ([7, 10, 25, 35], "- summand summand sum"),
    "a subtotal and a tax": ([10, 20, 30, 6, 36], "summand summand sum summand sum"),
}


@pytest.mark.parametrize("case", COLUMNS)
def test_each_amount_gets_its_role(case):
    amounts, roles = COLUMNS[case]
    view = View(read("\n".join(f"Fictitious part{amount:12}.00" for amount in amounts)), "en_GB")
    assert [view.stacks(MONEY).get(one.start, "-") for one in view.typed(MONEY)] == roles.split()


def test_a_total_that_was_also_its_only_summand_is_not_taken_for_the_first_of_several(desk):
    def order(*amounts):
        lines = [f"{month:<12}{amount:12}.00" for month, amount in zip(("March", "April"), amounts, strict=False)]
        head = ["FICTITIOUS ORDER", "Placed with Pattern House", "", f"{'Month':<12}{'Gross':>15}"]
        return "\n".join([*head, *lines, f"{'Altogether':<12}{sum(amounts):12}.00"]), {"gross": f"{sum(amounts)}.00"}

    desk.fields("gross: {type: money}")
    for amount in (310, 470):
        desk.teach(*order(amount))
    desk.learn()
    text, labels = order(120, 650)
    assert desk.extract(text).values == labels
