"""The addresses of the two servers, for those who run their own."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.features.together.controllers.far_server_draft import ServerDraft
from casino_desktop.features.together.pages.parts import wide_button
from casino_desktop.features.together.relay import words
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.labels import Text
from casino_desktop.kit.sections import Alert, note, section

_LONGEST = 1000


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
            lead += " " + self.tr("For now, {names} decide instead.").format(
                names="CASINO_DESKTOP_MAILBOX / CASINO_DESKTOP_RELAY"
            )
        mailbox = self.tr("Used once, for the code. Several addresses are tried in order.")
        return stack(
            None,
            Text(lead, look),
            self._section("mailbox", self.tr("Mailbox"), mailbox),
            self._section("relay", self.tr("Relay"), self.tr("Carries every game.")),
            note(words.usual_servers_text(), look),
            note(self.tr("What they can see") + ": " + words.seen_text(), look),
            None,
            gap=look.px(10),
        )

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
        faults = {
            "mailbox": self.tr(
                "Give up to four mailboxes, each like wss://example.org/v1 or ws://example.org:4000/v1."
            ),
            "relay": self.tr("Give the relay's name and port, like example.org:4001."),
        }
        self._alert.warn(faults[self._draft.faulty])
        self._fields[self._draft.faulty].setFocus()
