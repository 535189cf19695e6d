"""The end screen draws what was won, counts it up, and knows how close it was."""

from playwright.sync_api import expect

from browser.device import AN_HOUR, TALL_PHONE
from browser.long_cow_tables import cow, draw, lay, table_with


def won_by_a_pair(server, rivals_cows):
    cows = [8, 8, 0, 0, 0, 4, *[-8] * rivals_cows, *[0] * (3 - rivals_cows)]
    return server.table(options={"cows": cows}, actions=["start 5 3", "roll 34566", "pull sets"])


def test_a_close_game_and_a_rout_end_differently(server, device):
    phones = [device(), device()]
    for rivals_cows, remarks in [
        (2, ["By a whisker: 3 to 2!", "So close! 2 to 3."]),
        (1, ["Udderly magnificent.", "No use crying over spilt milk."]),
        (0, ["A stampede: 3 to 0!", "Not your day. Every game starts level!"]),
    ]:
        table = won_by_a_pair(server, rivals_cows)
        for seat, phone in enumerate(phones):
            expect(phone.sit(table, seat).page.locator(".remark")).to_have_text(remarks[seat])
        expect(phones[0].page.locator(".prize .cc-cow-art")).to_have_count(3 + rivals_cows)


def test_the_herds_are_drawn_while_the_scores_count_up(server, device):
    herds = [cow("holstein", 4), cow("longhorn", 1)]
    steps = [*draw(), *lay(herds[0]), "play calf", "end", *lay(herds[1]), "end"]
    table = table_with(server, herds, steps, spare=0)
    ana = device(size=TALL_PHONE, speed="normal", reduced_motion="no-preference")
    ana.page.clock.install(time=0)
    ana.page.clock.pause_at(AN_HOUR)
    totals = ana.sit(table, 0).page.locator(".score-total")

    expect(totals).to_have_text(["0", "0"])
    ana.page.clock.run_for(1100)
    expect(totals).to_have_text(["5", "3"])
    ana.page.clock.run_for(1200)
    expect(totals).to_have_text(["11", "3"])
    expect(ana.page.locator(".prize .lc-art-cow")).to_have_count(2)
    expect(ana.page.locator(".winner .prize-points")).to_have_text(["6", "1", "1", "3"])
    assert ana.out_of_sight(".score-card, .ending .button") == []
