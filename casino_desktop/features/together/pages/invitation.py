"""How guests in the room reach the table: the code to scan and the address to type, or why they cannot."""

from collections.abc import Callable

import segno
from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from casino_desktop.features.together.connection_advice import when_nobody_arrives, without_the_page
from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages.parts import LinkToSend, button, copy_button
from casino_desktop.features.together.pages.pictures import far_away, phones
from casino_desktop.features.together.phone import page_files
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, GOLD, MUTED, Look, Type, draw_rounded, smooth
from casino_desktop.kit.messages import ClothDialog
from casino_desktop.kit.sections import heading, note
from casino_desktop.kit.tile import PicturePainter, TileArea

_QUIET_ZONE = 4  # modules, as the standard asks
_SMALLEST_CODE = 190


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
        layout = stack(Grow(Plate(self._contents(), look, 12)), gap=look.px(8))
        if link := hosting.public_link:
            moved = self.tr("Casino had to use port {port}. Point your HTTPS address at that one.")
            warning = moved.format(port=hosting.server.port) if hosting.has_left_the_proxy else ""
            layout.addWidget(LinkToSend(link, look, warning))
        self.setLayout(layout)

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
        parts: list[Part]
        if page_files.has_libraries():
            parts = [self._heading(self.tr("Point a phone’s camera at this")), Grow(QrCode(str(link), look))]
            lead = self.tr("Or type this in its browser:")
        else:
            missing = Text(without_the_page(), look, align=CENTRE)
            parts = [None, self._heading(self.tr("Phones cannot join yet")), missing, None]
            lead = self.tr("Casino on another computer can join at:")
        typed = Text(lead, look, Type.SMALL, MUTED, align=CENTRE)
        address = Text(link.address, look, Type.HEADING, bold=True, align=CENTRE, wrap=False)
        font = address.font()
        font.setPixelSize(max(font.pixelSize(), look.px(23)))
        address.setFont(font)
        address.setObjectName("address")
        address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        copy = copy_button(self.tr("Copy the link"), str(link), look, "copy-link")
        tips = button(self.tr("Nobody arriving?"), look, "help", self._show_tips, primary=hosting.is_lonely)
        parts += [typed, address]
        if warning := self._warning():
            parts.append(Text(warning, look, Type.SMALL, ALERT, bold=True, align=CENTRE))
        parts.append(row(None, copy, tips, None))
        if len(addresses := sorted(hosting.server.addresses)) > 1:
            title, options = self.tr("This computer’s addresses"), {each: each for each in addresses}
            choice = Choice(title, options, look, link.host, hosting.show_address, "host")
            parts += [note(title, look), choice]
        return stack(*parts, gap=look.px(3))

    def _warning(self) -> str:
        if self._hosting.server.has_moved:
            return self.tr("Last time’s address was taken, so your guests need this new one.")
        if self._hosting.is_lonely and not self._hosting.public_link:
            return self.tr("Nobody has come yet. Are they on the same Wi-Fi as this computer?")
        return ""

    def _show_tips(self) -> None:
        dialog, parts = ClothDialog(self.tr("Nobody arriving?"), self.window(), width=480), list[Part]()
        look, said = dialog.look, list[str]()
        cases = when_nobody_arrives(has_other_addresses=len(self._hosting.server.addresses) > 1)
        for case, tips in cases.items():
            parts += [heading(case, look), *(Text(tip, look) for tip in tips)]
            said += [f"{case}:", *tips]
        dialog.setAccessibleDescription(" ".join(said))
        dialog.build(stack(*parts, None, gap=look.px(8)), QCoreApplication.translate("Dialog", "OK"))
        dialog.open()
