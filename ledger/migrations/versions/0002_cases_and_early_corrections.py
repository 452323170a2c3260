"""What each document says to its case, corrections that wait for their record, and the indexes that pruning needs."""

import hashlib
import json
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "case_members",
        *_texts("template", "case_id", "key", "document_id", "sha256"),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("unread", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("template", "case_id", "key"),
    )
    op.create_table(
        "case_statements",
        *_texts("key", "field", "template", "case_id", "claim"),
        sa.Column("finding", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", "field"),
    )
    op.create_table(
        "early_corrections",
        *_texts("place", "key", "until"),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("place"),
    )
    op.create_index("case_statements_by_claim", "case_statements", ["template", "case_id", "field", "claim", "key"])
    for table, column in (
        ("case_members", "key"),
        ("early_corrections", "key"),
        ("extractions", "blob"),
        ("parses", "blob"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
    op.execute(  # version 0: a member's statements are written when its case is next settled
        "INSERT INTO case_members (template, case_id, key, document_id, sha256, version, unread) "
        "SELECT DISTINCT template, case_id, key, '', '', 0, '[]' FROM submissions WHERE case_id IS NOT NULL"
    )
    _add_cases_to_fingerprints()
    now = datetime.now(UTC).isoformat(timespec="microseconds")
    # One that was dated in the future would outrank every later one. Its own date stays in its content.
    op.execute(sa.text("UPDATE submissions SET submitted_at = :now WHERE submitted_at > :now").bindparams(now=now))


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.String(), nullable=False) for name in names]


def _add_cases_to_fingerprints() -> None:
    """So that a record's next reading gives no new revision unless something has changed."""
    connection = op.get_bind()
    keys = "SELECT key FROM case_members UNION SELECT template || '#' || case_id FROM case_members"
    latest = sa.text("SELECT record FROM revisions WHERE key = :key ORDER BY revision DESC LIMIT 1")
    extend = sa.text("UPDATE heads SET fingerprint = fingerprint || :ending WHERE key = :key")
    for key in connection.scalars(sa.text(keys)).all():
        document = json.loads(connection.scalar(latest, {"key": key}) or "{}").get("document", {})
        if document.get("case"):
            company = json.dumps([document["case"], document.get("documents", [])])
            connection.execute(extend, {"key": key, "ending": ":" + hashlib.sha256(company.encode()).hexdigest()[:16]})
