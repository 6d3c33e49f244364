"""Players, runs, leaderboards, bags and receipts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("next_number", sa.Integer, nullable=False),
        sa.Column("last_played", sa.Integer),
        sa.Column("last_deck", sa.Text),
    )
    op.create_table(
        "runs",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("losses", sa.Integer),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("hero", sa.Text),
        sa.Column("date", sa.Date),
        sa.Column("reward", sa.Integer),
        sa.Column("games", sa.Text, nullable=False),
        sa.Column("going", sa.Text),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
    )
    op.create_table(
        "leaderboard_members",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_index("ix_leaderboard_members_user_id", "leaderboard_members", ["user_id"])
    op.create_table(
        "bags",
        sa.Column("channel_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("states", sa.JSON, nullable=False),
    )
    op.create_table(
        "receipts",
        sa.Column("interaction_id", sa.BigInteger, primary_key=True, autoincrement=False),
    )
