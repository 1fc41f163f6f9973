"""What the coach says of a move."""

from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import INK, RED_INK, Look
from casino_desktop.kit.paper import Paper
from casino_desktop.players.characters import COACH
from casino_desktop.text.words import spoken


class MoveNote(Paper):
    """Paper with the coach's face and a heading, over what was played and the reason for the best move."""

    edge = 4, 3

    def __init__(self, review: Review, look: Look) -> None:
        heading, face = Text("", look, colour=INK, bold=True), Portrait(COACH, look.px(30))
        words, reason = Text("", look, colour=INK), Text("", look, colour=INK)
        layout = stack(row(face, heading, gap=look.px(7)), words, reason, None, gap=look.px(8))
        super().__init__(layout, look, (13, 9))
        self._review, self.heading, self.words, self.reason, self._face = review, heading, words, reason, face

    def refresh(self) -> None:
        review, verdict = self._review, self._review.verdict
        is_mistake = bool(verdict and verdict.is_mistake and review.index not in review.round.hinted)
        heading, sentences = review_words.note(review)
        self.heading.setText(heading)
        self.heading.set_colour(RED_INK if is_mistake else INK)
        self._face.set_mood("thinking" if is_mistake else "pleased" if verdict else "calm")
        self.words.setText(sentences)
        self.reason.setText(review_words.reason(review))
        self.setAccessibleName(spoken(f"{heading}. {sentences}"))
