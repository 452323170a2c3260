"""Business keys, lookup tables, the feed of changes, webhooks, and what `watch` has taken."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _column(name: str, kind: sa.types.TypeEngine[object] | type, is_key: bool = False) -> sa.Column[object]:
    return sa.Column(name, kind, nullable=False, primary_key=is_key)


def upgrade() -> None:
    op.add_column("heads", sa.Column("change", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("heads", sa.Column("was_validated", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE heads SET was_validated = true WHERE status = 'validated'")
    op.create_index("heads_by_change", "heads", ["change", "key"])
    op.create_table("counters", _column("name", sa.String, True), _column("value", sa.Integer))
    op.create_table(
        "business_keys",
        _column("id", sa.Integer, True),
        *(_column(name, sa.String) for name in ("digest", "key", "repeats")),
    )
    op.create_index("business_keys_in_turn", "business_keys", ["digest", "id"])
    op.create_index("business_keys_by_record", "business_keys", ["key", "digest"], unique=True)
    op.create_index("ix_business_keys_repeats", "business_keys", ["repeats"])
    op.create_table(
        "lookup_tables",
        _column("name", sa.String, True),
        _column("version", sa.String),
        _column("rows", sa.Integer),
        _column("at", sa.String),
        _column("content", sa.LargeBinary),
    )
    op.create_table(
        "webhooks",
        _column("key", sa.String, True),
        *(_column(name, sa.String) for name in ("told", "erased_at", "due", "claimed_until")),
        *(_column(name, sa.Integer) for name in ("erased_revision", "failures", "ticket")),
    )
    op.create_index("ix_webhooks_due", "webhooks", ["due"])
    op.create_table(
        "taken",
        _column("mark", sa.String, True),
        _column("at", sa.String),
        _column("state", sa.String),
    )
