"""Which counts of its pieces serve a deck best."""
