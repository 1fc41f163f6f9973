"""The two pages that pair copies: one shows a code to read out, and the other takes it as typed."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.features.together.controllers.far_away import Pairer
from casino_desktop.features.together.pages.parts import announce, wide_button
from casino_desktop.features.together.pages.pictures import far_away, picture_area
from casino_desktop.features.together.relay.codes import MIN_CODE_LENGTH, CodeFault, in_pairs
from casino_desktop.features.together.relay.trouble_words import notice_text
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import (
    ALERT,
    CENTRE,
    CREAM,
    GOLD,
    INK,
    MUTED,
    PAPER,
    Look,
    Type,
    draw_rounded,
    draw_text,
    smooth,
)

_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP, _DIGITS = 140, 176, 16, 80
_SHADOW = QColor(0, 0, 0, 60)


def _digit_font(look: Look, size: float) -> QFont:
    # The titles' face has figures that hang below the line, and are misread.
    font = look.font(Type.BODY, bold=True)
    font.setPixelSize(look.px(size))
    return font


class StatusLine(Text):
    """Shows a status, and announces it to a screen reader. It is two lines high, so that nothing jumps."""

    def __init__(self, look: Look) -> None:
        super().__init__("", look, bold=True, align=CENTRE)
        self.setObjectName("news")
        self._least = round(2 * look.line_height()) + 2

    def heightForWidth(self, width: int) -> int:
        return max(self._least, super().heightForWidth(width))

    def tell(self, text: str, is_trouble: bool, notice: str, spoken_first: str = "") -> None:
        """Shows `text`, and under it the server's `notice`, if it has one."""
        self.set_colour(ALERT if is_trouble else CREAM)
        text = "\n".join(filter(None, [text, notice_text(notice)]))
        if text != self.text():
            self.setText(text)
            if text and self.isVisible():
                announce(self, f"{spoken_first}. {text}" if spoken_first else text)


class CodeCards(QWidget):
    """Shows a code as a row of cards with two digits on each. Without one, their places are empty."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._code = look, ""
        self.setObjectName("code")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(look.px(_CARD_HEIGHT + 8))

    def show_code(self, code: str) -> None:
        self._code = code
        digits = ", ".join(" ".join(pair) for pair in in_pairs(code))
        spoken = self.tr("The code: {digits}").format(digits=digits)
        self.setAccessibleName(spoken if code else self.tr("No code"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pairs, step = in_pairs(self._code or " " * MIN_CODE_LENGTH), _CARD_WIDTH + _CARD_GAP
        shrink = min(1, self.width() / (len(pairs) * step * self._look.unit))
        unit, font = self._look.unit * shrink, _digit_font(self._look, _DIGITS * shrink)
        left, height = (self.width() - (len(pairs) * step - _CARD_GAP) * unit) / 2, _CARD_HEIGHT * unit
        card = QRectF(left, (self.height() - height) / 2, _CARD_WIDTH * unit, height)
        dashes = None if self._code else QPen(GOLD if self.hasFocus() else MUTED, unit, Qt.PenStyle.DashLine)
        edge = QPen(GOLD, 4 * unit) if self.hasFocus() else None
        with QPainter(self) as painter:
            for pair in pairs:
                draw_rounded(smooth(painter), card.translated(0, 3 * unit), 10 * unit, _SHADOW, dashes)
                if self._code:
                    draw_rounded(painter, card, 10 * unit, PAPER, edge)
                    draw_text(painter, card, pair, font, INK)
                card.translate(step * unit, 0)


class _CodePage(ClothPage):
    paired = Signal(str)  # the pairing's id

    widest = 860

    def __init__(self, preferences: Preferences, pairer: Pairer, title: str) -> None:
        super().__init__(preferences, title)
        self.pairer, self._is_active = pairer, False
        pairer.changed.connect(self._on_changed)

    def show_status(self) -> None:
        raise NotImplementedError

    def set_active(self, active: bool) -> None:
        self._is_active = active
        super().set_active(active)
        if active and (code := self.findChild(QWidget, "code")):
            code.setFocus()
        if active and self.pairer.pairing:  # it was made while another page lay on top
            QTimer.singleShot(0, self, self._on_changed)

    def _on_changed(self) -> None:
        if self._is_active and self.pairer.pairing:
            self.paired.emit(self.pairer.pairing.id)
        elif self._is_active:
            self.show_status()


class OfferPage(_CodePage):
    def __init__(self, preferences: Preferences, pairer: Pairer) -> None:
        super().__init__(preferences, pairer, self.tr("Read out a code"))

    def body(self) -> QLayout:
        look = self.look
        self._cards, self._status = CodeCards(look), StatusLine(look)
        self._again = wide_button("", look, "again", self.pairer.offer)
        steps = (
            self.tr("Telephone the person you want to play with."),
            self.tr("Ask them to open Casino and choose Play together ▸ Family far away ▸ Type in a code."),
            self.tr("Read them the code. The game starts by itself."),
        )
        size, lines = Type.HEADING if self.is_wide else Type.BODY, []
        for number, step in enumerate(steps, 1):
            figure = Text(str(number), look, Type.HEADING, GOLD, bold=True, wrap=False)
            lines.append(row(figure, Grow(Text(step, look, size)), gap=look.px(12)))
        how = Plate(stack(*lines, gap=look.px(5)), look, 12)
        self.show_status()
        again = row(None, self._again, None)
        return stack(None, how, self._cards, self._status, again, None, gap=look.px(10))

    def show_status(self) -> None:
        pairer = self.pairer
        text = {
            "connecting": self.tr("Getting a code…"),
            "code": self.tr("Waiting for them to type it in…"),
            "wrong-code": self.tr("Someone typed a wrong code, so that one is used up. Make another."),
            "expired": self.tr("Nobody typed the code in time. Make another."),
            "paired": "",
        }.get(pairer.status, pairer.trouble)
        self._cards.show_code(pairer.code)
        spoken = self._cards.accessibleName() if pairer.status == "code" else ""
        self._status.tell(text, pairer.status not in ("connecting", "code"), pairer.notice, spoken)
        self._again.set_label(self.tr("Try again") if pairer.trouble else self.tr("Make another code"))
        self._again.primary = not pairer.is_under_way
        self._again.update()


class TypingPage(_CodePage):
    def __init__(self, preferences: Preferences, pairer: Pairer) -> None:
        super().__init__(preferences, pairer, self.tr("Type in a code"))

    def body(self) -> QLayout:
        look, pairer, lead = self.look, self.pairer, self.tr("Type the digits that are read to you.")
        self._field = field = NameField(self.tr("The code"), look, pairer.typed, pairer.type, "code")
        field.setFont(_digit_font(look, 52))
        field.setFixedSize(look.px(600), look.px(96))
        field.setAlignment(CENTRE)
        field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        field.setAccessibleDescription(lead)
        field.returnPressed.connect(self.pairer.accept)
        self._status = StatusLine(look)
        join = wide_button(self.tr("Join"), look, "join", self._accept, primary=True)
        where = self.tr("The other person gets them from Play together ▸ Family far away ▸ Read out a code.")
        picture = [picture_area(far_away, look, 150, 150)] if self.is_wide else []
        texts = Text(lead, look, Type.HEADING, align=CENTRE), Text(where, look, colour=MUTED, align=CENTRE)
        form = row(None, field, None), self._status, row(None, join, None)
        self.show_status()
        return stack(None, *picture, *texts, *form, None, gap=look.px(10))

    def show_status(self) -> None:
        pairer = self.pairer
        faults = {
            CodeFault.NOT_DIGITS: self.tr("A code has only digits."),
            CodeFault.TOO_SHORT: self.tr("Some digits are missing. A code has at least eight."),
            CodeFault.TOO_LONG: self.tr("That is too many digits for a code."),
            CodeFault.MISTYPED: self.tr(
                "A digit is wrong or missing, or two have changed places. Ask to hear it again."
            ),
        }
        text = {
            "": "",
            "connecting": self.tr("Looking for the code…"),
            "found": self.tr("Looking for the code…"),
            "wrong-code": self.tr("That was not the right code, and it has only one try. Ask for another."),
            "unknown-code": self.tr("Nobody is waiting with that code. Check it, or ask for another."),
            "no-answer": self.tr("The other computer does not answer. Ask for another code."),
            "paired": "",
        }.get(pairer.status, pairer.trouble)
        is_calm = pairer.status in ("connecting", "found")
        self._status.tell(
            faults[pairer.code_fault] if pairer.code_fault else text, not is_calm, pairer.notice
        )

    def _accept(self) -> None:
        self.pairer.accept()
        self._field.setFocus()
        self._field.deselect()
