"""The log and the short codes."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.create_table(
        "entries",
        sa.Column("table_id", key, primary_key=True),
        sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("written", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "codes",
        sa.Column("code", key, primary_key=True),
        sa.Column("table_id", key, nullable=False),
        sa.Column("watch", sa.Boolean, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False, index=True),
    )
