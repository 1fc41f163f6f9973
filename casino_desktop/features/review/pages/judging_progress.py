"""How far the coach has come, with a button to stop or resume."""

from PySide6.QtWidgets import QWidget

from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.buttons import ColumnButton
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import MUTED, Look, Type
from casino_desktop.kit.progress_bar import ProgressBar


class JudgingProgress(QWidget):
    """Shows the progress of the judging, and hides itself once all is judged."""

    def __init__(self, review: Review, look: Look) -> None:
        super().__init__()
        self._review = review
        self.words, self._bar = Text("", look, Type.SMALL, MUTED), ProgressBar(0, look, height=4)
        self._button = ColumnButton("judging", "", look, self._toggle)
        layout = row(
            Grow(stack(None, self.words, self._bar, None, gap=look.px(3))), self._button, gap=look.px(4)
        )
        layout.setContentsMargins(look.px(6), 0, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        review, (done, wanted) = self._review, self._review.summary.progress
        self.words.setText(review_words.progress(review))
        self._bar.set_share(done / max(1, wanted))
        self._button.set_label(self.tr("Cancel") if review.is_judging else self.tr("Go on"))
        self._button.setVisible(wanted > 0)
        self.setHidden(not self.words.text())

    def _toggle(self) -> None:
        (self._review.cancel_judging if self._review.is_judging else self._review.start_judging)()
