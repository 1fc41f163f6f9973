"""Says how to get an HTTPS address in front of the table, and takes it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout

from casino_desktop.features.together.controllers.public_url_draft import PublicUrlDraft
from casino_desktop.features.together.pages.parts import copy_button, wide_button
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.labels import Text
from casino_desktop.kit.sections import Alert, note, section

_LONGEST = 300


class PublicUrlPage(ClothPage):
    saved = Signal()

    widest = 860

    def __init__(self, preferences: Preferences, draft: PublicUrlDraft) -> None:
        super().__init__(preferences, self.tr("Far away, on a phone"))
        self._draft = draft

    def body(self) -> QLayout:
        look, port = self.look, self._draft.port
        lead = self.tr(
            "They need only a link, if this computer has an HTTPS address on the internet. Install one of "
            "these programs, and keep its command running in a terminal while you play."
        )
        ways = [
            self._way(
                "Tailscale Funnel",
                self.tr("The simplest. Only you need an account."),
                f"tailscale funnel {port}",
            ),
            self._way(
                "Cloudflare Tunnel",
                self.tr("For a trial. The address changes each time."),
                f"cloudflared tunnel --url http://127.0.0.1:{port}",
            ),
            self._way(
                "Caddy",
                self.tr("If you have a domain, and can open port 443."),
                f"caddy reverse-proxy --from cards.example.org --to 127.0.0.1:{port}",
            ),
        ]
        title = self.tr("The address that it gives you")
        self._field = NameField(title, look, "", self._on_typed, "public-url", "https://cards.example.org")
        self._field.setMaxLength(_LONGEST)
        self._field.setText(self._draft.typed)
        self._field.returnPressed.connect(self._save)
        how = section(self.tr("Get an address"), look, Text(lead, look), *ways, gap=8)
        return stack(None, how, section(title, look, self._field), None, gap=look.px(10))

    def footer(self) -> QLayout:
        look, self._alert = self.look, Alert(self.look)
        buttons = row(None, wide_button(self.tr("Show the link"), look, "save", self._save, primary=True))
        if self.preferences.now.public_url:
            buttons.insertWidget(0, wide_button(self.tr("Remove the address"), look, "remove", self._remove))
        return stack(self._alert, buttons, gap=look.px(4))

    def _way(self, name: str, about: str, command: str) -> QLayout:
        look = self.look
        shown = note(command, look)
        shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        copy = copy_button(self.tr("Copy"), command, look, f"copy-{command.split()[0]}")
        copy.setAccessibleDescription(f"{name}: {about} {command}")
        return row(Grow(stack(Text(f"{name}: {about}", look, bold=True), shown)), copy, gap=look.px(8))

    def _on_typed(self, text: str) -> None:
        self._draft.type(text)
        self._alert.warn("")

    def _save(self) -> None:
        if fault := self._draft.save():
            self._alert.warn(fault)
            self._field.setFocus()
        else:
            self.saved.emit()

    def _remove(self) -> None:
        self._draft.remove()
        self.rebuild_soon()
