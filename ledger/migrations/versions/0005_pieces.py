"""How split files are cut, and their pieces."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "cuts",
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("ticket", sa.Integer(), nullable=False),
        sa.Column("event_id", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("survey", sa.Text(), nullable=False),
    )
    op.create_table(
        "pieces",
        sa.Column("file_key", sa.String(), primary_key=True),
        sa.Column("document_id", sa.String(), primary_key=True),
        *(
            sa.Column(name, sa.String(), nullable=False, index=True)
            for name in ("key", "file_sha256", "source", "sha256")
        ),
        sa.Column("submission", sa.Text(), nullable=False),
        sa.Column("standing", sa.Text(), nullable=False),
        sa.Column("pictures", sa.String(), nullable=True),
    )
