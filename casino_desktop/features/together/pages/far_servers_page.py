"""The pages about the two servers that far-away play goes through: consent, and their addresses."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.features.together import words
from casino_desktop.features.together.pages.parts import phone_button, wide_button
from casino_desktop.features.together.pages.pictures import far_away, picture_area
from casino_desktop.features.together.relay.pairings import Pairings, ServerDraft
from casino_desktop.features.together.relay.servers import USUAL
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, Type
from casino_desktop.kit.sections import Alert, columns, note, section

_LONGEST = 1000


class ConsentPage(ClothPage):
    """Asks for consent to the servers. Nothing is sent before the yes."""

    agreed = Signal()
    servers_wanted = Signal()
    phone_wanted = Signal()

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
        owners = section(self.tr("Whose they are"), look, Text(whose, look), addresses)
        seen = section(self.tr("What they can see"), look, Text(words.seen_text(), look))
        unseen = section(self.tr("What they cannot see"), look, Text(words.unseen_text(), look))
        self.setAccessibleDescription(" ".join([lead, whose, words.seen_text(), words.unseen_text()]))
        picture = [picture_area(far_away, look, 150, 150)] if self.is_wide else []
        title = Text(lead, look, Type.HEADING if self.is_wide else Type.BODY, align=CENTRE)
        privacy = columns(seen, unseen, look, self.is_wide)
        return stack(None, *picture, title, owners, privacy, None, gap=look.px(12 if self.is_wide else 8))

    def footer(self) -> QLayout:
        agree = wide_button(self.tr("Use these servers"), self.look, "agree", self.agreed.emit, primary=True)
        agree.setAccessibleDescription(self.accessibleDescription())
        servers = wide_button(self.tr("Servers…"), self.look, "servers", self.servers_wanted.emit)
        return row(servers, phone_button(self.look, self.phone_wanted.emit), None, agree)


class ServersPage(ClothPage):
    widest = 860

    def __init__(self, preferences: Preferences, draft: ServerDraft) -> None:
        super().__init__(preferences, self.tr("Servers"))
        self._draft = draft
        self._fields: dict[str, NameField] = {}

    def body(self) -> QLayout:
        look = self.look
        lead = self.tr("Change these only if you run servers of your own. Both homes must use the same ones.")
        if self._draft.is_overridden:
            names = "CASINO_DESKTOP_MAILBOX / CASINO_DESKTOP_RELAY"
            lead += " " + self.tr("For now, {names} decide instead.").format(names=names)
        about = self.tr("Used once, for the code. Several addresses are tried in order.")
        mailbox = self._section("mailbox", self.tr("Mailbox"), about)
        about = self.tr("Carries every game. With several addresses, any one will do.")
        relay = self._section("relay", self.tr("Relay"), about)
        seen = note(self.tr("What they can see") + ": " + words.seen_text(), look)
        whose = note(words.usual_servers_text(), look)
        return stack(None, Text(lead, look), mailbox, relay, whose, seen, None, gap=look.px(10))

    def footer(self) -> QLayout:
        look, self._alert = self.look, Alert(self.look)
        usual = wide_button(self.tr("Back to the usual ones"), look, "usual", self._use_usual)
        buttons = row(usual, None, wide_button(self.tr("Save"), look, "save", self._save, primary=True))
        return stack(self._alert, buttons, gap=look.px(4))

    def _section(self, key: str, title: str, about: str) -> QWidget:
        field = self._fields[key] = NameField(title, self.look, "", partial(self._on_typed, key), key)
        field.setMaxLength(_LONGEST)
        field.setText(self._draft.typed[key])
        field.setCursorPosition(0)
        field.setAccessibleDescription(about)
        field.returnPressed.connect(self._save)
        return section(title, self.look, field, note(about, self.look))

    def _on_typed(self, key: str, text: str) -> None:
        self._draft.type(key, text)
        self._alert.warn("")

    def _use_usual(self) -> None:
        self._draft.use_usual()
        self.rebuild_soon()

    def _save(self) -> None:
        if self._draft.save():
            self.closed.emit()
            return
        mailbox = self.tr(
            "Give up to four mailboxes, each like wss://example.org/v1 or ws://example.org:4000/v1."
        )
        relay = self.tr("Give up to four relays, each like example.org:4001 or wss://example.org.")
        self._alert.warn(relay if self._draft.faulty == "relay" else mailbox)
        self._fields[self._draft.faulty].setFocus()
