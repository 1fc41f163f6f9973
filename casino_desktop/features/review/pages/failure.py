"""What the review shows if the coach could not finish its work."""

from PySide6.QtWidgets import QWidget

from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages.buttons import ColumnButton
from casino_desktop.kit.boxes import Grow, row
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, Look, Type


class JudgingFailure(QWidget):
    def __init__(self, review: Review, look: Look) -> None:
        super().__init__()
        words = Text(self.tr("The coach could not finish."), look, Type.SMALL, ALERT)
        self.setLayout(
            row(Grow(words), ColumnButton("judging", self.tr("Go on"), look, review.start_judging))
        )
