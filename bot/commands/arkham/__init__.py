"""Arkham Horror: the chaos bag, skill tests and Henry Wan."""
