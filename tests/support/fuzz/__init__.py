"""Fuzzing whatever reads text. `make fuzz` is the long run, and test_fuzz.py the short one."""
