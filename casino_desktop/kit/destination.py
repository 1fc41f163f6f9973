"""Where the home and the menus lead."""

from enum import Enum


class Destination(Enum):
    """The value is the object name of its button."""

    RESUME = "resume"
    PLAY = "play"
    TABLE = "table"  # with other screens, which is open now
    CLOSE_TABLE = "close-table"
    ALONE = "alone"
    REJOIN = "rejoin"
    NEW_GAME = "new-game"
    TOGETHER = "together"
    DEAL = "daily"
    PUZZLE = "puzzle"  # the day's
    CALENDAR = "calendar"
    PRACTICE = "practice"
    LESSONS = "lessons"
    STRATEGY = "strategy"
    PUZZLES = "puzzles"
    MISTAKES = "mistakes"
    HOW_TO_PLAY = "how-to-play"
    PROGRESS = "progress"
    SETTINGS = "settings"
    PEOPLE = "people"
    MORE_RULES = "more-rules"
