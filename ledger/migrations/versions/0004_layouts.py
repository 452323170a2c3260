<<<<<<< HEAD
"""Each record's layout and signature, and its group of lookalikes. A record gets them when it is next read."""
=======
"""Each record's layout, and whether it is validated without a reviewer. Earlier records have no layout."""
>>>>>>> 7d4559e (Show each layout's counts, and the reviewed documents that spoke for a value)

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
<<<<<<< HEAD
    for name in ("layout", "signature", "group_id", "founded_at"):
        op.add_column("heads", sa.Column(name, sa.String(), nullable=False, server_default=""))
    op.add_column("heads", sa.Column("has_drifted", sa.Boolean(), nullable=False, server_default=sa.false()))
    grouped = ["state", "group_id", "status", "worth", "key", "template", "layout", "has_drifted"]
    op.create_index("heads_by_group", "heads", grouped)
    op.create_index("heads_by_founding", "heads", ["template", "founded_at"])
=======
    op.add_column("heads", sa.Column("layout", sa.String(), nullable=True))
    op.add_column("heads", sa.Column("touchless", sa.Boolean(), nullable=True))
    op.create_index("heads_by_layout", "heads", ["template", "state", "layout", "touchless"])
>>>>>>> 7d4559e (Show each layout's counts, and the reviewed documents that spoke for a value)
