"""What `/metrics` reports. No label holds anything that a user typed."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.commands = Counter(
            "oddsmith_commands", "Commands and button presses", ["command"], registry=registry
        )
        self.errors = Counter(
            "oddsmith_errors",
            "Interactions that got no answer, by cause",
            ["kind"],
            registry=registry,
        )
        self.acknowledge = Histogram(
            "oddsmith_acknowledge_seconds",
            "From receiving an interaction to Discord accepting the first response",
            buckets=(0.01, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3),
            registry=registry,
        )
        self.queue = Gauge(
            "oddsmith_queue_depth", "Work that is waiting, by kind", ["kind"], registry=registry
        )
        self.cache = Counter(
            "oddsmith_cache_lookups", "Cache hits and misses", ["result"], registry=registry
        )
        self.shed = Counter(
            "oddsmith_charts_shed", "Replies sent without their chart", registry=registry
        )
        self.restarts = Counter(
            "oddsmith_worker_restarts", "Workers that died or were stopped", registry=registry
        )
