"""Draws the pack's SVG parts by id, in whichever inks the caller chooses.

The files name their inks with SVG colour keywords ("gold", "navy"), which stand for the entries of a palette.
"""

import re
from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from casino_desktop.assets import asset
from casino_desktop.kit.art.deck_inks import Palette

# A top-level element is found by its indent of two spaces, since an XML parser would slow the launch.
_PART = re.compile(r'^  <\w+ id="(?P<id>[\w-]+)".*(?:\n   .*|\n  </.*)*', re.MULTILINE)
_REFERENCE = re.compile(r'href="#([\w-]+)')
_INK = re.compile(r'(fill|stroke)="(\w+)"')
# Qt does not clip to the view box, so a unit box leaves a part in the painter's own coordinates.
_UNIT_BOX = QRectF(0, 0, 1, 1)


@cache
def _parts() -> dict[str, str]:
    """The markup of every top-level element of the pack's files, by id."""
    files = asset("art", "deck").glob("*.svg")
    return {part["id"]: part[0] for file in files for part in _PART.finditer(file.read_text("utf-8"))}


def _with_references(name: str) -> dict[str, str]:
    """Returns a part's markup by id, after that of all the parts that it uses."""
    markup = _parts()[name]
    found: dict[str, str] = {}
    for used in dict.fromkeys(_REFERENCE.findall(markup)):
        if f'id="{used}"' not in markup:
            found |= _with_references(used)
    return found | {name: markup}


@lru_cache(maxsize=256)
def _renderer(name: str, colour: str, palette: Palette) -> QSvgRenderer:
    inks = dict(palette, currentColor=colour)
    document = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
        f"<defs>{''.join(_with_references(name).values())}</defs>"
        '<g fill="none" stroke="black" stroke-linejoin="round" stroke-linecap="round">'
        f'<use href="#{name}"/></g></svg>'
    )
    inked = _INK.sub(lambda match: f'{match[1]}="{inks.get(match[2], match[2])}"', document)
    return QSvgRenderer(QByteArray(inked.encode()))


def draw(
    painter: QPainter,
    name: str,
    colour: str,
    palette: Palette = (),
    *,
    at: tuple[float, float] = (0, 0),
    scale: float = 1,
) -> None:
    """Draws a part with its origin `at` a point, in `colour`. A negative scale turns it upside down."""
    painter.save()
    painter.translate(*at)
    painter.scale(scale, scale)
    _renderer(name, colour, palette).render(painter, _UNIT_BOX)
    painter.restore()
