"""Hearthstone: deck codes and the card table."""
