"""An index that holds all by which the queue is filtered, counted and sorted."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_index("heads_listed", "heads", ["state", "status", "template", "audit", "worth", "updated_at", "key"])
