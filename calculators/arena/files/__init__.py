"""Files of runs: our own export, players' sheets and trackers' logs."""
