"""The tables as they are now. Every change to them needs a migration."""

from sqlalchemy import JSON, BigInteger, Column, Date, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# One row for each user about whom anything is held. Changes to their runs lock it.
players = Table(
    "players",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("next_number", Integer, nullable=False),
    Column("last_played", Integer),  # The run that `/arena undo` acts on.
    Column("last_deck", Text),
)

runs = Table(
    "runs",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("format", Text, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer),
    Column("status", Text, nullable=False),
    Column("hero", Text),
    Column("date", Date),
    Column("reward", Integer),
    Column("games", Text, nullable=False),
    Column("going", Text),
    Column("key", Text, nullable=False),  # The runs of one import share it.
    Column("source", Text, nullable=False),
)

members = Table(
    "leaderboard_members",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Index("ix_leaderboard_members_user_id", "user_id"),
)

bags = Table(
    "bags",
    metadata,
    Column("channel_id", BigInteger, primary_key=True, autoincrement=False),
    Column("states", JSON, nullable=False),  # Oldest first; null stands for no bag.
)

receipts = Table(
    "receipts",
    metadata,
    Column("interaction_id", BigInteger, primary_key=True, autoincrement=False),
)
