"""Exact odds for card games."""
