import pytest

from fieldlore.wiring import SHIPPED
from pipeline.catalogue import read_template
from records.templates.schema import specialist_model
from tests.making import pdf

HEAD = "Brf Påhittet | 769600-0004\n\n\n\n\n\n"
LOANS = """Långivare | Ränta | Villkorsändring | Skuld 2030-06-30 | Skuld 2031-06-30
SEB | 1,25 % | 2033-03-28 | 2 100 | 2 000
SEB | 1,25 % | 2033-03-28 | 2 100 | 2 000
Nordea | 3,10 % | 2031-01-15 | 500 | 0
Summa | | | 4 700 | 4 000"""
PAGES = [
    """Denna årsredovisning är fiktiv, liksom alla personer i den.
    Styrelsen avger årsredovisning för räkenskapsåret 1 juli 2030 - 30 juni 2031.
    Om inte annat anges redovisas alla belopp i tusental kronor.
    # Förvaltningsberättelse
    Föreningen äger fastigheterna Exemplet 1 och Exemplet 2 i Fiktivstad.
    Föreningen upplåter 24 lägenheter med bostadsrätt samt 2 lägenheter med hyresrätt.
    ## Styrelse
    Ada Exempel | Ordförande
    Bo Provsson | Vice ordförande
    ## Revisorer
    Cia Testberg | Ordinarie
    Dan Låtsas | Suppleant""",
    """# Resultaträkning
    | Not | 2030/2031 | 2029/2030
    Nettoomsättning | 2 | 1 500 | 1 400
    Summa rörelseintäkter | | 1 500 | 1 400
    Driftskostnader | 8 | -700 | -650
    Avskrivningar | | -300 | -300
    Summa rörelsekostnader | | -1 000 | -950
    Rörelseresultat | | 500 | 450
    Räntekostnader och liknande resultatposter | | -550 | -90
    Årets resultat | | -50 | 360""",
    """# Balansräkning
    | 2031-06-30 | 2030-06-30
    Byggnader och mark | 9 000 | 9 300
    Kassa och bank | 1 200 | 1 450
    Summa tillgångar | 10 200 | 10 750
    Fond för yttre underhåll | 400 | 350
    Årets resultat | -50 | 360
    Summa eget kapital | 5 900 | 5 950
    Långfristiga skulder
    Skulder till kreditinstitut | 3 900 | 4 600
    | 3 900 | 4 600
    Kortfristiga skulder
    Skulder till kreditinstitut | 100 | 100
    Leverantörsskulder | 300 | 100
    | 400 | 200""",
    """# Noter
    ## Not 2 Nettoomsättning | 2030/2031 | 2029/2030
    Årsavgifter bostäder | 1 200 | 1 150
    Årsavgifter lokaler | 200 | 170
    El | 100 | 80
    Summa | 1 500 | 1 400
    ## Not 4 Reparationer | 2030/2031 | 2029/2030
    El | 11 | 12
    ## Not 8 Driftskostnader | 2030/2031 | 2029/2030
    El | -90 | -85
    Uppvärmning | -410 | -400
    Vatten | -120 | -110
    ## Not 9 Byggnader och mark | 2031-06-30 | 2030-06-30
    Utgående redovisat värde | 9 000 | 9 300
    Taxeringsvärde byggnad | 20 000 | 20 000
    Taxeringsvärde mark | 10 000 | 10 000
    ## Not 10 Upplupna kostnader | 2031-06-30 | 2030-06-30
    El | 7 | 6""",
    f"## Not 11 Långfristiga skulder till kreditinstitut\n{LOANS}\n\n## Not 12 Kortfristiga skulder till kreditinstitut\n{LOANS}",
]


def report(desk, *changes):
    pages = PAGES
    for old, new in changes:
        pages = [page.replace(old, new) for page in pages]
    head = HEAD.replace(*changes[0]) if changes else HEAD
    return desk.extract(pdf(*(head + page.replace("Skuld 20", "20") for page in pages)), "report.pdf", template="brf")


def test_a_report_in_thousands_with_a_broken_year_validates(desk):
    record = report(desk)
    expected = {
        "name": "Brf Påhittet",
        "org_number": "769600-0004",
        "fiscal_year_start": "2030-07-01",
        "fiscal_year_end": "2031-06-30",
        "chairman": "Ada Exempel",
        "auditor": ["Cia Testberg"],
        "property_designation": "Exemplet 1, Exemplet 2",
        "apartments": 24,
        "revenue": "1500000",
        "annual_fees": "1400000",
        "interest_costs": "550000",
        "net_result": "-50000",
        "long_term_liabilities": "3900000",
        "short_term_liabilities": "400000",
        "electricity": "90000",
        "tax_value": "30000000",
        "total_loans": "4000000",
        "board_members": [{"name": "Ada Exempel", "role": "chair"}, {"name": "Bo Provsson", "role": "vice-chair"}],
    }
    assert {name: record.values[name] for name in expected} == expected
    loans = [
        (loan["lender"], loan["amount"], loan["interest_rate"], loan["reset_date"]) for loan in record.values["loans"]
    ]
    assert loans == [("SEB", "2000000", "0.0125", "2033-03-28")] * 2
    assert (record.status, [check.name for check in record.checks if not check.passed]) == ("validated", [])
    assert record.fields["revenue"].previous.value == "1400000"
    assert 0.5 < record.coverage < 1


@pytest.mark.parametrize(
    ("old", "new", "check", "status"),
    [
        ("Summa tillgångar | 10 200", "Summa tillgångar | 10 900", "balance", "needs_review"),
        ("Årets resultat | -50", "Årets resultat | -80", "result-agrees", "needs_review"),
        ("769600-0004", "769600-0005", "org-number", "needs_review"),
        ("1,25 %", "25,0 %", "interest-rate", "needs_review"),
        ("2 100 | 2 000", "2 100 | 1 500", "loans-add-up", "needs_review"),
        ("Vatten | -120 | -110", "", "all-utilities", "needs_review"),
        ("Uppvärmning | -410", "Uppvärmning | -4", "range:heating", "needs_review"),
        ("Ada Exempel", "Ada", "chairman-name", "validated"),
        ("redovisat värde | 9 000", "redovisat värde | 8 000", "building-note-agrees", "validated"),
        ("Utgående redovisat värde | 9 000", "Utgående anskaffningsvärde | 8 000", "book-value", "validated"),
    ],
)
def test_a_report_that_contradicts_itself_fails_the_check_and_shows_the_figures(desk, old, new, check, status):
    record = report(desk, (old, new))
    [failed] = [one for one in record.checks if one.name == check and not one.passed]
    assert (record.status, bool(failed.values)) == (status, True)


def test_the_buildings_tax_value_alone_is_not_accepted_as_the_whole(desk):
    assert report(desk).fields["tax_value"].accepted
    record = report(desk, ("Taxeringsvärde mark", "Tomten"))
    assert (record.values["tax_value"], record.fields["tax_value"].accepted) == ("20000000", False)


OWNS = "Föreningen äger fastigheterna Exemplet 1 och Exemplet 2 i Fiktivstad."
LETS = "Föreningen upplåter 24 lägenheter med bostadsrätt samt 2 lägenheter med hyresrätt."
DEPUTY = "Dan Låtsas | Suppleant"
WORDINGS = {
    "several under one label": (
        OWNS,
        "Fastighetsbeteckning: Exemplet 1, Provet 2",
        "property_designation",
        "Exemplet 1, Provet 2",
        True,
    ),
    "a shortened second property": (
        OWNS,
        "Föreningen äger fastigheterna Exemplet 6 och 7.",
        "property_designation",
        "Exemplet 6",
        False,
    ),
    "a second property further on": (
        OWNS,
        "Föreningen äger fastigheten Exemplet 1 i Fiktivstad och Provet 2.",
        "property_designation",
        "Exemplet 1",
        False,
    ),
    "a note is no property": (OWNS, "Fastighet | Not 9", "property_designation", None, False),
    "a date is no property": (OWNS, "Fastighet: Förvärvad 14 oktober 2009", "property_designation", None, False),
    "a deputy with a title": (
        DEPUTY,
        "Suppleant har varit auktoriserad revisor Dan Låtsas.",
        "auditor",
        ["Cia Testberg"],
        True,
    ),
    "a person named nearby": (DEPUTY, "Dan Låtsas | Valberedning", "auditor", ["Cia Testberg"], True),
    "a count in a sentence": (
        LETS,
        "Huset har 24 lägenheter, och samtliga upplåts med bostadsrätt.",
        "apartments",
        24,
        True,
    ),
    "a table of sizes": (LETS, "10 st 1 rum och kök\n14 st 2 rum och kök", "apartments", 24, False),
}


@pytest.mark.parametrize(("old", "new", "field", "value", "accepted"), WORDINGS.values(), ids=WORDINGS)
def test_another_wording_is_read_or_goes_to_review(desk, old, new, field, value, accepted):
    record = report(desk, (old, new))
    assert (record.values[field], record.fields[field].accepted) == (value, accepted)


def test_the_name_keeps_the_first_word_that_the_running_head_leaves_out(desk):
    formal = "Styrelsen för HSB Brf Påhittet lämnar denna redovisning.\nHSB Brf Påhittet har sitt säte här.\n# Förvaltningsberättelse"
    assert report(desk, ("# Förvaltningsberättelse", formal)).values["name"] == "HSB Brf Påhittet"


def test_every_specialist_has_its_own_brief_and_schema():
    template = read_template(SHIPPED["brf"])
    assert len(template.specialists) >= 22
    assert template.team.keys() == template.specialists.keys()
    for name, specialist in template.specialists.items():
        assert specialist.task and specialist.terms and specialist.avoid and specialist.examples, name
        assert 1 <= len(specialist_model(template, name).model_fields) <= 3, name
