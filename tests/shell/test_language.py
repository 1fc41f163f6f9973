import re
import shutil
from itertools import groupby

import pytest
from PySide6.QtCore import QLocale, QTimer, QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from casino_desktop import players
from casino_desktop.coach import review as judging
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.daily import deal as daily
from casino_desktop.kit.choice import Tabs
from casino_desktop.shell.language import use_language
from scripts import translations
from scripts.translations import messages
from tests.support.clocks import START
from tests.support.driver import Key, flush

each_language = pytest.mark.parametrize("language", translations.LANGUAGES)
CHOICE = "hands=4C 4S 8H/9D JC KH; table=4D 5S [9@1 2C 7D]"


def catalogue(language):
    return translations.FOLDER / f"casino_{language}.ts"


@each_language
def test_the_catalogue_holds_exactly_what_the_source_asks_for(language, tmp_path):
    fresh = shutil.copy(catalogue(language), tmp_path)
    translations.update(fresh, language)
    assert messages(fresh) == messages(catalogue(language)), "Run: python -m scripts.translations"


@each_language
def test_nothing_is_unfinished(language):
    assert translations.unfinished(catalogue(language)) == []
    assert [key for key, forms in messages(catalogue(language)).items() if not all(forms)] == []


@each_language
def test_placeholders_and_mnemonics_survive_translation(language):
    def marks(text):
        return set(re.findall(r"\{[^}]*\}|[{}&]|%[n\d]", text))

    for (_, source), forms in messages(catalogue(language)).items():
        for form in forms:
            assert marks(form) == marks(source), form


@each_language
def test_the_compiled_catalogue_says_what_its_source_says(language, qapp):
    compiled = QTranslator()
    assert compiled.load(str(catalogue(language).with_suffix(".qm")))
    for (context, source), forms in messages(catalogue(language)).items():
        counts = (1, 2) if len(forms) > 1 else (-1,)
        assert [compiled.translate(context, source, None, count) for count in counts] == forms


@each_language
def test_the_words_without_qt_are_those_of_the_same_catalogue(language):
    compiled = catalogue(language).with_suffix(".json").read_text("utf-8")
    assert compiled == translations.without_qt(catalogue(language)), "Run: python -m scripts.translations"


def test_every_bracketed_plural_has_english_forms():
    english = messages(catalogue("en"))
    bracketed = [key for key in messages(catalogue("nb")) if "(s)" in key[1]]
    assert bracketed
    for key in bracketed:
        one, many = english[key]
        assert one != many
        assert "(s)" not in one + many


def played(rules, seats, seed=1):
    game, bot = Game.new(rules, seed=seed, seats=seats), players.create("beginner")
    while game.winner is None:
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def dialog_stops(name):
    flush()
    dialog = QApplication.activeModalWidget()
    yield name, dialog
    dialog.reject()
    flush()


def page_stops(player, name):
    tabs = player.page.findChild(Tabs)
    for tab in list(tabs.chips) if tabs else [""]:
        if tab:
            player.press(f"tab-{tab}")
        yield f"{name}-{tab}", player.window
    player.key(Key.Key_Escape)


def tour_of_the_home(player):
    window, people = player.window, player.window.services.people
    yield "home", window
    player.command("statistics")
    yield from page_stops(player, "no-statistics")
    for seed in (1, 2, 3):
        window.services.saver.finish(played("classic target:5", (Seat(), Seat.of("strong")), seed), START)
    player.set(rules="norwegian raise-own:off", best_of=3, head_start=(2, 0))
    for command in ("settings", "rules", "statistics", "calendar"):
        player.command(command)
        yield from page_stops(player, command)
    player.command("about")
    yield from dialog_stops("about")
    people.remove(people.add("Per").id)
    ola = people.add("Ola")
    player.command("people")
    for button in ("add", f"edit-{ola.id}"):
        player.press(button)
        yield from page_stops(player, button)
    yield from page_stops(player, "people")
    player.window.navigator.home()
    player.press("play")
    player.command("home")
    yield "continue", window
    player.command("new")
    for button in ("partners", "who-guest", "other-rules", "house-rules"):
        player.press(button)
    for name in ("house-rules", "rule-sets", "new"):
        yield from page_stops(player, name)
    window.files.open(translations.FOLDER / "missing.casino")
    yield from dialog_stops("notice")


def tour_of_the_table(player):
    window = player.window
    player.sit(CHOICE)
    player.set(card_memory=True)
    player.command("moves")
    yield "memory", window
    player.set(card_memory=False)
    player.command("moves")
    player.drag("4C", "4D")
    assert player.choices
    yield "chooser", window
    player.key(Key.Key_Escape)
    player.command("hint")
    flush()
    yield "hint", window
    player.start("person", "person")
    yield "cover", window
    partners = (Seat(), Seat.of("beginner"), Seat.of("casual"), Seat.of("strong"))
    for name, rules, seats in (("two", "classic", partners[:2]), ("four", "norwegian teams:on", partners)):
        game, bot = Game.new(rules, seed=2, seats=seats), players.create("casual")
        for _ in range(20):
            game.play(bot.choose(game.position.view(game.position.turn)))
        player.play(game)
        player.client.set_paused(True)
        yield f"table-{name}", window
        player.play(played(f"{rules} target:5", seats))
        player.command("score-pad")
        yield f"score-pad-{name}", window


def tour_of_the_coach(player):
    window = player.window
    player.command("lessons")
    course = player.page.runner
    for step in range(len(course.exercises) + 2):
        course.pose(step)
        yield f"lesson-{step}", window
    player.review(played("classic target:1", (Seat(), Seat.of("casual"))))
    flush()
    yield "review-story", window
    player.press("moves")
    yield "review", window
    player.key(Key.Key_Right)
    yield "review-next", window
    player.command("puzzles")
    yield "puzzle", window
    player.play_by_pointer(list(player.page.runner.exercise.margins)[-1])
    yield "puzzle-wrong", window
    player.command("daily")
    page, bot = player.page, players.create("beginner")
    page.client.note_hint()
    yield "daily", window
    while not (page.overlay and page.deal.master_end):
        if page.table.can_move:
            page.client.play(bot.choose(page.table.frame.view))
        flush()
    yield "daily-result", window


@pytest.fixture
def quick_coach(monkeypatch):
    monkeypatch.setattr(daily, "MASTER", "beginner")
    monkeypatch.setattr(judging, "judge", lambda view, move: judging.Verdict(view.seat, move, move, 1, 0, 0))


class Spy(QTranslator):
    """Notes what is asked for, and leaves the answer to the real catalogue."""

    def __init__(self):
        super().__init__()
        self.asked = []

    def isEmpty(self):
        return False

    def translate(self, context, source, disambiguation=None, n=-1):
        self.asked.append((context, source))

    def unanswered(self):
        known = messages(catalogue("nb"))
        ours = {context for context, _ in known}
        missed = set()
        # PySide's tr() tries the name of each base class in turn, but for a plural only the first.
        for source, run in groupby(self.asked, key=lambda key: key[1]):
            tried = list(run)
            if not any(key in known for key in tried[: 1 if "%n" in source else None]):
                missed.add(tried[0])
        assert ours & {context for context, _ in self.asked}
        return {(context, source) for context, source in missed if not re.match("Q[A-Z]", context)}


@pytest.fixture
def spy(player, qapp):
    player.set(language="nb")
    translator = Spy()
    qapp.installTranslator(translator)
    yield translator
    qapp.removeTranslator(translator)


def texts(root):
    for widget in (root, *root.findChildren(QWidget)):
        yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()


@pytest.mark.parametrize("tour", [tour_of_the_home, tour_of_the_table, tour_of_the_coach])
def test_no_page_asks_for_a_text_that_norwegian_lacks(player, spy, quick_coach, tour):
    for _, widget in tour(player):
        flush()
        widget.grab()
    assert spy.unanswered() == set()


def test_a_text_asked_for_in_the_wrong_context_is_noticed(player, spy):
    player.window.tr("Casino")
    player.window.tr("Undo")
    assert spy.unanswered() == {("Window", "Undo")}


@pytest.mark.parametrize(
    "tour",
    [
        tour_of_the_table,
        *(pytest.param(tour, marks=pytest.mark.slow) for tour in (tour_of_the_home, tour_of_the_coach)),
    ],
)
def test_english_shows_real_plurals(player, quick_coach, tour):
    for name, widget in tour(player):
        assert [text for text in texts(widget) if "(s)" in text or "%n" in text] == [], name


@pytest.mark.parametrize(
    ("wanted", "word"),
    [
        (["nb-NO", "en-US"], "Angre"),
        (["nn-NO"], "Angre"),
        (["sv-SE", "no"], "Angre"),
        (["en-GB", "nb-NO"], "Undo"),
        (["de-DE"], "Undo"),
    ],
)
def test_the_system_language_is_followed(player, monkeypatch, wanted, word):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wanted)
    use_language("system")
    assert QApplication.translate("GamePage", "Undo") == word


def test_the_setting_switches_a_running_game_and_back(player):
    player.sit(CHOICE)
    position = player.game.position
    for language, card, menu in (("nb", "hjerter 8", "&Angre"), ("en", "8 of hearts", "&Undo")):
        player.set(language=language)
        flush()
        assert player.card("8H").accessibleName() == card
        assert player.window.findChild(QAction, "action-undo").text() == menu
        assert player.game.position == position


def test_the_lessons_follow_the_language(player):
    player.set(language="nb")
    player.command("lessons")
    assert player.page.runner.exercises[0].task["nb"] in player.page.guide.strip.accessibleName()


@each_language
def test_no_menu_has_two_entries_on_one_key(player, language):
    player.set(language=language)
    flush()
    fields = QLineEdit(), QPlainTextEdit()
    bar = player.window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu), *(field.createStandardContextMenu() for field in fields)):
        keys = re.findall("&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(keys) == len(set(keys)), keys


def test_qts_own_buttons_and_menus_are_in_bokmal(player):
    player.set(language="nb")
    button = QDialogButtonBox.StandardButton
    box = QDialogButtonBox(button.Cancel | button.Save | button.Open | button.Close)
    assert {each.text() for each in box.buttons()} == {"Avbryt", "Lagre", "Åpne", "Lukk"}
    field = QLineEdit()
    assert any(action.text().startswith("&Lim inn") for action in field.createStandardContextMenu().actions())


def test_the_question_before_overwriting_is_in_bokmal(player, tmp_path):
    player.set(language="nb")
    player.sit(CHOICE)
    (tmp_path / "old.casino").touch()
    player.command("save-as")
    dialog, seen = player.window.findChild(QFileDialog), set()

    def answer():
        question = QApplication.activeModalWidget()
        seen.update(texts(question))
        question.reject()

    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "old.casino"))
    QTimer.singleShot(0, answer)
    dialog.accept()
    assert {"old.casino finnes allerede.\nVil du erstatte filen?", "&Ja", "&Nei"} <= seen
    assert "Fil&navn:" in texts(dialog)
    dialog.reject()
