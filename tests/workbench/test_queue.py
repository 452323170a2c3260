"""Several reviewers at one queue, and what an operator sees."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from ledger.queue import Filter
from pipeline import replay
from tests.making import pdf
from tests.workbench.acting import answer, button, drag_over, go, review, sign_in, upload, value_of

RENT = "rent: {type: money, labels: [Rent], required: true}\ntenant: {type: text}"
TOKENS = f"kim:review:{'k' * 16},crm:submit:{'c' * 16}"


def unsure(desk, names):
    desk.fields(RENT)
    return [desk.extract(f"Tenant: Jo {name}", f"{name}.txt", document_id=name) for name in names]


def test_without_tokens_two_browsers_are_two_people(serve, new_page, desk):
    first, _ = unsure(desk, "ab")
    address = serve()
    kim, jo = new_page(address), new_page(address)
    button(jo, "Rename").click()
    jo.get_by_label("Name").fill("Jo Å")
    answer(jo, "Save")
    for page, name in ((jo, "a.txt"), (kim, "b.txt")):
        button(page, "Start reviewing").click()
        expect(page.locator("h1")).to_have_text(name)
    jo.keyboard.press("x")
    expect(jo.get_by_text("By Jo Å", exact=True)).to_be_visible()
    review(kim, first)
    expect(kim.get_by_text("Jo Å is reviewing this document.")).to_be_visible()
    expect(button(kim, "Not stated X")).to_be_disabled()


def test_reviewers_who_ask_at_once_each_get_another_record(desk):
    records, queue = unsure(desk, "abcde"), desk.services.ledger.queue
    with ThreadPoolExecutor(6) as pool:
        taken = list(pool.map(lambda name: queue.take(Filter(status="open"), "worth", name, {}), "uvwxyz"))
    assert sorted(taken, key=str) == [None, *(record.key for record in records)]


def test_a_skipped_document_comes_back_once_it_has_changed_and_keys_work_with_caps_lock(serve, new_page, desk):
    first, *_ = unsure(desk, "abc")
    page = review(new_page(serve()), first)
    page.keyboard.press("N")
    expect(page.locator("h1")).to_have_text("b.txt")
    page.keyboard.press("N")
    expect(page.locator("h1")).to_have_text("c.txt")
    desk.correct(first, "replace", "tenant", value="Jo", by="robin")
    page.keyboard.press("N")
    expect(page.locator("h1")).to_have_text("a.txt")


def test_a_colleagues_rejection_is_found_and_restored(serve, new_page, desk):
    [record] = unsure(desk, "a")
    desk.correct(record, "reject-document", by="robin", reason="junk")
    page = new_page(serve())
    page.get_by_role("tab", name="Rejected").click()
    page.locator(".queue").get_by_text("a.txt").click()
    expect(page.get_by_text("robin rejected this document: junk.")).to_be_visible()
    button(page, "Restore").click()
    expect(page.locator(".review-bar .badge")).to_have_text("Needs review")
    assert desk.head(record).state == "present"


def test_every_upload_is_listed_and_operations_shows_those_that_failed(serve, new_page, desk):
    desk.fields(RENT)
    page = new_page(serve())
    upload(page, "test", {f"{n}.txt": f"Rent: {n}".encode() for n in range(5)} | {"torn.pdf": b"%PDF-1.4 torn"})
    expect(page.locator(".upload")).to_have_count(6)
    page.get_by_role("link", name="Operations").click()
    expect(page.locator(".card", has_text="Failed documents (1)")).to_contain_text("torn.pdf")


def test_a_replay_goes_on_after_a_restart_and_past_a_record_that_fails(serve, new_page, desk, monkeypatch):
    def faulty(services, identifier, key):
        return replay_one(services, identifier, key) if key != "test/a" else 1 / 0

    unsure(desk, "abc")
    replay.start(desk.services, replay.Selection("test"), reparse=False)
    replay_one = replay.replay_one
    monkeypatch.setattr(replay, "replay_one", faulty)
    page = new_page(serve())
    go(page, "template", name="test")
    expect(page.get_by_text("0 changed, 2 unchanged, 1 failed, 0 to go")).to_be_visible()


def test_signing_out_ends_the_event_stream_of_another_tab(serve, new_page):
    address = serve(tokens=TOKENS)
    page = sign_in(new_page(address), "k" * 16)
    other = page.context.new_page()
    with other.expect_response(lambda response: "api/events" in response.url):
        other.goto(address)
    button(page, "Sign out").click()
    expect(other.get_by_label("Token")).to_be_visible()


def test_the_page_offers_only_what_the_role_may_do(serve, new_page, desk):
    [record] = unsure(desk, "a")
    address = serve(tokens=TOKENS)
    kim, crm = sign_in(new_page(address), "k" * 16), sign_in(new_page(address), "c" * 16)
    for page, screen in ((kim, "create"), (kim, "operations"), (crm, "templates")):
        go(page, screen)
        page.reload()
        expect(page.locator("h1")).to_have_text("Inbox")
    go(kim, "template", name="test")
    expect(kim.locator("main button")).to_contain_text(["Version 1"])
    assert kim.locator("main button").count() == 1
    review(kim, record).locator(".word", has_text="Jo").click()
    expect(kim.locator(".popover button")).to_have_count(1)


def test_a_rotated_page_is_pointed_at_where_its_words_now_are(serve, new_page, desk):
    desk.fields(RENT)
    page = review(new_page(serve()), desk.extract(pdf("Tenant: Jo\nAgreed: £950"), "a.pdf"), "rent")
    drag_over(page, "£950")
    for _ in range(4):
        button(page, "Rotate the page").click()
        page.locator(".mark.picked").scroll_into_view_if_needed()
        box = page.locator(".mark.picked").bounding_box()
        page.keyboard.press("Escape")
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.locator(".popover q")).to_have_text("£950")
    button(page, "Rotate the page").click()
    frame = page.locator(".sheet").bounding_box()
    assert frame["width"] > frame["height"]
    button(page, "Use as").click()
    expect(value_of(page, "rent")).to_have_text("950")
