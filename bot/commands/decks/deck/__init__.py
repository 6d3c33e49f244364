"""/deck: saving, comparing and tuning decks. `slash` declares the group."""
