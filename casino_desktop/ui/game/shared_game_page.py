"""A game with other screens, whether this one hosts it or has joined it."""

from PySide6.QtCore import Signal

from casino_desktop.ui.game.game_page import GamePage


class SharedGamePage(GamePage):
    invitation_wanted = Signal()
    stop_wanted = Signal()  # a host stops for tonight, or a guest leaves
