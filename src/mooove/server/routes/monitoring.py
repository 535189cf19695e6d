"""A health check, and Prometheus metrics for an operator who has asked for them."""

from collections.abc import Iterator

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mooove.server.http.messages import answer
from mooove.server.services import Services
from mooove.tables.refusals import Refusal

router = APIRouter()


class Figures(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        services = self._services
        tables, writer = services.tables, services.store.writer
        yield from REGISTRY.collect()
        for name, meaning, value in [
            ("tables", "Tables in memory.", len(tables.registry)),
            ("sockets", "Open sockets.", services.sockets.total()),
            ("queued_bots", "Bots thinking or waiting to.", services.compute.queued.total()),
            ("queued_reviews", "Reviews running or waiting to.", len(tables.reviews.queue)),
        ]:
            yield GaugeMetricFamily(f"mooove_{name}", meaning, value)
        for name, meaning, total in [
            ("entries", "Moves and other entries logged.", tables.registry.entries_written),
            ("commits", "Groups of writes sent to the database.", writer.commits),
            ("commit_seconds", "Time spent on them.", writer.commit_seconds),
        ]:
            yield CounterMetricFamily(f"mooove_{name}", meaning, total)
        refusals = CounterMetricFamily("mooove_refusals", "Errors answered.", labels=["code"])
        for code, count in services.refusals.items():
            refusals.add_metric([code], count)
        yield refusals


@router.get("/healthz")
async def health(request: Request) -> Response:
    if request.scope["services"].compute.is_warming_up():
        raise Refusal("starting")
    return answer({"status": "ok"})


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    services: Services = request.scope["services"]
    if not services.settings.metrics:
        raise Refusal("not-found")
    return Response(generate_latest(Figures(services)), media_type=CONTENT_TYPE_LATEST)
