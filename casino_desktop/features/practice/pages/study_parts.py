"""The widgets that are shared by the page of a person's mistakes and the page of their habits."""

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtWidgets import QWidget

from casino_desktop.features.practice.controllers.study import Study
from casino_desktop.features.practice.mistake_positions import MistakePosition
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.locale_text import breakable, day_of
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, Look, Type
from casino_desktop.kit.pictures import Picture
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import COACH
from casino_desktop.text import words
from casino_desktop.text.rules import rules_title
from casino_desktop.text.spreads import Spread

translate = QCoreApplication.translate

_MOST_APART = 4  # more loose cards than this overlap


class StudyProgress(QWidget):
    """Shows how far the coach has come through the rounds. It updates itself, without a rebuild."""

    def __init__(self, study: Study, look: Look) -> None:
        super().__init__()
        self._study = study
        self._words, self._bar = Text("", look, Type.SMALL, MUTED, align=CENTRE), ProgressBar(0, look)
        self.setLayout(stack(self._words, self._bar, gap=look.px(4)))
        study.progressed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        done, total = self._study.done, max(1, self._study.total)
        said = translate("Statistics", "Looking through your games: round {number} of {all}")
        self._words.setText(said.format(number=min(done + 1, total), all=total))
        self._bar.set_share(done / total)


def coach_says(title: str, text: str, look: Look, *below: Part, pleased: bool = False) -> Plate:
    heading = Text(title, look, Type.TITLE, GOLD)
    heading.setObjectName("coach-says")
    said = stack(None, heading, Text(text, look), *below, None, gap=look.px(8))
    face = Portrait(COACH, look.px(120), "pleased" if pleased else "calm")
    return Plate(row(face, Grow(said), gap=look.px(20)), look, 20)


def mistake_picture(mistake: MistakePosition, look: Look, height: float) -> Picture:
    view = mistake.view
    loose = tuple(view.table.loose)
    spreads = [Spread((tuple(view.hand),), translate("Statistics", "Hand"))]
    if loose:
        fans = (loose,) if len(loose) > _MOST_APART else tuple((card,) for card in loose)
        spreads.append(Spread(fans, translate("Statistics", "Table"), " "))
    #: Under the cards of a build
    caption = translate("Statistics", "Build: {value}")
    for build in view.table.builds:
        spreads.append(Spread((tuple(build.order or build.cards),), caption.format(value=build.value), " "))
    if tops := tuple((pile[-1],) for pile in view.stealable(view.seat) if pile):
        spreads.append(Spread(tops, translate("Statistics", "To steal"), " "))
    return Picture(look, spreads, QSize(look.px(240), look.px(height)))


def occasion(mistake: MistakePosition, look: Look) -> str:
    """Tells when a mistake was made, and under which rules."""
    rules = rules_title(mistake.position.rules, look.settings.house_rules)
    return breakable(f"{day_of(mistake.when)} · {words.isolated(rules)}")
