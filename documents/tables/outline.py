"""A table as a person draws it: the boundaries of its columns and rows, in each page's upright frame."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, FiniteFloat, model_validator

MOST_COLUMNS, MOST_BANDS = 100, 2_000
BandRole = Literal["header", "item", "rest", "other"]  # `rest` goes on with the item above, as after a page break


def _rising(edges: list[float]) -> list[float]:
    if any(a >= b for a, b in pairwise(edges)):
        raise ValueError("each boundary must lie beyond the one before it")
    return edges


Edges = Annotated[list[FiniteFloat], Field(min_length=2), AfterValidator(_rising)]


class Bands(BaseModel):
    """The rows on one page."""

    sheet: int = Field(ge=0, description="Which of the document's pages, from 0")
    edges: Edges = Field(description="From the top of the first row to the bottom of the last")
    roles: list[BandRole]

    @model_validator(mode="after")
    def _has_a_role_for_each(self) -> Self:
        if len(self.roles) != len(self.edges) - 1:
            raise ValueError("'roles' needs one entry for each row between two edges")
        return self


class Outline(BaseModel):
    edges: Edges = Field(description="From the left of the first column to the right of the last")
    pages: list[Bands] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        if len(self.edges) > MOST_COLUMNS + 1 or sum(len(page.roles) for page in self.pages) > MOST_BANDS:
            raise ValueError(f"an outline has at most {MOST_COLUMNS} columns and {MOST_BANDS:,} rows")
        if any(a.sheet >= b.sheet for a, b in pairwise(self.pages)):
            raise ValueError("an outline has each page once, in order")
        return self
