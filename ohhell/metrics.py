"""Prometheus metrics, at `/metrics`. docs/monitoring.md lists them."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from prometheus_client import CollectorRegistry, Gauge, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from games.online.overdue import count_overdue_games
from ohhell.task_figures import BEAT, DELAY_BUCKETS, Figures, read_figures
from players.outcomes import Activity

PATH = "/metrics"
DATABASE_SECONDS = 1.0

REGISTRY = CollectorRegistry()
MOVE_SECONDS = Histogram(
    "ohhell_move_seconds",
    "Time to answer a move, with its wait for a thread.",
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2.5, 5, 10),
    registry=REGISTRY,
)
OPEN_STREAMS = Gauge(
    "ohhell_open_streams",
    "Streams that this server holds.",
    registry=REGISTRY,
    multiprocess_mode="livesum",
)


class _OverdueCount(Thread):
    """On a thread of its own, so that a scrape can give up on a database that hangs."""

    games: int | None = None

    def run(self) -> None:
        try:
            with suppress(DatabaseError):
                self.games = count_overdue_games()
        finally:
            connection.close()


class _WholeInstallation(Collector):
    """Figures that every web process reports alike. Those that cannot be read are left out."""

    def __init__(self) -> None:
        self._overdue = _OverdueCount()
        self._lock = Lock()

    def collect(self) -> Iterator[Metric]:
        with self._lock:
            # A count that still hangs is waited for again, so that threads do not pile up.
            if not self._overdue.is_alive():
                self._overdue = _OverdueCount(name="Overdue games", daemon=True)
                self._overdue.start()
            overdue = self._overdue
        figures = read_figures()
        overdue.join(DATABASE_SECONDS)
        games = overdue.games
        yield GaugeMetricFamily(
            "ohhell_database_up", "Whether the database answered.", int(games is not None)
        )
        if games is not None:
            yield GaugeMetricFamily(
                "ohhell_overdue_games", "Games that have waited too long for a worker.", games
            )
        if settings.REDIS_URL:
            yield GaugeMetricFamily(
                "ohhell_redis_up", "Whether Redis answered.", int(figures is not None)
            )
        if figures:
            yield from (_queue_delays(figures), _failed_jobs(figures), _last_seen(figures))


def _queue_delays(figures: Figures) -> Metric:
    family = HistogramMetricFamily(
        "ohhell_queue_delay_seconds", "Time that a task waited for a worker.", labels=["queue"]
    )
    for queue in settings.CELERY_TASK_QUEUES:
        counts = accumulate(figures.delay_counts(queue))
        buckets = list(zip(map(floatToGoString, DELAY_BUCKETS), counts, strict=True))
        family.add_metric([queue], buckets, figures.total_delay(queue))
    return family


def _failed_jobs(figures: Figures) -> Metric:
    # The label is not called `job`, which Prometheus keeps for itself.
    family = CounterMetricFamily(
        "ohhell_failed_jobs", "Failed tasks, mails, push messages and backups.", labels=["kind"]
    )
    # Each series starts at zero, or Prometheus would see no increase at its first failure.
    scheduled = [entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()]
    kinds: list[Any] = [*scheduled, *settings.CELERY_TASK_ROUTES, *Activity.values]
    counts = dict.fromkeys(kinds, 0.0) | figures.failures()
    for kind, count in sorted(counts.items()):
        family.add_metric([kind], count)
    return family


def _last_seen(figures: Figures) -> Metric:
    family = GaugeMetricFamily(
        "ohhell_last_seen_timestamp_seconds",
        "When beat last reported, or a worker last took a task from the queue; 0 for never.",
        labels=["part"],
    )
    for part in (*settings.CELERY_TASK_QUEUES, BEAT):
        family.add_metric([part], figures.last_seen(part) or 0)
    return family


REGISTRY.register(_WholeInstallation())
_THIS_PROCESS = ProcessCollector(registry=REGISTRY)


class _EveryWorker(Collector):
    """The `process_*` metrics of all the workers, each labelled with its number."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def collect(self) -> Iterator[Metric]:
        families: dict[str, Metric] = {}
        for path in sorted(self._folder.glob("*.worker")):
            number, pid = path.stem.split("-")
            for family in ProcessCollector(pid=partial(int, pid), registry=None).collect():
                samples = [each._replace(labels={"worker": number}) for each in family.samples]
                family.samples = []
                families.setdefault(family.name, family).samples += samples
        yield from families.values()


@contextmanager
def shared_metrics_folder() -> Iterator[Path | None]:
    """Where the workers that are started meanwhile keep their figures. None without metrics."""
    if not settings.METRICS_TOKEN:
        yield None
        return
    with TemporaryDirectory(prefix="ohhell-metrics-") as folder:
        # prometheus_client reads this when it is imported, so it affects new processes only.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield Path(folder)


def report_all_workers(folder: Path, number: int) -> None:
    """A scrape lands on any worker, so each must give the figures of all."""
    (folder / f"{number}-{os.getpid()}.worker").touch()
    for own in (MOVE_SECONDS, OPEN_STREAMS, _THIS_PROCESS):
        REGISTRY.unregister(own)
    MultiProcessCollector(REGISTRY, str(folder))
    REGISTRY.register(_EveryWorker(folder))


def forget_worker(folder: Path, pid: int) -> None:
    """Its moves stay counted, since a counter must not go down."""
    mark_process_dead(pid, str(folder))
    for path in folder.glob(f"*-{pid}.worker"):
        path.unlink()


class MetricsMiddleware:
    """Answers before the host check and the HTTPS redirect, which a local scraper would fail."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.METRICS_TOKEN or request.path.rstrip("/") != PATH:
            return self.get_response(request)
        # The caller's address proves nothing: behind a proxy on this host, it is always local.
        scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not constant_time_compare(token, settings.METRICS_TOKEN):
            return HttpResponse(
                _("Send OHHELL_METRICS_TOKEN as a bearer token."),
                "text/plain; charset=utf-8",
                status=401,
                headers={"WWW-Authenticate": "Bearer"},
            )
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return HttpResponse(encode(REGISTRY), content_type, headers={"Cache-Control": "no-store"})
