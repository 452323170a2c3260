"""Keeps what only an unconfirmed model taught from being accepted, however well later documents agree with it."""

from extraction.shortlists import Retrieval
from extraction.version import Learned
from records.observations import Finding
from records.reasons import Reason, because


def without_hearsay(learned: Learned, retrieval: Retrieval, name: str, finding: Finding) -> Finding:
    """Doubt a finding that would be accepted, if all the examples behind it are a model's word alone.

    Those are the examples of its layout, or for a new layout all the field's. `unconfirmed_model` then says that the model
    has read this layout already, so that it is not asked again.
    """
    if name not in learned.hearsay or finding.doubt or any(one.doubt for one in finding.chosen):
        return finding
    if any(one.is_exact or one.observation.origin == "model" for one in retrieval.shortlists[name].options):
        return finding
    teachers = [one for one in learned.memories if name in one.spots or name in one.absent or name in one.tables]
    own = [one for one in teachers if retrieval.layout and one.layout == retrieval.layout.id]
    if not all(name in one.unconfirmed for one in own or teachers):
        return finding
    doubt = because(Reason.UNCONFIRMED_MODEL if own else Reason.NEW_LAYOUT)
    chosen = [one.model_copy(update={"doubt": doubt}) for one in finding.chosen]
    return finding.model_copy(update={"chosen": chosen, "doubt": None if chosen else doubt})
