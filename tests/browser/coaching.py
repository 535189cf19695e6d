"""What the coach's browser tests share."""

from coach.helpers import A_PAIR_FOR_THE_WIN


def cosmic_table(server, actions, rival="casual", names=()):
    table = server.table(
        seats=("human", rival), sit=not names, options=A_PAIR_FOR_THE_WIN, actions=actions
    )
    for name in names:
        table.sit(name)
    return table


def region(device, name):
    return device.page.get_by_role("region", name=name, exact=True)


def press(device, name, within=None):
    device.button(name, within).press("Enter")


def assert_usable(device):
    device.assert_accessible()
    device.assert_in_reach()
    device.double_text()
    device.assert_in_reach()
    device.double_text(False)
