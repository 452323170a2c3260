"""Counts a language model's calls as senders' documents arrive, with `adopt_after: 1` and no reviewer.

The model is a scripted server that quotes each document's labels. So this measures how soon a layout needs no call, and
says nothing of any real model's accuracy.
"""

import argparse
import os
import tempfile
from collections import Counter
from typing import Any

from bench import senders
from bench.common import show
from evaluation.scoring import of_document, score_record
from fieldlore import Fieldlore, Settings
from records.templates.loading import load_template
from tests.scripted import ScriptedServer

POLICY = "learning: {adopt_after: 1}\n"


def quoting(labels: dict[str, Any]) -> Any:
    """Return a script that answers for the fields that a request asks for, from labels that the caller keeps current."""
    return lambda request: {
        name: labels.get(name) for name in request["response_format"]["json_schema"]["schema"]["required"]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", choices=senders.kinds(), default=senders.kinds()[0])
    parser.add_argument("--senders", type=int, default=6)
    parser.add_argument("--rounds", type=int, default=6, help="documents from each sender")
    parser.add_argument("--trusted", action="store_true", help="as FIELDLORE_MODEL_TRUSTED")
    options = parser.parse_args()
    source, labels = senders.template_for(options.kind) + POLICY, dict[str, Any]()
    template = load_template(source.encode(), options.kind)
    with ScriptedServer() as server, tempfile.TemporaryDirectory() as folder:
        os.environ["OPENAI_BASE_URL"] = server.url
        server.say(quoting(labels))
        own = {"database_url": f"sqlite:///{folder}/ledger.sqlite", "blobs": f"{folder}/blobs", "model": "scripted"}
        with Fieldlore(Settings(**own, model_trusted=options.trusted)) as fieldlore:
            fieldlore._services.catalogue.adopt_first(template)
            for number in range(options.rounds):
                counts = Counter[str]()
                for sender in range(options.senders):
                    name, data, true = senders.document(options.kind, sender, number)
                    labels.update(true)
                    record = fieldlore.extract_bytes(template.name, data, name)
                    tally = of_document(score_record(template, true, record).values())
                    calls = record.model.calls if record.model else 0
                    counts.update(
                        {"calls": calls, "documents with a call": int(calls > 0), "wholly right": tally.documents_right}
                    )
                    counts.update({"touchless": tally.touchless, "accepted errors": tally.accepted_wrong})
                show(
                    f"document {number + 1} of {options.senders} senders",
                    "  ".join(f"{key} {n}" for key, n in counts.items()),
                )


if __name__ == "__main__":
    main()
