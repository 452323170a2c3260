import json
from email.message import EmailMessage

import httpx
import pytest

from fieldlore.wiring import SAMPLES
from tests.kafka.cluster import CLEAN, until
from tests.making import pdf

TOKENS = {role: role[0] * 16 for role in ("submit", "review", "operate")}
UNSURE = (SAMPLES / "broker" / "summary-1.txt").read_bytes()


def client(address, role=None):
    return httpx.Client(
        base_url=f"{address}/api", timeout=90, headers={"Authorization": f"Bearer {TOKENS[role]}"} if role else {}
    )


def code(response):
    return response.status_code, response.json()["error"]["code"]


def test_another_address_than_loopback_needs_well_formed_tokens(fieldlore, monkeypatch):
    assert "needs tokens" in fieldlore("serve", "--host", "0.0.0.0").err
    monkeypatch.setenv("FIELDLORE_TOKENS", "kim:admin:open-sesame-open-sesame")
    refused = fieldlore("serve")
    assert (refused.status, "Entry 1" in refused.err, "sesame" in refused.err) == (2, True, False)


def test_every_route_needs_a_token_and_each_role_does_only_its_own(serve, desk):
    record = desk.extract(UNSURE)
    address = serve(tokens=",".join(f"{role}-person:{role}:{token}" for role, token in TOKENS.items()))
    paths = client(address).get("/openapi.json").json()["paths"]
    routes = {(method, path) for path, methods in paths.items() for method in methods if path.startswith("/api")}
    for method, path in routes - {("post", "/api/session"), ("delete", "/api/session")}:
        refused = httpx.request(method, address + path.replace("{", "").replace("}", ""), json={})
        assert code(refused) == (401, "unauthorized"), path
    asked = [("post", "/documents?name=a"), ("get", "/records"), ("get", "/operations")]
    outcomes = {role: [client(address, role).request(*one).status_code for one in asked] for role in TOKENS}
    assert outcomes == {"submit": [202, 403, 403], "review": [202, 200, 403], "operate": [202, 200, 200]}
    said = {"key": record.key, "revision": 1, "action": "approve", "author": {"name": "someone else"}}
    client(address, "review").post("/corrections", json=said).raise_for_status()
    assert desk.services.ledger.reviews.on_record(record.key)[0].correction.author.name == "review-person"


@pytest.mark.parametrize(
    ("headers", "refusal"),
    [
        ({"Host": "other.example"}, "wrong_host"),
        ({"Origin": "https://other.example"}, "wrong_origin"),
        ({"Origin": "null"}, "wrong_origin"),
        ({"Sec-Fetch-Site": "cross-site"}, "wrong_origin"),
    ],
)
def test_other_sites_cannot_drive_it(serve, headers, refusal):
    response = client(serve()).post("/documents?name=a", content=b"text", headers=headers)
    assert (code(response), "default-src 'self'" in response.headers["Content-Security-Policy"]) == (
        (403, refusal),
        True,
    )


def test_uploads_have_limits_and_errors_are_json(serve):
    api = client(serve(max={"megabytes": 1}))
    assert code(api.post("/documents?name=a", content=b"x" * 1_000_001)) == (413, "too_large")
    assert code(api.post("/documents?name=a", content=iter([b"x" * 600_000] * 2))) == (413, "too_large")
    assert code(api.post("/documents?name=a&template=../heritage.yaml", content=b"x")) == (404, "not_found")
    assert code(api.post("/corrections", content=b"{", headers={"Content-Type": "application/json"})) == (
        422,
        "bad_request",
    )
    assert code(api.get("/record?key=none")) == code(api.get("/nowhere")) == (404, "not_found")
    assert code(api.post("/templates?template=a b&name=a", content=b"x")) == (422, "bad_request")
    assert code(api.post("/templates?template=new&name=a", content=b"")) == (422, "empty")
    assert code(api.post("/templates?template=brf&name=a", content=b"x")) == (409, "exists")


def test_the_queue_is_paged_searched_and_ordered_by_what_a_review_would_teach(serve, desk):
    desk.extract(UNSURE, document_id="one-unsure")
    desk.extract("A note about nothing, at 100%", document_id="three-unsure")
    desk.extract(CLEAN, document_id="clean")
    api = client(serve())

    def ids(**query):
        return [item["key"].partition("/")[2] for item in api.get("/records", params=query).json()["items"]]

    assert ids(status="open") == ["three-unsure", "one-unsure"]
    assert (ids(limit=1, offset=2), ids(q="SPECIMEN"), ids(q="e-uns", order="oldest"), ids(q="%")) == (
        ["clean"],
        ["clean"],
        ["one-unsure", "three-unsure"],
        [],
    )


def test_stages_and_a_models_attempts_arrive_as_events(serve, server):
    server.say("no heading fits", {"loan.requested_amount": "£777"}, {"loan.requested_amount": "£150,000"})
    api, steps = client(serve()), []
    with api.stream("GET", "/events") as events:
        api.post("/documents?name=a.txt&template=property-application", content=UNSURE)
        for line in events.iter_lines():
            steps += [json.loads(line[5:])["stage"]] if '"stage"' in line else []
            if "done" in steps:
                break
    assert steps == ["queued", "parse", "retrieve", "extract", "model", "model", "coalesce", "validate", "done"]


def test_a_draft_an_attachments_picture_and_an_upload_that_a_stopped_server_left(serve, desk):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "kim@example.com", "Application"
    mail.add_attachment(pdf(CLEAN), maintype="application", subtype="pdf", filename="form.pdf")
    desk.services.ledger.activity.enqueue(desk.submission(mail.as_bytes(), "a.eml", document_id="left"))
    api, key = client(serve()), {"key": "property-application/left"}
    until(lambda: api.get("/record", params=key).is_success)
    assert [page["part"] for page in api.get("/record/layout", params=key).json()["pages"]] == ["", "form.pdf"]
    assert api.get("/record/picture", params=key | {"index": 1}).content[:2] == b"\xff\xd8"
    made = api.post("/templates?template=memo&name=a.txt&draft=true", content=b"Issued: 2031-05-02\nFee: $4.50").json()
    opened = until(lambda: api.get("/record", params={"key": f"memo/{made['id']}"}).json().get("record"))
    assert opened["values"] == {"issued": "2031-05-02", "fee": "4.50"}
    assert api.delete("/record/fields", params={"key": f"memo/{made['id']}", "field": "fee"}).json()["record"][
        "values"
    ] == {"issued": "2031-05-02"}


def test_the_openapi_document_describes_a_record_down_to_its_evidence(serve):
    schemas = client(serve()).get("/openapi.json").json()["components"]["schemas"]
    assert [name for name, schema in schemas.items() if not schema] == []
    assert {"values", "fields", "revision"} <= schemas["Record"]["properties"].keys()
    assert schemas["Evidence"]["required"] == ["text"]
