"""What goes with a hint on a phone: the marks, the ghost, and Why?."""

import pytest

from casino_desktop.coach import advice
from casino_desktop.coach.ideas.idea import Explanation, Idea, Reply
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.lines import LineWords
from casino_desktop.engine import Move
from casino_desktop.engine.cards import Cards
from casino_desktop.host.commands import Play
from tests.features.together.phone.phones import SIDEWAYS, TABLET, UPRIGHT, held, lying
from tests.features.together.phone.test_layout import NAMES, faults_of

AT_STAKE = "hands=TD KC 5S/3H 3D 9C; table=4C 6H QS; stock=TS TH TC 2C 2D 3C 3S QH"
FOUR = (
    "hands=TD KC 5S AC/3H 3D 9C 8H/7C 7D JC JD/5H 5D KH KD; table=4C 6H QS [8@1 2H 6C];"
    "stock=TS TH TC 2C 2D 3C 3S QH"
)
TAKE, TRAIL = Move.parse("TDx4C,6H"), Move.parse("TD")
FEAR = Explanation(Idea.TAKE_POINTS, Cards.parse("QS"), Reply(1, Move.parse("TSxTD,4C,6H")))
SMALL = (320, 568)
# Whether the ghost lies over any card.
COVERS = """() => {
    const ghost = document.getElementById("ghost").getBoundingClientRect();
    return [...document.querySelectorAll("#play [data-card]")].map((card) => card.getBoundingClientRect())
        .some((card) => Math.min(card.right, ghost.right) > Math.max(card.left, ghost.left)
            && Math.min(card.bottom, ghost.bottom) > Math.max(card.top, ghost.top));
}"""


@pytest.fixture
def hinted(wired, monkeypatch):
    def show(position=AT_STAKE, names=(), is_explained=True, **options):
        hint = MoveComparison(TAKE, TRAIL, 2.0, explanation=FEAR, is_explained=is_explained)
        monkeypatch.setattr(advice, "hint", lambda *_: hint)
        wiring = wired(position, **options)
        wiring.seat_all(*names)
        wiring.room.game_server.allow_hints(True)
        wiring.room.settle()
        ask(wiring, "#hint", "hint").sees("#ask-why")
        return wiring

    return show


def ask(wiring, button, kind):
    wiring.phone.tap(button)
    wiring.until(lambda: wiring.of_type(kind))
    wiring.room.coach.answer()
    wiring.room.settle()
    return wiring.phone


def test_a_hint_marks_its_cards_and_ghosts_the_reply_until_a_card_is_picked_up(hinted):
    wiring = hinted(is_explained=False)
    phone = wiring.phone
    assert phone.attributes('[data-mark="pointed"]', "data-card") == ["QS"]
    assert set(phone.attributes('[data-mark="feared"]', "data-card")) == {"TD", "4C", "6H"}
    assert phone.attributes("#ghost", "aria-label")[0].startswith("Ola could take 4 of clubs")
    assert not phone.page.evaluate(COVERS)
    phone.sees("#ask-why.needed", "Why?")
    phone.tap(held("TD"))
    phone.sees("#hint")
    assert phone.attributes("[data-mark], #ghost", "class") == []
    phone.tap(lying("4C"))
    wiring.until(lambda: wiring.of_type("move"))
    assert [sent["move"] for sent in wiring.of_type("move")] == [str(TAKE)]


def test_why_plays_both_lines_and_leaves_the_real_table_as_it_was(hinted):
    wiring = hinted(clock=True)
    loaded = "performance.getEntriesByType('resource').some(({name}) => name.includes('why.'))"
    phone = wiring.phone
    before = phone.page.inner_html("#play")
    assert not phone.page.evaluate(loaded)
    ask(wiring, "#ask-why", "why").sees(".why-moves", "Better. You get 10♦.")
    assert phone.attributes(".why-others .card", "aria-label")[0].endswith(", imagined")
    assert set(phone.attributes(".why .card:not(.imagined)", "data-shown")) <= phone.cards("#play")
    phone.page.clock.run_for(90_000)
    phone.sees(".why-caption", "This time: Ola gets 10♦.")
    assert phone.attributes(".why-moves button", "aria-pressed") == ["false", "true"]
    phone.page.keyboard.press("Escape")
    phone.until("!document.querySelector('dialog[open]')")
    assert (phone.page.inner_html("#play"), wiring.of_type("move")) == (before, [])


def test_a_lost_question_is_asked_again_and_new_cards_end_why(hinted):
    wiring = hinted(clock=True)
    phone, wiring.up = wiring.phone, 0
    phone.tap("#ask-why")
    wiring.until(lambda: wiring.of_type("why"))
    wiring.up = 1
    phone.page.clock.run_for(2100)
    wiring.until(lambda: wiring.room.coach.asked)
    wiring.room.coach.answer()
    wiring.room.settle()
    phone.sees(".why-moves", "Better.")
    server = wiring.room.game_server
    server.submit(Play(0, server.snapshot(0).revision, TAKE))
    wiring.room.settle()
    phone.until("!document.querySelector('dialog[open], #ghost, [data-mark], .advised')")


@pytest.mark.parametrize(
    "sizes",
    [
        [(SMALL, 16)],
        pytest.param([(UPRIGHT, 16), (SIDEWAYS, 16), (TABLET, 16), (UPRIGHT, 32)], marks=pytest.mark.slow),
    ],
    ids=["small", "others"],
)
@pytest.mark.parametrize("goal", ["most", "fewest"])
def test_the_hint_and_why_are_legible_in_norwegian(hinted, sizes, goal, monkeypatch):
    # The longest odds that a move can carry.
    monkeypatch.setattr(
        LineWords,
        "verdict",
        lambda told, move: f"{told._worth(move)} {told._gets(1, 'flest spar 15 % av gangene')}",
    )
    wiring = hinted(f"rules=goal:{goal}; {FOUR}", NAMES, locale="nb-NO", clock=True)
    phone = wiring.phone
    faults = faults_of(phone, "hint", sizes)
    ask(wiring, "#ask-why", "why").sees(".why-moves", "Bedre.")
    phone.page.clock.run_for(90_000)
    assert faults + faults_of(phone, "why", sizes) == []
