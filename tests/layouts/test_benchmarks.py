"""The layout benchmarks in their smallest form."""

import json

import pytest

from bench import remembering, senders, touchless


@pytest.fixture
def folder(desk, tmp_path):
    """A labelled set from three senders. The desk gives the benchmarks a home with the shared cache."""
    (tmp_path / "template.yaml").write_text(senders.template_for("delivery-form"))
    for part, numbers in {"train": (0,), "dev": (1, 2)}.items():
        made = [senders.document("delivery-form", sender, number) for sender in range(3) for number in numbers]
        for name, data, _ in made:
            (tmp_path / name).write_bytes(data)
        (tmp_path / f"{part}.jsonl").write_text("\n".join(json.dumps({"file": n, "fields": f}) for n, _, f in made))
    return tmp_path


def test_each_trial_on_a_set_scores_the_documents_that_it_should(folder, capsys):
    options = ["--drop", "weight", "--orders", "1", "--batch", "5", "--groups", f"{folder}/groups.json"]
    touchless.main(["stream", "two", "unseen", "--set", str(folder), "--plot", f"{folder}/plot.png", *options])
    results = [line.split()[:3] for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")]
    assert results == [["stream", "documents", "5"], ["two", "documents", "3"], ["unseen", "documents", "9"]]
    assert len(set(json.loads((folder / "groups.json").read_text()).values())) == 3
    assert (folder / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_a_trial_on_a_set_needs_the_set(capsys):
    with pytest.raises(SystemExit):
        touchless.main(["stream"])
    assert "needs --set" in capsys.readouterr().err


def test_the_cost_of_a_memory_is_measured_at_the_sizes_asked_for(desk, capsys, monkeypatch):
    for name, count in {"FITTED": 4, "TIMED": 1, "CORRECTED": 1}.items():
        monkeypatch.setattr(remembering, name, count)
    remembering.main(["--layouts", "5", "--examples", "5"])
    assert [line[:22] for line in capsys.readouterr().out.splitlines()] == [
        "5 senders, 5 layouts  ",
        "a correction among 5 e",
    ]
