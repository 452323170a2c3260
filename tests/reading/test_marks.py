from tests.making import read, word_file


def test_code_and_bold_keep_their_places():
    document = read(
        "Pushing is `push`, and **`pull`** is next.\n\n| Key |\n|---|\n| `size` |\n\n```\nmake all\n```", "a.md"
    )
    assert [(document.text[one.start : one.end], one.kind) for one in document.marks] == [
        ("push", "code"),
        ("pull", "strong"),
        ("size", "code"),
        ("make all", "code"),
    ]
    assert read("It pushes with `push`.", "a.md").marks[0].start == 15


def test_a_lists_items_keep_their_depth():
    document = read("Kit:\n\n- Tent\n\n  It is green.\n\n  - Pegs\n- Stove\n", "a.md")
    assert [line.item for line in document.lines] == [0, 1, 0, 2, 1]
    written = word_file(lambda file: (file.add_paragraph("Kit:"), file.add_paragraph("Tent", "List Bullet")))
    assert [line.item for line in read(written, "a.docx").lines] == [0, 1]
