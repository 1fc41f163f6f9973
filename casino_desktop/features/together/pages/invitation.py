"""How guests in the room reach the table: the code to scan and the address to type, or why they cannot."""

import sys
from collections.abc import Callable

import segno
from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages.parts import announce, button
from casino_desktop.features.together.pages.pictures import far_away, phones
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, MUTED, Look, Type, draw_rounded, smooth
from casino_desktop.kit.messages import tell
from casino_desktop.kit.sections import note
from casino_desktop.kit.tile import PicturePainter, TileArea

_QUIET_ZONE = 4  # modules, as the standard asks
_SMALLEST_CODE = 190
translate = QCoreApplication.translate


class QrCode(QLabel):
    """Shows a link as a QR code: black on white whatever the look, each module a whole number of pixels."""

    def __init__(self, link: str, look: Look) -> None:
        super().__init__()
        rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=0)]
        shades = bytes(0 if dark else 255 for row in rows for dark in row)
        self._image = QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()
        self._look = look
        self.setObjectName("qr-code")
        self.setAccessibleName(self.tr("The table’s link as a QR code"))
        self.setMinimumSize(self.sizeHint())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * self._look.px(_SMALLEST_CODE)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, modules = self.devicePixelRatioF(), self._image.width()
        step = max(1, int(min(self.width(), self.height()) * ratio / (modules + 2 * _QUIET_ZONE)))
        code = self._image.scaled(modules * step, modules * step)
        code.setDevicePixelRatio(ratio)
        side, margin = modules * step / ratio, _QUIET_ZONE * step / ratio
        corner = QPointF((self.width() - side) // 2, (self.height() - side) // 2)
        paper = QRectF(corner, code.deviceIndependentSize()).adjusted(-margin, -margin, margin, margin)
        with QPainter(self) as painter:
            draw_rounded(smooth(painter), paper, margin / 2, Qt.GlobalColor.white)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawImage(corner, code)


class Invitation(QWidget):
    def __init__(self, hosting: Hosting, look: Look, listen: Callable[[], object]) -> None:
        super().__init__()
        self._hosting, self._look, self._listen = hosting, look, listen
        self.setLayout(stack(Plate(self._contents(), look, 12)))

    def _contents(self) -> QLayout:
        hosting = self._hosting
        if not hosting.saved_table.listens:
            text = "\n".join(filter(None, map(hosting.meetings.sentence, hosting.saved_table.invited)))
            action = self.tr("Let phones here join too")
            return self._notice(far_away, self.tr("Family far away"), text, action)
        if hosting.server.failure:
            text = self.tr(
                "This computer would not give Casino a port to listen on. A firewall or a security program "
                "may be in the way. The system says: {cause}"
            ).format(cause=hosting.server.failure)
            return self._notice(phones, self.tr("Guests cannot connect"), text, self.tr("Try again"))
        if not hosting.server.has_network:
            text = self.tr("Connect it to the same Wi-Fi as your guests’ phones. It needs no internet.")
            return self._notice(phones, self.tr("This computer is on no network"), text, self.tr("Try again"))
        if link := hosting.link:
            return self._code_and_address(link)
        return stack(None, self._heading(self.tr("Opening the table…")), None)

    def _heading(self, text: str) -> Text:
        return Text(text, self._look, Type.HEADING, GOLD, align=CENTRE)

    def _notice(self, picture: PicturePainter, title: str, text: str, action: str) -> QLayout:
        look, stage = self._look, TileArea(picture, self._look)
        stage.setMinimumHeight(look.px(90))
        size = Type.BODY if self._hosting.saved_table.listens else Type.HEADING
        about = Text(text, look, size, ALERT if self._hosting.meetings.trouble else CREAM, align=CENTRE)
        listen = row(None, button(action, look, "listen", self._listen), None)
        return stack(Grow(stage), self._heading(title), about, listen, gap=look.px(8))

    def _code_and_address(self, link: TableLink) -> QLayout:
        look, hosting = self._look, self._hosting
        code = Grow(QrCode(str(link), look))
        typed = Text(self.tr("Or type this in its browser:"), look, Type.SMALL, MUTED, align=CENTRE)
        address = Text(link.address, look, Type.HEADING, bold=True, align=CENTRE, wrap=False)
        font = address.font()
        font.setPixelSize(max(font.pixelSize(), look.px(23)))
        address.setFont(font)
        address.setObjectName("address")
        address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._copy = button(self.tr("Copy the link"), look, "copy-link", lambda: self._copy_link(link))
        tips = button(self.tr("Nobody arriving?"), look, "help", self._show_tips, primary=hosting.is_lonely)
        parts: list[Part] = [self._heading(self.tr("Point a phone’s camera at this")), code, typed, address]
        if warning := self._warning():
            parts.append(Text(warning, look, Type.SMALL, ALERT, bold=True, align=CENTRE))
        parts.append(row(None, self._copy, tips, None))
        if len(addresses := sorted(hosting.server.addresses)) > 1:
            title, options = self.tr("This computer’s addresses"), {each: each for each in addresses}
            choice = Choice(title, options, look, link.host, hosting.show_address, "host")
            parts += [note(title, look), choice]
        return stack(*parts, gap=look.px(3))

    def _warning(self) -> str:
        if self._hosting.server.has_moved:
            return self.tr("Last time’s address was taken, so your guests need this new one.")
        if self._hosting.is_lonely:
            return self.tr("Nobody has come yet. Are they on the same Wi-Fi as this computer?")
        return ""

    def _copy_link(self, link: TableLink) -> None:
        QGuiApplication.clipboard().setText(str(link))
        self._copy.setMinimumWidth(self._copy.width())
        self._copy.set_label(self.tr("Copied"))
        announce(self, self.tr("Copied"))

    def _show_tips(self) -> None:
        tell(self.window(), self.tr("Nobody arriving?"), when_nobody_arrives())


def about_the_firewall(platform: str = sys.platform) -> str:
    reach = translate(
        "Advice",
        "Your guests’ phones reach this computer over your own Wi-Fi. Nothing is sent to the internet, "
        "and nobody can connect once the table is closed.",
    )
    return f"{reach}\n\n{_question(platform)}"


def when_nobody_arrives(platform: str = sys.platform) -> str:
    tips = (
        translate(
            "Advice",
            "Put every phone on the same Wi-Fi as this computer. Mobile data will not do, and a guest "
            "network or a hotel’s keeps devices apart.",
        ),
        translate("Advice", "Turn off any VPN, on the phone and on this computer."),
        _permission(platform),
        translate(
            "Advice",
            "If an iPhone says that the page is not secure, choose to continue, or turn off “Not Secure "
            "Connection Warning” (HTTPS only) in Safari’s settings.",
        ),
        translate("Advice", "If this computer has other addresses, try each of them."),
    )
    return "\n\n".join(f"{number}. {tip}" for number, tip in enumerate(tips, 1))


def _question(platform: str) -> str:
    if platform == "win32":
        return translate("Advice", "Windows may now ask whether Casino can use the network. Choose Allow.")
    if platform == "darwin":
        return translate(
            "Advice",
            "Your Mac may now ask whether Casino can accept connections and find devices on the local "
            "network. Choose Allow.",
        )
    return translate("Advice", "If a firewall now asks whether Casino can accept connections, allow it.")


def _permission(platform: str) -> str:
    if platform == "win32":
        return translate(
            "Advice",
            "Let Casino through the firewall: Windows Security ▸ Firewall and network protection ▸ Allow an "
            "app through firewall.",
        )
    if platform == "darwin":
        return translate(
            "Advice",
            "Turn Casino on under System Settings ▸ Privacy and Security ▸ Local Network, and allow it under "
            "Network ▸ Firewall.",
        )
    return translate("Advice", "If this computer has a firewall, open the port after the address’s colon.")
