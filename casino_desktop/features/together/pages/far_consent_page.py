"""Asks for consent to the servers that far-away play goes through. Nothing is sent before the yes."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from casino_desktop.features.together.pages.parts import wide_button
from casino_desktop.features.together.pages.pictures import far_away, picture_area
from casino_desktop.features.together.relay import words
from casino_desktop.features.together.relay.pairings import Pairings
from casino_desktop.features.together.relay.servers import USUAL
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, Type
from casino_desktop.kit.sections import columns, note, section


class ConsentPage(ClothPage):
    agreed = Signal()
    servers_wanted = Signal()

    widest = 900

    def __init__(self, preferences: Preferences, pairings: Pairings) -> None:
        super().__init__(preferences, self.tr("Before you play far away"))
        self._pairings = pairings

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The text holds nothing to tab to, so the page scrolls it.
        area = self.scroll_area
        if area and event.key() in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            area.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def body(self) -> QLayout:
        look, servers = self.look, self._pairings.servers
        lead = self.tr("To reach another home, Casino goes through two servers on the internet.")
        whose = words.usual_servers_text()
        if servers != USUAL:
            whose = self.tr("Other servers than the usual ones have been chosen on this computer.")
        addresses = note("  ·  ".join(servers.hosts), look)
        sections = (
            section(self.tr("Whose they are"), look, Text(whose, look), addresses),
            section(self.tr("What they can see"), look, Text(words.seen_text(), look)),
            section(self.tr("What they cannot see"), look, Text(words.unseen_text(), look)),
        )
        self.setAccessibleDescription(" ".join([lead, whose, words.seen_text(), words.unseen_text()]))
        picture = [picture_area(far_away, look, 150, 150)] if self.is_wide else []
        return stack(
            None,
            *picture,
            Text(lead, look, Type.HEADING if self.is_wide else Type.BODY, align=CENTRE),
            sections[0],
            columns(sections[1], sections[2], look, self.is_wide),
            None,
            gap=look.px(12 if self.is_wide else 8),
        )

    def footer(self) -> QLayout:
        agree = wide_button(self.tr("Use these servers"), self.look, "agree", self.agreed.emit, primary=True)
        agree.setAccessibleDescription(self.accessibleDescription())
        return row(
            wide_button(self.tr("Servers…"), self.look, "servers", self.servers_wanted.emit), None, agree
        )
