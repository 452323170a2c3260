import re
import shlex
from itertools import takewhile
from pathlib import Path

import openpyxl
import pytest

import fieldlore
from fieldlore.settings import Settings
from records.templates.loading import load_template
from tests.making import pdf
from tests.splitting import bills

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("fieldlore "))
    return [
        list(takewhile(lambda word: word not in (">", "&"), shlex.split(line, comments=True)[1:])) for line in lines
    ]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    (tmp_path / "fieldlore").symlink_to(ROOT / "fieldlore")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_whole_templates_load(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())  # code holds no links
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    for block in blocks(page, "yaml"):
        assert not block.startswith("schema:") or load_template(block.encode(), page.name).fields


@pytest.mark.parametrize(
    ("page", "printed"),
    [("README.md", "validated"), ("docs/python.md", "<Record 'april.pdf'"), ("docs/drafting.md", "client='")],
)
def test_the_python_examples_run(page, printed, desk, clone, capsys):
    """The one that needs Kafka runs in tests/kafka/test_client.py."""
    exec("".join(block for block in blocks(page, "python") if "Client" not in block), {})
    assert printed in capsys.readouterr().out


def test_no_page_has_a_python_example_that_no_test_runs():
    plugin = "".join(path.read_text() for path in (ROOT / "examples" / "plugin").rglob("*.py"))
    others = (page for page in PAGES if page.name not in ("README.md", "python.md", "kafka.md", "drafting.md"))
    assert [page.name for page in others for block in blocks(page, "python") if block not in plugin] == []


def test_every_export_and_method_is_in_the_manual():
    manual = (ROOT / "docs" / "python.md").read_text()
    names = [*fieldlore.__all__, *(name for name in dir(fieldlore.Fieldlore) if name[0] != "_" and name != "close")]
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_the_learning_walkthrough_mends_two_records(fieldlore, clone):
    runs = [fieldlore(*words) for words in commands("docs/learning.md")]
    assert ({run.status for run in runs}, runs[-1].rows[0]["changed"]) == ({0}, 2)


def test_the_teaching_walkthrough_mends_the_summary_that_nobody_corrected(fieldlore, clone):
    (clone / "summary.yaml").write_text(blocks("docs/teaching.md", "yaml")[0])
    assert {fieldlore(*words).status for words in commands("docs/teaching.md")} == {0}
    values = [record["values"] for record in fieldlore("records").rows]
    assert {"borrower": "Pat Imaginary", "loan": "99500"} in values


def test_the_examples_of_ask_and_draft_run_without_a_model(fieldlore, clone):
    asked, whole, drafted = (
        fieldlore(*words) for page in ("asking", "drafting") for words in commands(f"docs/{page}.md")
    )
    assert (whole.status, "client" in load_template(whole.out.encode(), "").fields) == (0, True)
    assert "£185,000" in [answer["text"] for answer in asked.rows[0]["answers"]]
    assert (drafted.status, list(load_template((clone / "summary.yaml").read_bytes(), "").fields)) == (0, ["client"])


def test_the_other_examples_run_on_stand_ins_for_the_users_files(fieldlore, clone, desk):
    """Those that need a server are run by its own tests, and a `correct` names a row or a page of the user's own."""
    invoice = (ROOT / "fieldlore" / "samples" / "invoices" / "april.pdf").read_bytes()
    texts = {"reports/a.txt": "Antal lägenheter: 12", "articles/a.txt": "The Ferrow Museum lies in Ferrow."}
    texts |= {"bills.yaml": bills.TEMPLATE, "suppliers.csv": "number,name,vat_id,iban\n1,Tarnwick,,"}
    files = {"invoice.pdf": invoice, "invoices/a.pdf": invoice, "scans.pdf": pdf(bills.bill("B-1"), bills.bill("B-2"))}
    for name, content in ({name: text.encode() for name, text in texts.items()} | files).items():
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).write_bytes(content)
    workbook = openpyxl.Workbook()
    for row in (["number", "name", "vat_id", "Bank account"], [1, "Tarnwick", None, "GB82 WEST 1234 5698 7654 32"]):
        workbook.active.append(row)
    workbook.active.title = "Active"
    workbook.save(clone / "vendors.xlsx")
    desk.extract("Applicant: Jo Specimen", document_id="loan-1042")
    pages = ("brf", "connectors", "entities", "invoice-template", "lookups", "operating", "splitting", "tables")
    local = ("extract", "export", "lookup", "parse", "prune", "forget")
    examples = [words for page in pages for words in commands(f"docs/{page}.md") if words[0] in local]
    runs = {" ".join(words): fieldlore(*words) for words in examples if not {"--query", "--status"} & {*words}}
    assert len(runs) >= 16 and {line: run.err for line, run in runs.items() if run.status} == {}


@pytest.mark.parametrize("words", [words for page in PAGES for words in commands(page)], ids=" ".join)
def test_every_command_and_flag_in_the_manual_exists(words, fieldlore):
    helped = fieldlore(*words[: 2 if words[0] in ("template", "lookup") else 1], "--help")
    assert helped.status == 0
    assert [word for word in words if word.startswith("--") and word not in helped.out] == []


def test_every_setting_is_in_the_manual():
    manual = "".join(page.read_text() for page in PAGES)
    assert [name for name in Settings.model_fields if f"FIELDLORE_{name.upper()}" not in manual] == []
