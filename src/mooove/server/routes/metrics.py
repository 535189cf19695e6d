"""Prometheus metrics, for an operator who has asked for them."""

from collections.abc import Iterator

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mooove.server.calls import ThisCall
from mooove.server.errors import Refusal
from mooove.server.services import Services

router = APIRouter()


class Figures(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        services = self._services
        writer = services.store.writer
        yield from REGISTRY.collect()
        for name, meaning, value in [
            ("tables", "Tables in memory.", len(services.hall)),
            ("sockets", "Open sockets.", services.sockets.total()),
            ("queued_bots", "Bots thinking or waiting to.", services.bots.queued),
            ("queued_reviews", "Reviews running or waiting to.", len(services.reviewer.queue)),
        ]:
            yield GaugeMetricFamily(f"mooove_{name}", meaning, value)
        for name, meaning, total in [
            ("entries", "Moves and other entries logged.", services.hall.entries_written),
            ("commits", "Groups of writes sent to the database.", writer.commits),
            ("commit_seconds", "Time spent on them.", writer.commit_seconds),
        ]:
            yield CounterMetricFamily(f"mooove_{name}", meaning, total)
        refusals = CounterMetricFamily("mooove_refusals", "Errors answered.", labels=["code"])
        for code, count in services.refusals.items():
            refusals.add_metric([code], count)
        yield refusals


@router.get("/metrics")
async def metrics(call: ThisCall) -> Response:
    if not call.services.settings.metrics:
        raise Refusal("not-found")
    return Response(generate_latest(Figures(call.services)), media_type=CONTENT_TYPE_LATEST)
