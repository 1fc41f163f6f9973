"""The games that the home offers: the one in progress, a table with other screens, and a new one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.household.next_game import as_they_are_now, next_head_start, next_seats
from casino_desktop.household.settings import Settings
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.destination import Destination
from casino_desktop.kit.tile import Picture
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words

translate = QCoreApplication.translate

_LONGEST_NAME = 18  # letters, in a caption


@dataclass(frozen=True)
class Tables:
    """What there is of play with other screens."""

    seats: tuple[Seat, ...] = ()  # of the table that is open now, hosted or joined
    is_host: bool = False
    is_waiting: bool = False  # for its seats to fill
    has_knock: bool = False
    has_the_game: bool = False  # it is where the game in progress is played
    had_guests: bool = False  # the game in progress, which would be hosted again
    can_rejoin: bool = False


class Offer(NamedTuple):
    way: Destination
    title: str
    caption: str
    picture: Picture


def game_offers(game: Game | None, settings: Settings, tables: Tables) -> list[Offer]:
    """The likeliest first."""
    offers = _open_table(tables) if tables.seats else []
    if game and not tables.has_the_game:
        offers += _in_progress(
            game, as_they_are_now(game.record.seats, settings), tables.had_guests, is_first=not offers
        )
    faces, caption = characters_at(next_seats(settings)), _next_table(settings)
    if offers:
        title = translate("HomePage", "Play a new game")
        offers.append(Offer(Destination.PLAY, title, caption, pictures.company(faces)))
    else:
        offers.append(Offer(Destination.PLAY, translate("HomePage", "Play"), caption, pictures.table(faces)))
    if tables.can_rejoin and not tables.seats:
        caption = translate("HomePage", "Your seat as a guest is kept")
        offers.insert(
            1, Offer(Destination.REJOIN, translate("HomePage", "Rejoin the table"), caption, pictures.door)
        )
    return offers


def _open_table(tables: Tables) -> list[Offer]:
    if not tables.is_host:
        caption = translate("HomePage", "You have a seat at someone else’s table.")
    elif tables.has_knock:
        caption = translate("HomePage", "Someone is knocking at your table.")
    elif tables.is_waiting:
        caption = translate("HomePage", "Your table is open, and waits for guests.")
    else:
        caption = translate("HomePage", "Your table is open, and the game goes on for your guests.")
    seated = pictures.table(characters_at(tables.seats))
    offers = [Offer(Destination.TABLE, translate("HomePage", "Back to the table"), caption, seated)]
    if tables.is_host:
        kept = translate("HomePage", "The game is kept") if tables.has_the_game else ""
        offers.append(
            Offer(Destination.CLOSE_TABLE, translate("HomePage", "Close the table"), kept, pictures.door)
        )
    return offers


def _in_progress(game: Game, seats: Sequence[Seat], had_guests: bool, is_first: bool) -> list[Offer]:
    faces, lines = characters_at(seats), [_standing(game, seats)]
    if had_guests:
        lines.append(translate("HomePage", "Opens the table for your guests again."))
    picture = pictures.table(faces) if is_first else pictures.company(faces)
    offers = [Offer(Destination.RESUME, translate("HomePage", "Continue"), "\n".join(lines), picture)]
    if had_guests and is_first:
        title, caption = translate("HomePage", "Continue here"), translate("HomePage", "All at this screen")
        offers.append(Offer(Destination.ALONE, title, caption, pictures.screen(faces[:2])))
    return offers


def _next_table(settings: Settings) -> str:
    seats = _briefly(next_seats(settings))
    names = [
        f"{name} ({words.level_name(seat.level)})" if seat.level else name
        for seat, name in zip(seats, words.seat_names(seats), strict=True)
    ]
    parts = [words.joined(map(words.isolated, names))]
    if Rules.parse(settings.rules).core.teams:
        parts.append(translate("HomePage", "Partners"))
    if settings.best_of:
        parts.append(translate("HomePage", "Best of {games}").format(games=settings.best_of))
    if any(next_head_start(settings)):
        parts.append(translate("HomePage", "Head start"))
    return " · ".join(parts)


def _standing(game: Game, seats: Sequence[Seat]) -> str:
    record = game.record
    names = words.side_names(_briefly(seats), record.rules)
    lines = [
        words.figures(
            translate("HomePage", "Round {number}").format(number=len(game.timeline)), names, game.scores
        )
    ]
    if best_of := record.series.best_of:
        title = translate("HomePage", "Best of {games}").format(games=best_of)
        lines.append(words.figures(title, names, record.series.wins(len(names))))
    return "\n".join(lines)


def _briefly(seats: Sequence[Seat]) -> list[Seat]:
    """With names so short that each fits a line of a tile."""
    return [
        replace(seat, name=seat.name[: _LONGEST_NAME - 1].rstrip() + "…")
        if len(seat.name) > _LONGEST_NAME
        else seat
        for seat in seats
    ]
