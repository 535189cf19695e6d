"""The runner of guided games. Each game's own tests play its lessons to the end."""

from playwright.sync_api import expect

from browser import long_cow
from browser.lobby import choose, table_of


def test_a_lesson_waits_points_the_way_and_survives_a_reload(device, server):
    ana = device().visit()
    choose(ana, "long-cow", "Learn to play")
    table = table_of(ana, server)
    lesson = ana.page.get_by_role("region", name="Lesson")
    expect(ana.button("Next")).to_be_visible()
    assert not long_cow.Player(ana).has_move()
    ana.assert_accessible()
    ana.tap("Next")
    long_cow.Player(ana).choose(long_cow.DRAW)
    expect(ana.button(long_cow.END)).to_be_visible()

    words, step = lesson.inner_text(), table.look()["step"]
    assert words.strip() in ana.announced
    ana.page.reload()
    expect(lesson).to_have_text(words)
    expect(ana.page.locator(".advised").first).to_be_visible()
    ana.tap(long_cow.END)
    expect(ana.toast).to_contain_text("follow the pink outline")
    assert table.look()["step"] == step
    assert (
        ana.toast.bounding_box()["y"]
        >= lesson.bounding_box()["y"] + lesson.bounding_box()["height"]
    )
