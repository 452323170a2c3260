import json

import pytest

OTHER_KINDS = "IFLA and ICOM met. Heritage Link is a network of archives. She teaches Southeast Asian Studies."


@pytest.fixture
def heritage(desk):
    desk.template = "heritage"
    return desk


def rows(record, *columns, field="institutions"):
    found = [tuple(row[column] for column in columns) for row in record.values[field] or []]
    return [row[0] for row in found] if len(columns) == 1 else found


def rejected(record):
    return {one.value["name"]: one.filter for one in record.fields["institutions"].alternatives}


NAMES = {
    "a compound": ("We saw the Rijksmuseum and the Van Abbemuseum.", ["Rijksmuseum", "Van Abbemuseum"]),
    "no keyword": ("Het ligt bij het Historisch Centrum Overijssel.", ["Historisch Centrum Overijssel"]),
    "a definition": ("Zandkamer is a small museum in Delft.", ["Zandkamer"]),
    "an apposition": ("They lent it to the science museum Velora.", ["Velora"]),
    "a list": (
        "Its museums include the Velora, Zandkamer and Oakwell Hall Museum.",
        ["Velora", "Zandkamer", "Oakwell Hall Museum"],
    ),
    "another list": ("Its museums show painters, such as Jo Specimen and Kim Sample.", []),
    "a department's library": (
        "Ask the Southeast Asian Studies Library, Leiden University.",
        ["Southeast Asian Studies Library"],
    ),
    "and in a name": (
        "The Museum of Salt and Sail and the Tide Library shut.",
        ["Museum of Salt and Sail", "Tide Library"],
    ),
    "and between names": ("See the Museum of Salt and Orvel Zoo.", ["Museum of Salt"]),
    "a person's employer": ("Jo Specimen of the Zoutmuseum spoke.", ["Zoutmuseum"]),
    "a small keyword": ("Next to it is the Van Orvel museum.", ["Van Orvel museum"]),
    "a city's own": ("See the Salt Archive of the City of Delft.", ["Salt Archive of the City of Delft"]),
    "a list of subjects": ("See the Museum of Tides, Sail and Trade today.", ["Museum of Tides, Sail and Trade"]),
    "a list of kinds": ("It is run by the Board of Libraries, Archives and Museums (BOLAM).", []),
    "a town's own": ("See Cape Town's Tide Museum and St. Orvel's Library.", ["Tide Museum", "St. Orvel's Library"]),
    "an adjective of place": (
        "See the Dutch Zoutmuseum and the German Museum of Salt. Zie het Delftse Van Orvel Museum.",
        ["Zoutmuseum", "German Museum of Salt", "Van Orvel Museum"],
    ),
    "items under a heading": ("Museums:\nVelora, in the old town\nZandkamer\n", ["Velora", "Zandkamer"]),
    "a name set off": ("It runs an art museum, Velora, by the sea.", ["Velora"]),
    "a foundation that is one": ("See the Orvel Foundation, an art museum.", ["Orvel Foundation"]),
    "a Dutch or": ("Zoek het in ZoekWijzer of Zoutarchief Orvel.", ["Zoutarchief Orvel"]),
    "one of a kind": ("See the Orvel Institute, one of the oldest science museums in the land.", ["Orvel Institute"]),
    "a definite apposition": ("He admired Velora, the open-air museum that had just opened.", ["Velora"]),
    "a former name": ("The Tide Library is old, and was called the Orvel Library until 1990.", ["Tide Library"]),
    "a passive, not a list": ("Its museums are managed by the Ministry of Salt, Sail and Youth.", []),
    "a body's subjects": ("See the Association of Sound and Audiovisual Archives.", []),
    "a kind's building": ("Next door is the Museum Theatre.", []),
    "a congress": ("It runs the Salt Library and Information Congress.", []),
    "a later name": ("It opened as the Musée Orvel and is known today as the Tide Museum.", ["Musée Orvel"]),
    "small French words": (
        "See the Musée d'outils et de Folklore, and the Musée de la Vie saunienne.",
        ["Musée d'outils et de Folklore", "Musée de la Vie saunienne"],
    ),
    "French": ("See the Bibliothèque municipale de Lyon.", ["Bibliothèque municipale de Lyon"]),
    "Spanish, Portuguese, German": (
        "See the Museo de Arte Salino, the Arquivo Geral do Sal and the Museum für Salzkunde.",
        ["Museo de Arte Salino", "Arquivo Geral do Sal", "Museum für Salzkunde"],
    ),
}


@pytest.mark.parametrize(("text", "names"), NAMES.values(), ids=NAMES)
def test_names_are_found_whole(heritage, text, names):
    assert rows(heritage.extract(text), "name") == names


def test_what_is_no_institution_is_kept_with_its_reason(heritage):
    record = heritage.extract(
        f"{OTHER_KINDS} A Dutch Museum has a Library FabLab, a Museum Café and a University Library."
    )
    assert record.values["institutions"] is None
    assert rejected(record) == {
        **dict.fromkeys(["IFLA", "ICOM"], "deny-list"),
        **dict.fromkeys(["Heritage Link", "Southeast Asian Studies", "Library FabLab", "Museum Café"], "other-kind"),
        **dict.fromkeys(["Dutch Museum", "University Library"], "generic-name"),
    }


PLACES = {
    "a city beats the hint": ("The Tide Library in Kuala Lumpur is new.", "NL", ("Kuala Lumpur", "MY", "explicit")),
    "so does the setting": ("Kuala Lumpur grows. The Tide Library is new.", "NL", ("Kuala Lumpur", "MY", "inferred")),
    "a place in passing does not": ("The Tide Library has maps from Paris.", "NL", (None, "NL", "inferred")),
    "a country settles the city": ("The Tide Library, London, Canada.", "GB", ("London", "CA", "explicit")),
    "a place in the name": ("The Tide Library of Portugal is new.", "NL", (None, "PT", "explicit")),
    "a word that is also a town": ("The Phoenix Library is new.", "GB", (None, "GB", "inferred")),
    "an abbreviation that is one": ("The Tide Library (MALI) is new.", "PE", (None, "PE", "inferred")),
    "a district's namesake": ("The Tide Library, in the Salem district.", "BR", (None, "BR", "inferred")),
    "a famous name": ("They reached the Ashmolean Museum.", "NL", (None, "GB", "inferred")),
    "a name's language": ("Het ging naar het Musée Orvel en bleef dus in Frankrijk.", "NL", (None, "FR", "inferred")),
    "a part of one": ("It is in the Tide Library in East Java.", "NL", (None, "ID", "explicit")),
    "a town with its nationality": (
        "Zie het Zoutmuseum in het Zweedse Göteborg.",
        "NL",
        ("Göteborg", "SE", "explicit"),
    ),
    "a region beats a town abroad": ("The Tide Library of Ontario is new.", "CA", (None, "CA", "explicit")),
    "a district and its town": ("The Tide Library in Orvelwijk, Delft is new.", "GB", ("Delft", "NL", "explicit")),
    "an island": ("Duplicates went to the Tide Library on Java.", "NL", (None, "ID", "explicit")),
    "nothing": ("The Tide Library is new.", None, (None, None, "unknown")),
}


@pytest.mark.parametrize(("text", "hint", "place"), PLACES.values(), ids=PLACES)
def test_the_text_says_where_and_a_hint_is_only_a_fallback(heritage, text, hint, place):
    record = heritage.extract(text, hints={"country": hint} if hint else {})
    assert rows(record, "city", "country", "country_basis") == [place]


def test_a_files_name_is_a_hint_and_the_evidence_says_so(heritage):
    record = heritage.extract("The Tide Library is new.", "notes-country-br.txt")
    [cited] = record.fields["institutions"].items[0].cells["country"]
    assert (rows(record, "country"), cited.role, record.status) == (["BR"], "hint", "needs_review")


def test_mentions_abbreviations_and_translations_are_one_row_unless_their_cities_differ(heritage):
    record = heritage.extract(
        "The Museo de la Sal (Salt Museum) in Madrid is old. Its twin is the National Tide Library in Delft. The NTL lent to "
        "the Salt Museum. The Museum of Sail, Boston and the Museum of Sail, Houston did too."
    )
    assert rows(record, "name", "city") == [
        ("Museo de la Sal", "Madrid"),
        ("National Tide Library", "Delft"),
        ("Museum of Sail", "Boston"),
        ("Museum of Sail", "Houston"),
    ]
    first, second, *_ = record.fields["institutions"].items
    assert [piece.text for piece in first.cells["name"]] == ["Museo de la Sal", "Salt Museum", "Salt Museum"]
    assert [piece.text for piece in second.cells["name"]] == ["National Tide Library", "NTL"]
    assert {column: cited[0].text for column, cited in first.cells.items() if column != "name"} == {
        "type": "Museo",
        **dict.fromkeys(["city", "country", "country_basis"], "Madrid"),
    }
    assert record.status == "validated"


def test_identifiers_are_checked_for_form_and_tied_to_their_own_name(heritage):
    record = heritage.extract(
        "The [Zoutmuseum](https://www.wikidata.org/wiki/Q123) and the Tide Library (ISIL NL-DfTL, VIAF: 1234567) lend to the "
        "Sail Archive (ISIL NL-far-too-long-for-one, Wikidata Q0).",
        "notes.md",
    )
    assert rows(record, "name", "isil", "wikidata", "viaf") == [
        ("Zoutmuseum", None, "Q123", None),
        ("Tide Library", "NL-DfTL", None, "1234567"),
        ("Sail Archive", None, None, None),
    ]


def test_a_chat_export_is_read_message_by_message(heritage):
    chat = [
        {"sender": "assistant", "text": "Try the Zoutmuseum in Delft."},
        {"sender": "human", "text": "Is the Zoutmuseum open?"},
    ]
    record = heritage.extract(json.dumps(chat), "chat.json")
    assert [piece.part for piece in record.fields["institutions"].evidence] == ["message 1", "message 2"]


COMPANIES = """
companies:
  type: rows
  columns:
    name: {type: organization}
    type: {type: choice, choices: [bank, maker]}
    country: {type: identifier}
    number: {type: identifier, pattern: '\\b\\d{8}\\b'}
  entities:
    kinds: {bank: {words: [bank], plurals: [banks]}, maker: [works, motors, mills]}
    other_kinds: {regulator: [authority]}
    generic: [central]
    MORE
"""
FIRMS = "Orvel Motors (no. 01234567) in Lyon borrows from the Tide Bank of Norway. The Bank Authority and the Central Bank object."


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("", [("Orvel Motors", "maker", "FR", "01234567"), ("Tide Bank of Norway", "bank", "NO", None)]),
        ("city_required_in: ['NO']", [("Orvel Motors", "maker", "FR", "01234567")]),
        ("threshold: 0.995", []),
        ("weights: {explicit-place: -9}", []),
    ],
)
def test_a_second_entity_template_is_yaml_alone(desk, more, expected):
    desk.fields(COMPANIES.replace("MORE", more))
    assert rows(desk.extract(FIRMS), "name", "type", "country", "number", field="companies") == expected


def test_a_reviewer_restores_a_mention_and_that_teaches(heritage):
    def passage(name):
        return f"The loan came from the {name} House in Delft, and went to the Zoutmuseum in Gouda."

    for name in ("Orvel", "Velora", "Brandal", "Kestrow"):
        record = heritage.extract(passage(name))
        [mention] = record.fields["institutions"].alternatives
        record = heritage.correct(record, "restore", "institutions", observations=[mention.id])
        assert rows(record, "name", "city") == [("Zoutmuseum", "Gouda"), (f"{name} House", "Delft")]
    assert heritage.learn().fields["institutions"].proposed.missed == 0
    assert rows(heritage.extract(passage("Tamsel")), "name") == ["Tamsel House", "Zoutmuseum"]
    assert rows(heritage.extract(OTHER_KINDS), "name") == []


def test_a_run_sums_up_its_rejections_and_eval_shows_what_each_filter_removed(fieldlore, desk):
    path = desk.write("a.txt", f"{OTHER_KINDS} The Zoutmuseum and the University Library came.")
    assert (
        "Rejected mentions: deny-list 2, other-kind 2, generic-name 1"
        in fieldlore("extract", "-t", "heritage", path).err
    )
    truth = [
        {"name": "Zoutmuseum", "type": "museum"},
        {"name": "University Library", "type": "library", "country": "NL"},
    ]
    labels = desk.write("labels.jsonl", json.dumps({"file": "a.txt", "fields": {"institutions": truth}}))
    field, _, *filters = fieldlore("eval", "-t", "heritage", labels).rows
    assert (field["precision"], field["recall"]) == (100, 50)
    assert [tuple(row.values()) for row in filters] == [
        ("deny-list", 2, 0),
        ("generic-name", 0, 1),
        ("other-kind", 2, 0),
    ]
