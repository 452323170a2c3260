import threading

from documents.options import Limits
from pipeline import stages
from tests.kafka.cluster import until


def test_a_stage_past_its_limit_is_stopped_and_gives_a_failed_record_that_a_replay_mends(desk, monkeypatch):
    desk.fields("rent: {type: money, labels: [Rent], widen: false}")
    usual, stuck = desk.services.reading, []
    desk.extract("Rent: 1")  # so that nothing is left to load

    def endless(*_):
        stuck.append(threading.current_thread())
        while True:
            pass

    with monkeypatch.context() as planted:
        planted.setattr(stages, "coalesce_field", endless)
        desk.services.reading = usual.model_copy(update={"limits": Limits(stage_seconds=2)})
        record = desk.extract("Rent: 950")
    assert (record.status, record.error.code) == ("failed", "timeout")
    assert (
        record.error.message == "The stage 'coalesce' took longer than the limit of 2 s (FIELDLORE_MAX_STAGE_SECONDS)."
    )
    until(lambda: not stuck[0].is_alive())
    desk.services.reading = usual
    desk.replay()
    assert desk.head(record).record.values == {"rent": "950"}
