"""The retention settings, which `fieldlore prune` applies."""

from typing import Annotated

from pydantic import BaseModel, Field

Days = Annotated[float, Field(ge=0, le=100_000)]


class Keep(BaseModel, frozen=True):
    """For how long each kind of thing is kept. None is for ever."""

    intermediate_days: Days = 14  # twice as long as Kafka keeps, by default, the events that name them
    pages_days: Days = 14
    model_replies_days: Days = 365
    revisions_days: Days | None = None
