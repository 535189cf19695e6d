import asyncio
import re

import pytest
from py_vapid import Vapid
from server.positions import BEFORE_AN_ATTACK

from mooove.server import push
from tables.push_service import PushService
from tables.world import MemoryStorage, World, refusal_of, run

ATTACK = ["play alien-abduction", "target p1 c1"]


@pytest.fixture
def service(monkeypatch):
    with PushService() as running:
        monkeypatch.setattr(push, "KNOWN_SERVICES", re.compile(re.escape(running.address) + "/.*"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield running


class Game:
    """Ben is to play, and may attack Ana. Both have asked for alerts."""

    async def begin(self, world, service):
        self.world, self.service = world, service
        self.ana, self.ben = await world.player("Ana"), await world.player("Ben")
        self.id = await world.seat_players("long-cow", self.ana, self.ben, actions=BEFORE_AN_ATTACK)
        for token in (self.ana, self.ben):
            await world.ask("players/me/push", service.subscription, token)
        assert await self.alerted() == ["Ben"]
        return self

    async def alerted(self, token=None, action=None):
        self.service.received.clear()
        if action:
            await self.world.move(self.id, token, action)
        await self.world.service.alerts.send_due()
        await self.world.settle()
        return [message["name"] for message in self.service.received]


def play(service, scenario):
    async def begin(world):
        await scenario(await Game().begin(world, service))

    storage = MemoryStorage()
    run(begin, log=storage, push=push.WebPush(storage, "https://cows.example/"))


def test_one_alert_a_turn_that_names_no_card_and_none_while_looking(service):
    async def scenario(game):
        assert await game.alerted(game.ben, ATTACK) == ["Ana"]
        assert service.received == [{"table": game.id, "game": "long-cow", "name": "Ana"}]
        assert Vapid.verify(service.authorization)
        assert service.authorization.endswith((await game.world.ask("push-key"))["key"])
        assert await game.alerted(game.ana, "allow") == []
        _, page = await game.world.watch(game.id, game.ana)
        assert await game.alerted(game.ben, "end") == []
        game.world.service.subscribers.remove(page)
        assert await game.alerted(game.ana, "draw") == []
        assert await game.alerted(game.ana, "end") == ["Ben"]

    play(service, scenario)


def test_an_alert_outlasts_a_restart_and_is_sent_by_one_server(service):
    async def scenario(game):
        await game.world.move(game.id, game.ben, "end")
        service.received.clear()
        others = [World(game.world.log, game.world.service.push) for _ in range(2)]
        await asyncio.gather(*(other.service.alerts.send_due() for other in others))
        await asyncio.gather(*(other.settle() for other in others))
        assert [message["name"] for message in service.received] == ["Ana"]

    play(service, scenario)


@pytest.mark.parametrize(("status", "is_kept"), [(404, False), (410, False), (307, True)])
def test_a_dead_subscription_is_dropped_and_no_redirect_is_followed(service, status, is_kept):
    async def scenario(game):
        service.statuses.append(status)
        assert await game.alerted(game.ben, ATTACK) == ["Ana"]
        await game.alerted(game.ana, "allow")
        assert await game.alerted(game.ben, "end") == ["Ana"] * is_kept

    play(service, scenario)


def test_a_429_is_waited_out(service):
    async def scenario(game):
        service.statuses.append(429)
        assert await game.alerted(game.ben, "end") == ["Ana"]
        for seconds, expected in [(29, []), (1, ["Ana"]), (60, [])]:
            game.world.now += seconds
            assert await game.alerted() == expected

    play(service, scenario)


def test_a_slow_service_delays_no_move(service):
    async def scenario(game):
        service.may_answer.clear()
        sending = asyncio.create_task(game.alerted(game.ben, "end"))
        while [message["name"] for message in service.received] != ["Ana"]:
            await asyncio.sleep(0.01)
        assert (await game.world.move(game.id, game.ana, "draw"))["legal"]
        assert not sending.done()
        service.may_answer.set()
        await sending
        elsewhere = {**service.subscription, "endpoint": "https://push.invalid/a"}
        assert (
            await refusal_of(game.world.ask("players/me/push", elsewhere, game.ana))
            == "bad-endpoint"
        )

    play(service, scenario)


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.invalid/a", False),
        ("https://fcm.googleapis.com@other.invalid/a", False),
        ("https://other.invalid\\.push.apple.com/a", False),
        ("https://other.invalid/.push.apple.com/a", False),
    ],
)
def test_only_the_browsers_services_are_known(endpoint, is_known):
    """A pattern is matched here, and nothing is sent."""
    assert bool(push.KNOWN_SERVICES.fullmatch(endpoint)) == is_known
