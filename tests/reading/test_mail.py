import pytest

from documents.pictures import page_jpeg
from tests.making import pdf, read
from tests.reading.test_formats import mail_with, pairs

CALENDAR = b"Content-Type: text/calendar\n\nBEGIN:VCALENDAR\nSUMMARY:Viewing\nEND:VCALENDAR\n"


def mail(headers, body=b"Rent: 950\n"):
    return b"From: a@example.com\nMIME-Version: 1.0\n" + headers + b"\n\n" + body


def alternatives(*parts):
    body = b"".join(b"--b\n" + part + b"\n" for part in parts) + b"--b--\n"
    return mail(b"Content-Type: multipart/alternative; boundary=b", body)


@pytest.mark.parametrize(
    "header",
    [
        b"To: Jo <jo@",
        b'Cc: "Jo <jo@example.com>, :;;',
        b"Date: 32 Smarch 99999",
        b"Subject: =?no-such-set?B?!!?=",
        b"Subject: F\xf6rslag",
        b"Message-ID: <>",
        b"Content-Disposition: inline; filename*",
        b"Subject: Broken\nacross two lines",
    ],
)
def test_a_malformed_header_does_not_cost_the_body(header):
    document = read(mail(header + b"\nContent-Transfer-Encoding: base64", b"UmVudDogOTUw\n"))
    assert (document.media, pairs(document)["Rent"]) == ("email", "950")


@pytest.mark.parametrize("body", [b"\nRent: 950", b"Content-Type: text/html\n\n<p>Rent: 950</p>"])
def test_the_body_is_read_when_an_invitation_is_the_last_alternative(body):
    text = read(alternatives(b"\nRent: 950", body, CALENDAR)).text
    assert (text.count("Rent: 950"), text.count("Viewing")) == (1, 1)


@pytest.mark.parametrize(
    ("declared", "codec", "text"),
    [
        ("ISO-2022-JP", "iso2022_jp", "家賃: 九万円"),
        ("Shift_JIS", "cp932", "家賃①"),
        ("GB2312", "gbk", "租金 镕"),
        ("Big5", "big5", "租約"),
        ("ks_c_5601-1987", "cp949", "월세 똠"),
        ("us-ascii", "utf-8", "Hyra för år"),
        ("utf-8", "cp1252", "Rent £950"),
        ("iso-8859-1", "cp1252", "Rent €950"),
    ],
)
def test_a_body_is_decoded_as_mail_programs_mean_its_character_set(declared, codec, text):
    data = mail(f"Content-Type: text/plain; charset={declared}".encode(), text.encode(codec))
    assert read(data).text.split("\n")[-1] == text


def test_a_subject_and_a_file_name_are_decoded():
    document = read(mail(b"Subject: =?gb2312?B?1+K98OlG?=") + b"\n")
    assert pairs(document)["Subject"] == "租金镕"
    assert read(mail_with(("förslag.txt", b"Rent"))).pages[-1].part == "förslag.txt"


@pytest.mark.parametrize(
    ("parameters", "body", "lines"),
    [
        ("format=flowed", "Tenant: Jo \nSpecimen\nRent: 950", ["Tenant: Jo Specimen", "Rent: 950"]),
        ("format=flowed; delsp=yes", "Tenant: Speci \nmen", ["Tenant: Specimen"]),
        ("format=flowed", "> Tenant: Jo \n> Specimen \nYes\n-- \nAl", ["> Tenant: Jo Specimen", "Yes", "--", "Al"]),
        ("format=fixed", "Tenant: Jo \nSpecimen", ["Tenant: Jo", "Specimen"]),
    ],
)
def test_flowed_lines_are_joined(parameters, body, lines):
    data = mail(f"Content-Type: text/plain; {parameters}".encode(), body.encode())
    assert read(data.replace(b"\n", b"\r\n")).text.split("\n")[1:] == lines


def test_attachments_of_one_name_keep_their_own_pictures():
    data = mail_with(("scan.pdf", pdf("One")), ("scan.pdf", pdf("Two")))
    parts = [page.part for page in read(data).pages if page.number]
    assert [page_jpeg(data, 1, part) for part in parts] == [page_jpeg(pdf(text), 1) for text in ("One", "Two")]
