"""The paper that the coach writes on."""

from casino_desktop.kit.boxes import Part, row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import INK, Look
from casino_desktop.kit.paper import Paper
from casino_desktop.players.characters import COACH


class NotePaper(Paper):
    """The coach's face and a heading, over some words and whatever else is given."""

    edge = 4, 3

    def __init__(self, look: Look, *below: Part) -> None:
        heading, words = Text("", look, colour=INK, bold=True), Text("", look, colour=INK)
        face = Portrait(COACH, look.px(30))
        layout = stack(row(face, heading, gap=look.px(7)), words, *below, gap=look.px(4))
        super().__init__(layout, look, (13, 9))
        self.heading, self.words, self.face = heading, words, face

    def say(self, heading: str, sentences: str) -> None:
        self.heading.setText(heading)
        self.words.setText(sentences)
        self.setAccessibleName(f"{heading.removesuffix('.')}. {sentences}")
