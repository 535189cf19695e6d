"""The database as it is now. A change here needs a new file in migrations/versions."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, MetaData, Table, Text

metadata = MetaData()

Key = Text().with_variant(Text(collation="C"), "postgresql")

entries = Table(
    "entries",
    metadata,
    Column("table_id", Key, primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("written", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

codes = Table(
    "codes",
    metadata,
    Column("code", Key, primary_key=True),
    Column("table_id", Key, nullable=False),
    Column("watch", Boolean, nullable=False),
    Column("expires", BigInteger, nullable=False, index=True),
)

key_values = Table(
    "key_values",
    metadata,
    Column("key", Key, primary_key=True),
    Column("value", Text, nullable=False),
    sqlite_with_rowid=False,
)
