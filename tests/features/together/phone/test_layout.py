"""Every screen, at the sizes of phones and a tablet, in both languages and with text at 200%."""

from pathlib import Path

import pytest

from tests.features.together.phone.phones import SIDEWAYS, TABLET, UPRIGHT, held, lying, page_address

FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8").strip().removesuffix(";")
# A browser's bars take some of the height.
SCREENS = [(UPRIGHT, 16), ((360, 560), 16), ((640, 300), 16), (TABLET, 16), (UPRIGHT, 32), (SIDEWAYS, 32)]
CROWD = (
    "rules=royal; hands=3C 6H 9H KH/2C 8D/AC 2D/TS TD; table=7S 2H 4C 5D 3D QS [8@1 5S 3S 8C];"
    "stock=AD AH AS 2S; piles=TC/JC//; score=12/14/13/19"
)
NAMES = "Bestefar Ola Kristoffersen fra Trondheim", "Mia", "Jon"


def faults_of(phone, screen, sizes=SCREENS):
    found = []
    for size, text in sizes:
        phone.resize(size, text)
        found += [
            f"{screen} at {size}, {text} px: {fault}" for fault in phone.page.evaluate(FAULTS, text == 16)
        ]
    phone.resize(UPRIGHT)
    return found


@pytest.mark.parametrize(
    ("locale", "sizes"),
    [
        pytest.param("nb-NO", [(UPRIGHT, 16)], id="upright"),
        *(pytest.param(locale, SCREENS, id=locale, marks=pytest.mark.slow) for locale in ("en-GB", "nb-NO")),
    ],
)
def test_nothing_is_clipped_or_overlaps(wired, page_server, locale, sizes):
    wiring = wired(CROWD, locale=locale)
    phone, game_server, faults = wiring.phone, wiring.room.game_server, []

    def look(screen):
        phone.sees(screen)
        faults.extend(faults_of(phone, screen, sizes))

    phone.page.goto(page_address(page_server.link, game_server.saved_table.key))
    look("#join")
    phone.tap("#enter")
    look("#lobby")
    others = [wiring.room.guest(name) for name in NAMES]
    others[-1].leave()
    game_server.hand_over(2)
    wiring.room.settle()
    look(".my-turn")
    phone.drag("3C", lying("3D"))
    look("#chooser")
    phone.tap("#chooser .plain")
    phone.tap(held("9H"))
    look("#spot")
    for sheet in ("score", "menu"):
        phone.tap(f'#play [data-opens="{sheet}"]')
        look(f"#{sheet}")
        phone.tap(f"#{sheet} .close")
    game_server.remove(0)
    wiring.room.settle()
    look("#notice")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_danish_notes_and_a_refusal_that_names_a_house_rule_fit(wired, locale):
    wiring = wired("rules=danish; hands=AH 2S 5S TD/3C; table=4C KD [10@0 3D 7H]", locale=locale)
    phone = wiring.seat_all()
    phone.sees(held("TD"), "10/16")
    phone.drag("AH", lying("3D"))
    phone.sees('#prompt[data-tone="alert"]')
    assert not faults_of(phone, "#prompt")


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_nothing_is_clipped_or_overlaps_at_the_end(wired, locale):
    wiring = wired("rules=norwegian; hands=9H/3C; table=4C 5D 7S; piles=AC TD/2S; score=3/20", locale=locale)
    phone = wiring.seat_all(NAMES[0])
    phone.play("9Hx4C,5D")
    wiring.others[0].command("move", move="3C")
    phone.sees("#ending")
    faults = faults_of(phone, "#ending")
    assert not faults, "\n".join(faults)


def test_a_fault_is_noticed(wired):
    phone = wired(CROWD).join()
    phone.sees("#lobby")
    phone.page.evaluate("document.querySelector('#lobby button').style.cssText = 'flex: none; width: 30px'")
    assert any("is broken" in fault for fault in phone.page.evaluate(FAULTS, True))
