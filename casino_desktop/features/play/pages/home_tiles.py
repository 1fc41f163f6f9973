"""The home's tiles for the game in progress and for a new one."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.rules import Length, Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.household.game_index import GameEntry
from casino_desktop.household.next_game import next_best_of, next_head_start, next_seats, refreshed_seats
from casino_desktop.household.settings import Settings
from casino_desktop.kit import tile_pictures
from casino_desktop.kit.routes import Destination, HomeTile
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words
from casino_desktop.text.rules import preset_name

translate = QCoreApplication.translate

_LONGEST_NAME = 18  # letters, in a caption


def continue_tile(game: GameEntry, settings: Settings, is_first: bool) -> HomeTile:
    """Makes the tile Continue. With `is_first` it is the home's large tile."""
    seats = refreshed_seats(game.seats, settings)
    picture = (tile_pictures.table if is_first else tile_pictures.portrait_row)(characters_at(seats))
    caption, preset = _scores(game, seats), Rules.parse(game.rules).preset
    if preset != Rules.parse(settings.rules).preset:  # or the rules shown beside it would mislead
        caption = f"{preset_name(preset)} · {caption}"
    return HomeTile(Destination.RESUME, translate("HomePage", "Continue"), caption, picture)


def play_tile(settings: Settings) -> HomeTile:
    picture = tile_pictures.table(characters_at(next_seats(settings)))
    return HomeTile(Destination.PLAY, translate("HomePage", "Play"), _next_table(settings), picture)


def quick_tile() -> HomeTile:
    title, caption = translate("HomePage", "Quick round"), translate("HomePage", "A game of just one round")
    return HomeTile(Destination.QUICK, title, caption, tile_pictures.one_round)


def _next_table(settings: Settings) -> str:
    seats = _briefly(next_seats(settings))
    names = [
        f"{name} ({words.level_name(seat.level)})" if seat.level else name
        for seat, name in zip(seats, words.seat_names(seats), strict=True)
    ]
    parts = [words.joined(map(words.isolated, names))]
    rules = Rules.parse(settings.rules)
    if rules.length is not Length.FULL:
        parts.append(words.goal(rules))
    if rules.core.teams:
        parts.append(translate("HomePage", "Partners"))
    if best_of := next_best_of(settings):
        parts.append(translate("HomePage", "Best of {games}").format(games=best_of))
    if any(next_head_start(settings)):
        parts.append(translate("HomePage", "Head start"))
    return " · ".join(parts)


def _scores(game: GameEntry, seats: Sequence[Seat]) -> str:
    rules, seats = Rules.parse(game.rules), _briefly(seats)
    names = words.side_names(seats, rules)
    if rules.target or any(game.scores):
        title = translate("HomePage", "Round {number}").format(number=game.round_number)
        lines = [words.figures(title, names, game.scores)]
    else:  # a game of one round has no score until it is over
        players = words.joined(map(words.isolated, words.seat_names(seats)))
        lines = [f"{players} · {words.goal(rules, game.round_number - 1)}"]
    if best_of := game.series.best_of:
        title = translate("HomePage", "Best of {games}").format(games=best_of)
        lines.append(words.figures(title, names, game.series.wins(len(names))))
    return "\n".join(lines)


def _briefly(seats: Sequence[Seat]) -> list[Seat]:
    """Returns the seats with names so short that each fits a line of a tile."""
    return [
        replace(seat, name=seat.name[: _LONGEST_NAME - 1].rstrip() + "…")
        if len(seat.name) > _LONGEST_NAME
        else seat
        for seat in seats
    ]
