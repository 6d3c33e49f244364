"""The best mulligan, and the chance that it gives."""
