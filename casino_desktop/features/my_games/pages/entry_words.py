"""What a row of My Games says of its game."""

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.rules import Length, Rules
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.kit.locale_text import day_of
from casino_desktop.text import words
from casino_desktop.text.rules import HouseRules, rules_title

translate = QCoreApplication.translate


def about(entry: GameEntry, names: list[str], house_rules: HouseRules, has_guests: bool) -> str:
    """How the game stands, its rules and its date. `names` are the sides'."""
    parts, rules = [_standing(entry, names)], Rules.parse(entry.rules)
    if not rules.target and entry.state is GameState.UNFINISHED:
        parts = [words.goal(rules, entry.round_number - 1)]
    elif rules.length is not Length.FULL:
        parts.append(words.goal(rules))
    if entry.series.best_of > 1:
        parts.append(translate("MyGames", "Best of {games}").format(games=entry.series.best_of))
    if has_guests:
        parts.append(translate("MyGames", "With guests"))
    return " · ".join([*parts, words.isolated(rules_title(rules, house_rules)), day_of(entry.when)])


def remark(entry: GameEntry, has_branches: bool) -> str:
    """Says that a game is deleted, or what going back has made of it. It is empty for most games."""
    is_result = entry.state is GameState.FINISHED and entry.counts
    if entry.is_deleted:
        if is_result:
            return translate("MyGames", "Deleted. Its result still counts.")
        return translate("MyGames", "Deleted.")
    sentences = [translate("MyGames", "Played with undo.")] if entry.is_undo else []
    if not entry.counts:
        sentences.append(translate("MyGames", "It does not count: the game had already ended."))
    elif has_branches and is_result:
        sentences.append(translate("MyGames", "This one counts."))
    elif has_branches:
        sentences.append(translate("MyGames", "It counts if it ends first."))
    return " ".join(sentences)


def _standing(entry: GameEntry, names: list[str]) -> str:
    if entry.state is GameState.WAITING:
        return translate("MyGames", "The result comes when you next meet the host")
    if entry.state is GameState.AWAY:
        return translate("MyGames", "At another table")
    if entry.winner is None:
        return translate("MyGames", "Round {number}").format(number=entry.round_number)
    return translate("MyGames", "{name} won").format(name=words.isolated(names[entry.winner]))
