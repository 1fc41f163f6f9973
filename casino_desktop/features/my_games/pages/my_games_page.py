"""My Games: every game that someone here has moved in, a page at a time."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.rules import Rules
from casino_desktop.features.my_games.controllers.game_list import ON_A_PAGE, GameList, Scope
from casino_desktop.features.my_games.listing import Branches
from casino_desktop.features.my_games.pages.entry_words import about, remark
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.library import LeftOut
from casino_desktop.household.next_game import refreshed_seats
from casino_desktop.household.people import name_of
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Chip, Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.locale_text import breakable, decimal
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, Look, Type, smooth
from casino_desktop.kit.table_choices import PortraitChip
from casino_desktop.players.characters import character_of, characters_at
from casino_desktop.text import words


class SeatFaces(QWidget):
    """Overlapping portraits, which take the same room for two as for four."""

    def __init__(self, faces: Sequence[str], look: Look) -> None:
        super().__init__()
        self.faces = faces
        self.setFixedSize(look.px(92), look.px(44))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.height()
        step = (self.width() - side) / (len(self.faces) - 1)
        with QPainter(self) as painter:
            for seat, face in reversed(list(enumerate(self.faces))):
                paint_portrait(smooth(painter), QRectF(seat * step, 0, side, side), face)


class MyGamesPage(ClothPage):
    # Each of these carries a `GameEntry`.
    go_on_wanted = Signal(object)
    continue_here_wanted = Signal(object)
    review_wanted = Signal(object)
    copy_wanted = Signal(object)

    widest = 920

    def __init__(self, games: GameList) -> None:
        super().__init__(games.preferences, "")
        self.title, self.games = self.tr("My games"), games
        self.setAccessibleName(self.title)
        games.changed.connect(self.rebuild_soon)

    def set_active(self, active: bool) -> None:
        if active:
            self.games.reload()
        super().set_active(active)

    def header(self) -> QLayout | None:
        title = super().header()
        assert title is not None
        return stack(title, self._scopes(), gap=self.look.px(4)) if len(self.games.scopes) > 1 else title

    def body(self) -> QLayout:
        look, games = self.look, self.games.page.games
        notes = [Text(note, look, colour=MUTED, align=CENTRE) for note in self._notes()]
        if not games and self.games.is_complete:
            empty = self.tr("No games yet. Every game that you play is kept here.")
            empty = self.tr("No game is deleted.") if self.games.scope is Scope.DELETED else empty
            return stack(None, Text(empty, look, Type.HEADING, align=CENTRE), *notes, None, gap=look.px(8))
        return stack(*map(self._game, games), *notes, None, gap=look.px(5))

    def footer(self) -> QLayout | None:
        games, parts = self.games, list[QWidget | QLayout]()
        if games.news:
            parts.append(Text(breakable(games.news), self.look, colour=GOLD, align=CENTRE))
        if games.page.first or games.has_older:
            parts.append(self._pager())
        return stack(*parts) if parts else None

    def _scopes(self) -> Choice:
        person, scopes = self.preferences.now.person, self.games.scopes
        titles = {
            Scope.HOUSE: self.tr("The whole house") if Scope.OWN in scopes else self.tr("All games"),
            Scope.DELETED: self.tr("Deleted games"),
        }
        chips: dict[str, str | Chip] = {
            scope.value: titles.get(scope)
            or PortraitChip(name_of(person), character_of(person.seat), self.look)
            for scope in scopes
        }
        shown = self.games.scope.value
        return Choice(
            self.tr("Show"), chips, self.look, shown, lambda to: self.games.choose(Scope(to)), "show"
        )

    def _notes(self) -> list[str]:
        if not self.games.is_complete:
            return [self.tr("Your older games are being fetched. They will be here in a moment.")]
        files = self.games.left_out
        notes = {
            LeftOut.DAMAGED: self.tr("%n damaged file(s) had to be set aside.", "", files[LeftOut.DAMAGED]),
            LeftOut.NEWER: self.tr(
                "A newer version of Casino is needed for %n file(s).", "", files[LeftOut.NEWER]
            ),
            LeftOut.UNREADABLE: self.tr(
                "%n file(s) could not be read just now.", "", files[LeftOut.UNREADABLE]
            ),
        }
        return [" ".join(note for cause, note in notes.items() if files[cause])] if files else []

    def _game(self, branches: Branches) -> Plate:
        rows = stack(*(self._row(entry, len(branches) > 1) for entry in branches), gap=self.look.px(8))
        plate = Plate(rows, self.look)
        rows.setContentsMargins(*map(self.look.px, (10, 7, 8, 7)))
        return plate

    def _row(self, entry: GameEntry, has_branches: bool) -> QLayout:
        look, settings, has_guests = self.look, self.preferences.now, self.games.has_guests(entry)
        seats = refreshed_seats(entry.seats, settings)
        names = words.side_names(seats, Rules.parse(entry.rules))
        details, note = about(entry, names, settings.house_rules, has_guests), remark(entry, has_branches)
        lines = stack(None, self._score(entry, names), Text(breakable(details), look, Type.SMALL, MUTED))
        if note:
            lines.addWidget(Text(note, look, Type.SMALL, GOLD))
        lines.addStretch(1)
        buttons = self._buttons(entry, has_guests)
        for button in buttons:
            button.setAccessibleDescription(f"{words.figures(details, names, entry.scores)} {note}".strip())
        game = row(SeatFaces(characters_at(seats), look), Grow(lines), gap=look.px(12))
        if not self.is_wide or settings.large_text:
            return stack(game, Flow(buttons))
        line = row(Grow(game), *buttons)
        if entry.is_deleted:  # or a double click on Delete would bring the game back
            line.addSpacing(look.px(130))
        return line

    def _score(self, entry: GameEntry, names: Sequence[str]) -> QLayout:
        look, line = self.look, row(gap=self.look.px(5))
        for side, (name, points) in enumerate(zip(names, entry.scores, strict=True)):
            colour = MUTED if entry.is_deleted else GOLD if side == entry.winner else CREAM
            line.addWidget(Name(words.before_number(name), look, colour=colour))
            line.addWidget(Text(str(points), look, Type.HEADING, colour, bold=True, wrap=False))
            line.addSpacing(look.px(10))
        line.addStretch(1)
        return line

    def _buttons(self, entry: GameEntry, has_guests: bool) -> list[FeltButton]:
        def button(text: str, name: str, action: Callable[[GameEntry], object]) -> FeltButton:
            return self.page_button(text, lambda: action(entry), f"{name}-{entry.key}")

        if entry.is_deleted:
            # It has the name of Delete, so that the focus passes between the two.
            return [button(self.tr("Bring back"), "delete", lambda it: self.games.set_deleted(it, False))]
        delete = button(self.tr("Delete"), "delete", lambda it: self.games.set_deleted(it, True))
        if entry.state in (GameState.AWAY, GameState.WAITING):
            return [button(self.tr("Rejoin"), "go-on", self.go_on_wanted.emit), delete]
        if entry.state is GameState.FINISHED:
            first = button(self.tr("Review"), "review", self.review_wanted.emit)
        else:
            first = button(self.tr("Continue"), "go-on", self.go_on_wanted.emit)
            first.primary = entry.counts
        if has_guests:
            return [first, button(self.tr("Continue here"), "here", self.continue_here_wanted.emit), delete]
        return [first, button(self.tr("Save a copy…"), "copy", self.copy_wanted.emit), delete]

    def _pager(self) -> QLayout:
        games, (shown, first, total) = self.games, self.games.page
        where = self.tr("{first}–{last} of {all}")
        where = where.format(first=decimal(first + 1), last=decimal(first + len(shown)), all=decimal(total))
        newer = [self._turner(self.tr("Newer"), games.newer, "newer", first > 0)]
        older = [self._turner(self.tr("Older"), games.older, "older", games.has_older)]
        if total > 3 * ON_A_PAGE:
            newer.insert(0, self._turner(self.tr("Newest"), games.newest, "newest", first > 0))
            older.append(self._turner(self.tr("Oldest"), games.oldest, "oldest", games.has_older))
        place = Text(where, self.look, Type.SMALL, MUTED, align=CENTRE)
        return row(None, *newer, place, *older, None, gap=self.look.px(4))

    def _turner(self, text: str, turn: Callable[[], None], name: str, is_enabled: bool) -> FeltButton:
        def on_click() -> None:
            turn()
            self.scroll_to_top()
            # At either end this button will be disabled, so the focus goes to the one that turns back.
            if not self.games.page.first:
                button.setObjectName("older")
            elif not self.games.has_older:
                button.setObjectName("newer")

        button = self.page_button(text, on_click, name)
        button.setEnabled(is_enabled)
        return button
