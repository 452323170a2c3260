import pytest

from infra.broker import free_port
from tests.scripted import Fault


def states(run):
    return {row["service"]: row["state"] for row in run.rows}


def test_a_sound_set_up_passes(fieldlore, server, monkeypatch, tmp_path):
    server.say("OK")
    monkeypatch.setenv("FIELDLORE_ROOTS", f"{tmp_path},s3://documents/in")
    run = fieldlore("doctor")
    assert (run.status, states(run)) == (0, dict.fromkeys(("ledger", "blobs", "encoder", "model", "roots"), "ok"))


FAULTS = {
    "ledger": ("DATABASE_URL", "postgresql://kim:open-sesame@127.0.0.1:{port}/ledger", "refused"),
    "blobs": ("BLOBS", "{folder}/elsewhere", "not this ledger's"),
    "kafka": ("KAFKA", "127.0.0.1:{port}", "Unable to bootstrap"),
    "qdrant": ("QDRANT_URL", "http://127.0.0.1:{port}", "refused"),
    "roots": ("ROOTS", "{folder}/nowhere", "cannot be read"),
    "tokens": ("TOKENS", "kim:open-sesame", "NAME:ROLE:TOKEN"),
}


@pytest.mark.parametrize("service", FAULTS)
def test_a_fault_is_named_with_its_setting_and_the_rest_is_still_checked(service, desk, fieldlore, monkeypatch):
    desk.fields("rent: {type: money}")
    name, value, cause = FAULTS[service]
    monkeypatch.setenv(f"FIELDLORE_{name}", value.format(port=free_port(), folder=desk.folder))
    run = fieldlore("doctor")
    [failed] = [row for row in run.rows if row["state"] == "failed"]
    assert (run.status, failed["service"], states(run)["encoder"], "sesame" in run.out) == (1, service, "ok", False)
    assert cause in failed["message"]
    assert f"FIELDLORE_{name}" in failed["message"]


def test_a_model_that_the_server_lacks_is_named(fieldlore, server):
    server.say(Fault(404))
    assert "small at 127.0.0.1" in fieldlore("doctor").rows[-1]["message"]
