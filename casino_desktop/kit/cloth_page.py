"""A page of laid-out widgets on the cloth, which grows with the window."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import Settings
from casino_desktop.kit.backdrop import Backdrop
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.container import Container, ScrollArea
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Look, Type, system_font_scale
from casino_desktop.kit.page import Page

_STEPS = 12  # for each doubling of the scale, so that a resize seldom rebuilds
_WIDE = 860
_SCROLL_BAR = 14


class ClothPage(Page):
    """A page with a header, a body that scrolls, and a footer.

    Its widgets are rebuilt when the scale or the look changes, so its state must live outside them. The
    scrolling survives that, and so does the focus, by its widget's object name.
    """

    widest = 1040  # in the look's units

    def __init__(self, preferences: Preferences, title: str) -> None:
        super().__init__()
        self.preferences, self.title = preferences, title
        self.look = Look(preferences.now)
        self.is_wide = False  # whether two columns of text fit side by side
        self._cloth = Backdrop(preferences, self)
        self._container = Container(self)
        self.scroll_area: ScrollArea | None = None  # of the body
        self._built_for: object = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._rebuild)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        preferences.changed.connect(self._on_settings)

    def body(self) -> QLayout:
        """Makes what lies under the title. It scrolls if it must."""
        raise NotImplementedError

    def header(self) -> QLayout | None:
        title = Text(self.title, self.look, Type.TITLE)
        home = home_button(self.look, None, lambda: self.before_leaving(self.home_wanted.emit))
        layout = row(home, Grow(title), gap=self.look.px(10))
        if self.has_page_below:
            layout.addWidget(self.page_button(self.tr("Back"), self._go_back, "back"))
        return layout

    def footer(self) -> QLayout | None:
        """Makes what stays in sight at the bottom."""
        return None

    def page_button(self, text: str, on_click: Callable[[], object], name: str) -> FeltButton:
        return FeltButton(text, self.look, None, on_click, name=name)

    def gold_button(self, text: str, on_click: Callable[[], object], name: str, width: int) -> FeltButton:
        """Makes the button for the page's next step. `width` is its least, in the look's units."""
        button = FeltButton(text, self.look, None, on_click, primary=True, name=name)
        button.setMinimumWidth(self.look.px(width))
        return button

    def rebuild_soon(self) -> None:
        """Rebuilds the page once the current event, such as a click on one of its buttons, is over."""
        self._soon.start()

    def scroll_to_top(self) -> None:
        if self.scroll_area:
            self.scroll_area.verticalScrollBar().setValue(0)

    def keep_focus_in_sight(self) -> None:
        if self.scroll_area and self.scroll_area.isAncestorOf(focus := self.focusWidget()):
            self.scroll_area.ensureWidgetVisible(focus)

    def set_active(self, active: bool) -> None:
        if active:
            self._rebuild()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth.setGeometry(self.rect())
        self._cloth.refresh_look()
        if self._container.widget and self._fit() != self._built_for:
            self._rebuild()
        if self._container.widget:
            self._place(self._container.widget)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        else:
            super().keyPressEvent(event)

    def _go_back(self) -> None:
        self.before_leaving(self.closed.emit)

    def _on_settings(self, before: Settings, after: Settings) -> None:
        if self._container.widget and self._fit() != self._built_for:
            self.rebuild_soon()

    def _fit(self) -> tuple[float, bool, object]:
        settings = self.preferences.now
        exact = max(0.85, min(self.width() / 900, self.height() / 620))
        unit = 2 ** (math.floor(math.log2(exact) * _STEPS) / _STEPS)
        # Large text makes do with tighter columns, so that a laptop's screen still holds two.
        text_scale = min(system_font_scale(), 1.6) * (0.9 if settings.large_text else 1)
        is_wide = self.width() >= _WIDE * unit * text_scale
        return unit, is_wide, (Look(settings).deck, settings.back, settings.large_text)

    def _rebuild(self) -> None:
        self._soon.stop()
        focus = self.window().focusWidget()
        scrolled = self.scroll_area.verticalScrollBar().value() if self.scroll_area else 0
        self._built_for = unit, self.is_wide, _ = self._fit()
        self.look = Look(self.preferences.now, unit)
        contents = self._container.replace(self._make_contents, self._first_stop)
        assert self.scroll_area is not None
        self.scroll_area.verticalScrollBar().setValue(scrolled)
        if focus is None or focus is self:
            self._first_stop(contents).setFocus()

    def _make_contents(self) -> QWidget:
        header, self.scroll_area, footer = self.header(), ScrollArea(self.body()), self.footer()
        parts = [part for part in (header, self.scroll_area, footer) if part is not None]
        contents = self._container.holder(stack(*parts, gap=self.look.px(8)))
        self._place(contents)
        return contents

    def _first_stop(self, contents: QWidget) -> QWidget:
        buttons = [button for button in contents.findChildren(QAbstractButton) if button.isEnabled()]
        gold = (button for button in buttons if isinstance(button, FeltButton) and button.primary)
        return next(gold, buttons[0] if buttons else self)

    def _place(self, contents: QWidget) -> None:
        edge = self.look.px(10)
        width = min(self.width() - 2 * edge, self.look.px(self.widest) + _SCROLL_BAR)
        contents.setGeometry((self.width() - width) // 2, edge, width, self.height() - 2 * edge)
