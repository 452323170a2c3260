"""Each record's layout and signature, and its group of lookalikes. A record gets them when it is next read."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("layout", "signature", "group_id", "founded_at"):
        op.add_column("heads", sa.Column(name, sa.String(), nullable=False, server_default=""))
    op.add_column("heads", sa.Column("has_drifted", sa.Boolean(), nullable=False, server_default=sa.false()))
    grouped = ["state", "group_id", "status", "worth", "key", "template", "layout", "has_drifted"]
    op.create_index("heads_by_group", "heads", grouped)
    op.create_index("heads_by_founding", "heads", ["template", "founded_at"])
