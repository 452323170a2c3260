import asyncio

import pytest

from fieldlore import Client, Correction, CorrectionError, TemplateError
from tests.commands.test_docs import ROOT, blocks
from tests.kafka.cluster import until

pytestmark = pytest.mark.xdist_group("kafka")
TEMPLATE, FIELD = "property-application", "loan.requested_amount"


async def submit_and_correct():
    async with Client() as client, asyncio.timeout(120):
        with pytest.raises(TemplateError):
            await client.submit("no-such-template", b"text")
        names = {"a": "Jo Specimen", "b": "Kim Dummy"}
        sending = (client.submit(TEMPLATE, f"Applicant: {name}".encode(), id=key) for key, name in names.items())
        assert await asyncio.gather(*sending) == ["a", "b"]
        async for record in client.records(TEMPLATE):
            if (record.document.id, record.revision) == ("b", 1):
                said = {"template": TEMPLATE, "document_id": "b", "author": {"name": "kim"}, "action": "replace"}
                with pytest.raises(CorrectionError):
                    await client.correct(Correction(**said, field="no.such.field", value="1"))
                await client.correct(Correction(**said, field=FIELD, value="£90,000"))
            elif record.document.id == "b":
                return record
    return pytest.fail("the records ended")


def test_the_client_and_the_manuals_examples_submit_correct_and_follow(cluster, desk, monkeypatch, capsys):
    cluster.worker()
    for name, value in cluster.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(ROOT)
    record = asyncio.run(submit_and_correct())
    assert (record.values["applicant.name"], record.values[FIELD]) == ("Kim Dummy", "90000")
    exec(blocks("docs/python.md", "python")[-1], {})
    assert "Bill(total=Decimal('40.80'))" in capsys.readouterr().out
    monkeypatch.chdir(desk.write("report.pdf", "Not a PDF").parent)
    [plain] = blocks("docs/kafka.md", "python")
    exec(plain.replace("127.0.0.1:9092", cluster.servers).replace("documents.", f"{cluster.prefix}documents."), {})
    until(lambda: "report-17" in cluster.records("records.review"))
