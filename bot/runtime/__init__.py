"""The running process: workers, queues, cache, health, settings and logs. No Discord here."""
