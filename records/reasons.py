"""Why a field is not accepted: a code for programs, and the sentence that people are shown."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, model_validator


class Reason(StrEnum):
    """A `reason_code`. Each has a sentence, in which `{}` stands for a doubt's detail."""

    sentence: str

    def __new__(cls, code: str, sentence: str) -> "Reason":
        member = str.__new__(cls, code)
        member._value_, member.sentence = code, sentence
        return member

    # What was found, and how it is written
    FAILED = "failed", "{}"
    UNREADABLE = "unreadable", "its label is there, but what follows is no {}"
    UNREAD_PART = "unread_part", "nothing was found, but a part of the document could not be read"
    NOT_FOUND = "not_found", "nothing was found, but the field has no labels or examples to go by"
    OTHER_WORDING = "other_wording", "nothing was found, but the document has few of the template's labels at all"
    EXPECTED = "expected", "nothing was found, and the template expects documents to state it"
    AMBIGUOUS_VALUE = "ambiguous_value", "{}"
    OTHER_CURRENCY = "other_currency", "{}"
    MISSING_PART = "missing_part", "the template expects at least {} parts, so one seems to be missing"
    UNREAD_CELL = "unread_cell", "a row's {}"
    # Tables
    UNSURE_COLUMN = "unsure_column", "nothing settles which of the table's columns is '{}'"
    UNSURE_LINES = "unsure_lines", "nothing settles which lines belong to the cell"
    ROW_CHECK_FAILED = "row_check_failed", "a row fails '{}'"
    DOES_NOT_ADD_UP = "does_not_add_up", "the rows do not add up to the table's total"
    INCOMPLETE_TABLE = "incomplete_table", "the table may be incomplete: {}"
    RIVAL_TABLE = "rival_table", "another table has the field's columns too"
    REREAD_TABLE = "reread_table", "its rows were read again after a correction, and nobody has confirmed them"
    PAGE_DISAGREES = "page_disagrees", "the file's data says this, and its page says {}"
    # How a template's rule found it
    UNSURE_PARTY = "unsure_party", "nothing makes it plain that this is the {}'s"
    OTHER_PARTY = "other_party", "it stands under the heading of another party than the field's name means"
    LABEL_IN_SENTENCE = "label_in_sentence", "it only follows the label in a sentence"
    LOOSE_LABEL = "loose_label", "nothing but nearness ties it to its label"
    QUALIFIED_LABEL = "qualified_label", "its label is qualified as '{}'"
    SIMILAR_LABEL = "similar_label", "its label is only like the field's (similarity {})"
    QUOTED_TEXT = "quoted_text", "it is quoted from an earlier message"
    MAY_CONTINUE = "may_continue", "it may go on in the line below"
    SEVERAL_VALUES = "several_values", "another value stands beside it, and nothing tells them apart"
    OUTSIDE_SECTION = "outside_section", "it stands outside the field's sections"
    GUESSED_SECTION = "guessed_section", "its section was recognised only by likeness"
    UNSURE_RULE = "unsure_rule", "the template marks this way of finding it as unsure"
    INFERRED_CELL = "inferred_cell", "its {} is inferred, not stated"
    UNSTATED = "unstated", "it is only the likeliest of some candidates, and nothing says that it is the value"
    BORDERLINE_ITEM = "borderline_item", "'{}' is neither clearly in the list nor clearly out of it"
    INCOMPLETE_LIST = "incomplete_list", "the list may be incomplete: {}"
    # What examples say
    LAYOUT_DRIFT = "layout_drift", "the document is like a known layout, but differs from it where it matters"
    NEW_LAYOUT = "new_layout", "no reviewed document has this layout, and the evidence is not enough without one"
    UNFAMILIAR_LABEL = "unfamiliar_label", "no example stood by a label like '{}'"
    LOW_CONFIDENCE = "low_confidence", "its confidence is below the threshold of {}"
    # Language models
    UNCONFIRMED_MODEL = "unconfirmed_model", "a model read it, and nothing else confirms that"
    MODEL_UNSURE = "model_unsure", "{}"
    # The whole record
    CHOSEN_BY_CHECK = "chosen_by_check", "it is a runner-up, chosen because it meets '{}'"
    CONFLICT = "conflict", "the document gives {} values where one is wanted"
    UNSURE_INPUT = "unsure_input", "derived as {}, from an unsure value"
    CHECK_FAILED = "check_failed", "the check '{}' fails"
    WRONG_TYPE = "wrong_type", "its reading is no {}"
    OUT_OF_RANGE = "out_of_range", "{}"
    REQUIRED = "required", "it is required, and the document does not state it"
    NO_ROW = "no_row", "no one row of '{}' gives it"
    DIFFERS_FROM_TABLE = "differs_from_table", "it differs from what is on file: {}"
    # Reviews
    REJECTED_CHOICE = "rejected_choice", "a reviewer rejected the first choice"
    STALE_REVIEW = "stale_review", "{}"
    NOT_A_PERSON = "not_a_person", "proposed by {}, which is no person"
    UNSPECIFIED = "unspecified", "{}"


class Doubt(BaseModel, frozen=True):
    """One reason not to accept a value or an absence. `str` gives its sentence."""

    code: Reason
    detail: str = ""
    said: str = ""  # the whole sentence, where it was made earlier

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        return {"code": Reason.UNSPECIFIED, "said": stored} if isinstance(stored, str) else stored

    def __str__(self) -> str:
        return self.said or self.code.sentence.format(self.detail)


def because(code: Reason, detail: object = "") -> Doubt:
    return Doubt(code=code, detail=str(detail))
