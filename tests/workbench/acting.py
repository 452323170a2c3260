"""What a person does in the browser, in few words."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.making import pdf

AMOUNT = "loan.requested_amount"
expect.set_options(timeout=60_000)


def summary(client, repaid, sought):
    lines = ["This summary is fictitious.", f"Client: {client}", "Property: 12 Trial Road, Aberdeen, AB10 1AA"]
    return pdf("\n".join([*lines, f"Loan repaid to date: £{repaid}", f"Facility sought: £{sought}"]))


def upload(page, template, files):
    page.get_by_role("link", name="Inbox", exact=True).click()
    page.locator("[name=template]").select_option(template)
    page.set_input_files(
        "input[type=file]",
        [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()],
    )
    for name in files:
        expect(page.locator(".upload a", has_text=name)).to_be_visible()


def drag_over(page, first, last=None):
    """On a page of a PDF, where the words are only pixels."""
    sheet = page.locator(".sheet.ready").first
    sheet.wait_for()
    key = page.url.partition("key=")[2]
    boxes = {
        word[0]: word[1:]
        for word in page.request.get(f"{page.url.partition('#')[0]}api/record/words?index=0&key={key}").json()
    }
    frame = sheet.bounding_box()

    def point(word, across):
        left, top, right, bottom = boxes[word]
        return frame["x"] + frame["width"] * (left + across * (right - left)), frame["y"] + frame["height"] * (
            top + bottom
        ) / 2

    page.mouse.move(*point(first, 0.1 if last else 0.5))
    page.mouse.down()
    page.mouse.move(*point(last or first, 0.9 if last else 0.5), steps=3)
    page.mouse.up()


def value_of(page, field):
    return page.locator(f'[data-field="{field}"] .value')


def button(page, name):
    return page.get_by_role("button", name=name)


def go(page, screen, **query):
    page.goto(f"{page.url.partition('#')[0]}#{screen}?{urlencode(query)}")


def review(page, record, field=None):
    go(page, "review", key=record.key)
    expect(page.locator("h1")).to_have_text(record.document.name)
    if field:
        page.locator(f'[data-field="{field}"] .summary').click()
    return page


def answer(page, name):
    """Press a button of the open dialog, which then closes."""
    page.locator("dialog").get_by_role("button", name=name).click()
    expect(page.locator("dialog")).to_have_count(0)


def sign_in(page, token):
    page.get_by_label("Token").fill(token)
    page.keyboard.press("Enter")
    expect(button(page, "Sign out")).to_be_visible()
    return page


def actions(desk, record):
    return [entry.correction.action for entry in desk.services.ledger.reviews.on_record(record.key)]
