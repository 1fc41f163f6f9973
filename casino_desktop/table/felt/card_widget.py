"""One card on the cloth: how it is drawn and how it travels. It knows nothing of the game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QPointF, QRect, Qt, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.kit.card_pictures import face_rect, legible, sprite, sprite_size
from casino_desktop.kit.look import Look, blit, smooth
from casino_desktop.table.felt.glow import NO_GLOW, Glow, as_imagined, changed_area, layers
from casino_desktop.table.felt.layout import Pose

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
_CROWDED = 0.65  # a card of which only a strip shows is as hard to read as one this much smaller
_LARGE = 200  # pixels wide. Smaller cards may be many, and their parts cost more than their pixels.


@dataclass(frozen=True)
class Leg:
    """A part of a flight, in milliseconds from its start."""

    start: float
    length: float
    to: Pose

    @property
    def end(self) -> float:
        return self.start + self.length


class CardWidget(QAbstractButton):
    def __init__(self, card: Card | None, pose: Pose, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.card = card
        self.look = look
        self.pose = self.rest = pose
        self.note = ""
        self.description = ""
        self._highlight = ""
        self.in_build = self.is_imagined = self.is_crowded = False
        self.shows_focus = False
        self.glow = NO_GLOW
        self._drawn = pose  # the size and tilt at which the picture is sharp
        self._picture: tuple[object, QPixmap] | None = None
        self._dimmed: QPixmap | None = None  # that picture with the shade on it: one copy in place of two
        self._origin = pose
        self._legs: Sequence[Leg] = ()
        self._on_arrival: Callable[[], None] | None = None
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flight.valueChanged.connect(self._advance)
        self._flight.finished.connect(self._arrive)
        self.setProperty("highlight", "")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        if card is None:
            self.setAccessibleName(self.tr("face-down card"))
        else:
            self.setObjectName(f"card-{card}")
        self._set_pose(pose)

    @property
    def remaining_ms(self) -> int:
        running = self._flight.state() == QVariantAnimation.State.Running
        return self._flight.duration() - self._flight.currentTime() if running else 0

    def jump(self, pose: Pose, sharp: bool = True) -> None:
        """Goes somewhere at once. With `sharp` off the old picture is scaled, which is quicker."""
        self._flight.stop()
        self.rest = pose
        if sharp:
            self._drawn = pose
        self._set_pose(pose)

    def fly(self, *legs: Leg) -> None:
        self._flight.stop()
        self.rest = legs[-1].to
        if legs[-1].end < 1:
            self._arrive()
            return
        self._origin, self._legs = self.pose, legs
        self._drawn = max([self._drawn, *(leg.to for leg in legs)], key=lambda pose: pose.width)
        self._flight.setDuration(round(legs[-1].end))
        self._flight.start()

    def leave(self, *legs: Leg) -> None:
        """Stops being a card of the table at once, and is deleted when it has flown."""
        if (felt := self.parentWidget()) and self.window().focusWidget() is self:
            felt.setFocus()  # or Qt would hand the focus on as if Tab had been pressed
        self.setObjectName("")
        self.setAccessibleName("")
        self.setAccessibleDescription("")
        self.set_glow(self.glow)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._on_arrival = self._vanish
        if legs:
            self.fly(*legs)
        else:
            self._flight.stop()
            self._vanish()

    def set_glow(self, glow: Glow, highlight: str = "") -> None:
        if highlight != self._highlight:
            self._highlight = highlight
            self.setProperty("highlight", highlight)
        if glow == self.glow:
            return
        before, self.glow = self.glow, glow
        if self._is_large_and_flat():
            self.update(
                changed_area(before, glow, self.note, round(self.pose.width), self.devicePixelRatioF())
            )
        else:
            self.update()

    def set_imagined(self, is_imagined: bool) -> None:
        if is_imagined != self.is_imagined:
            self.is_imagined = is_imagined
            self.update()

    def picture(self, pose: Pose, face_up: bool = True) -> QPixmap:
        width, look = round(pose.width), self.look
        # A build is fanned for the deck in use, so a wider index would be covered.
        style = (
            look.deck if self.in_build else legible(look.deck, width * (_CROWDED if self.is_crowded else 1))
        )
        card = self.card if face_up else None
        face = sprite(card, width, pose.angle, style, look.settings.back, self.devicePixelRatioF())
        return as_imagined(face, width, pose.angle) if self.is_imagined and face_up else face

    def prepare(self, glow: Glow) -> None:
        """Renders a light ahead of time, so that a drag only has to copy it."""
        over = layers(glow, self.note, round(self.rest.width), self.devicePixelRatioF())
        if glow.light == "dim" and self._is_large_and_flat() and self.pose == self.rest:
            face = self._current_picture(self._drawn, face_up=True)
            if self._dimmed is None:
                self._dimmed = face.copy()
                with QPainter(self._dimmed) as painter:
                    painter.drawPixmap(0, 0, over[0].pixmap)

    def hideEvent(self, event: QHideEvent) -> None:
        self._dimmed = None  # or it would outlive the widget until the next garbage collection

    def paintEvent(self, event: QPaintEvent) -> None:
        pose, drawn, ratio = self.pose, self._drawn, self.devicePixelRatioF()
        if pose.opacity <= 0:
            return
        face_up, width = pose.turned >= 0.5, max(1, round(drawn.width))
        if not face_up and self.card is not None:
            drawn = drawn._replace(angle=0)
        picture = self._current_picture(drawn, face_up)
        over = layers(self.glow, self.note, width, ratio) if face_up else []
        if self._dimmed and self.glow.light == "dim" and pose.opacity == 1:
            picture, over = self._dimmed, over[1:]
        if self.shows_focus and self.hasFocus():
            over = layers(Glow("focus"), "", width, ratio) + over
        flip, scale = abs(2 * pose.turned - 1), round(pose.width) / width
        dirty = event.region()
        in_parts = width * ratio >= _LARGE or dirty.rectCount() > 1
        with QPainter(self) as painter:
            painter.setOpacity(pose.opacity)
            if (flip, scale, pose.angle) != (1, 1, drawn.angle):
                smooth(painter).translate(face_rect(round(pose.width)).center())
                painter.rotate(pose.angle - drawn.angle)
                painter.scale(scale * flip, scale)
                painter.translate(-face_rect(width).center())
            elif in_parts and not (over and drawn.angle):
                blit(painter, dirty, picture)
                for corner, pixmap, area in over:
                    blit(painter, dirty & area, pixmap, corner)
                return
            painter.drawPixmap(0, 0, picture)
            if over and drawn.angle:
                middle = face_rect(width).center()
                smooth(painter).translate(middle)
                painter.rotate(drawn.angle)
                painter.translate(-middle)
            for corner, pixmap, _ in over:
                painter.drawPixmap(corner, pixmap)

    def _current_picture(self, drawn: Pose, face_up: bool) -> QPixmap:
        marks = self.in_build, self.is_imagined, self.is_crowded
        key = round(drawn.width), drawn.angle, face_up, self.devicePixelRatioF(), marks, self.look
        if self._picture is None or self._picture[0] != key:
            self._picture, self._dimmed = (key, self.picture(drawn, face_up)), None
        return self._picture[1]

    def _is_large_and_flat(self) -> bool:
        """Whether the card is worth repainting in parts: large, upright, face up and not scaled."""
        is_large = self.pose.width * self.devicePixelRatioF() >= _LARGE
        return is_large and self.pose[2:5] == self._drawn[2:5] == (self.pose.width, 0, 1)

    def _set_pose(self, pose: Pose) -> None:
        only_moved, self.pose = pose[2:] == self.pose[2:], pose
        width = round(pose.width)
        corner = QPointF(pose.x, pose.y) - face_rect(width).center()
        self.setGeometry(QRect(corner.toPoint(), sprite_size(width).toSize()))
        if not only_moved:
            self.update()

    def _advance(self, share: float) -> None:
        if self._flight.state() != QVariantAnimation.State.Running:
            return
        now, pose = share * self._flight.duration(), self._origin
        for leg in self._legs:
            if now >= leg.end:
                pose = leg.to
            elif now > leg.start:
                eased = _EASE.valueForProgress((now - leg.start) / leg.length)
                pose = Pose(*(a + (b - a) * eased for a, b in zip(pose, leg.to, strict=True)))
        self._set_pose(pose)

    def _arrive(self) -> None:
        if self._on_arrival:
            self._on_arrival()
        else:
            self.jump(self.rest)
            self.update()

    def _vanish(self) -> None:
        self.hide()
        self.deleteLater()
