"""Saved decks, each player's seat at an Arkham table, the undo journal, and long control states.

A bag's JSON may also name its scenario from here on. Bags of format 0001 are read as they are.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("last_rules", sa.Text))
    op.add_column("players", sa.Column("last_groups", sa.Text))
    op.add_column(
        "runs", sa.Column("edited", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "changes",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("run", sa.Integer),
        sa.Column("change", sa.JSON, nullable=False),
    )
    op.create_table(
        "decks",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("rules", sa.Text),
        sa.Column("groups", sa.Text),
    )
    op.create_table(
        "deck_wants",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("deck", sa.Text, primary_key=True),
        sa.Column("question", sa.JSON, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("seat", sa.JSON, nullable=False),
    )
    op.create_index("ix_seats_channel_id", "seats", ["channel_id"])
    op.create_table(
        "control_texts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("used", sa.Date, nullable=False),
    )
    op.create_index("ix_control_texts_user_id", "control_texts", ["user_id"])
    op.create_index(
        "ix_runs_scores", "runs", ["user_id", "format", "wins", "losses", "hero", "reward", "games"]
    )
    op.create_index("ix_runs_age", "runs", ["user_id", "date", "number"])
