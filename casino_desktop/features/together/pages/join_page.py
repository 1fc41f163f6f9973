"""Asks for the link to another computer's table."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout

from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages.parts import button
from casino_desktop.features.together.pages.pictures import picture_area
from casino_desktop.household.services import Services
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.sections import Alert, heading, note
from casino_desktop.kit.table_choices import people_choice
from casino_desktop.kit.tile_pictures import door

_LONGEST_LINK = 500


@dataclass
class JoinForm:
    link: str = ""
    name: str = ""  # of someone who has given this copy none


class JoinPage(ClothPage):
    join_wanted = Signal(object, Seat)  # a `TableLink`, and who sits down

    widest = 640

    def __init__(self, services: Services, form: JoinForm) -> None:
        super().__init__(services.preferences, self.tr("Join a table"))
        self._people, self._form = services.people, form

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self._field.setFocus()

    def body(self) -> QLayout:
        look, title = self.look, self.tr("The table’s address or link")
        example = self.tr("Such as {address}").format(address="192.168.1.20:8021")
        self._field = NameField(title, look, "", self._edit_link, "link", example)
        self._field.setMaxLength(_LONGEST_LINK)
        self._field.setText(self._form.link)
        self._field.returnPressed.connect(self._join)
        self._alert = Alert(look)
        about = self.tr("It is on the host’s screen, under the code. You must be on the same network.")
        line = row(self._field, button(self.tr("Paste"), look, "paste", self._paste), gap=look.px(4))
        parts: list[Part] = [heading(title, look), line, self._alert, note(about, look), *self._who()]
        join = button(self.tr("Join"), look, "join", self._join, primary=True)
        join.setMinimumWidth(look.px(240))
        stage = picture_area(door, look, 60, 150)
        form = Plate(stack(*parts, gap=look.px(6)), look, 16)
        return stack(None, Grow(stage, 4), form, row(None, join, None), None, gap=look.px(12))

    def _who(self) -> list[Part]:
        look, settings, parts = self.look, self.preferences.now, list[Part]()
        if len(settings.people) > 1 or settings.person.name:
            choice = people_choice(settings, look, self._choose)
            parts += [heading(choice.accessibleName(), look), choice]
        if not settings.person.name:
            title, hint = self.tr("Your name"), self.tr("So that the others know who you are")
            name = NameField(title, look, self._form.name, self._edit_name, "name", hint)
            name.returnPressed.connect(self._join)
            parts += [heading(title, look), name]
        return parts

    def _choose(self, person_id: str) -> None:
        self._people.choose(person_id)
        self.rebuild_soon()

    def _edit_link(self, text: str) -> None:
        self._form.link = text
        self._alert.warn("")

    def _edit_name(self, name: str) -> None:
        self._form.name = name

    def _paste(self) -> None:
        self._field.setText(QGuiApplication.clipboard().text().strip())
        self._edit_link(self._field.text())

    def _join(self) -> None:
        own = self.preferences.now.person.seat
        if link := _link_in(self._form.link):
            self.join_wanted.emit(link, replace(own, name=own.name or self._form.name))
        else:
            self._alert.warn(self.tr("That is not the address of a table. Copy it from the host’s screen."))
            self._field.setFocus()


def _link_in(text: str) -> TableLink | None:
    """Reads a typed link. A bare word, or an IP address with a part missing, is refused without dialling."""
    try:
        link = TableLink.parse("".join(text.split()))
    except ValueError:
        return None
    parts = link.host.split(".")
    if all(part.isdigit() or not part for part in parts):
        return link if len(parts) == 4 and all(part and int(part) < 256 for part in parts) else None
    return link if all(parts) and f":{link.port}" in text else None
