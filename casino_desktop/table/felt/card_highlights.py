"""Puts the lights, the value notes and the spoken descriptions on the card widgets."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication, Qt

from casino_desktop.coach.words.lines import imagined_word
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.table.felt.card_widget import CardWidget
from casino_desktop.table.felt.fans import UNCROWDED
from casino_desktop.table.felt.glow import NO_GLOW, Glow
from casino_desktop.table.felt.layout import Key
from casino_desktop.table.frame import Frame
from casino_desktop.table.lights import NO_LIGHT, CardLight
from casino_desktop.table.piles import in_piles, stealable
from casino_desktop.text import prompts, words
from casino_desktop.text.card_notes import card_note, spoken_note

translate = QCoreApplication.translate


def describe(widgets: Mapping[Key, CardWidget], frame: Frame) -> None:
    """Gives each card the name, note, description, cursor and focus policy that it has throughout a frame."""
    view = frame.view
    in_no_hand, pickable = view.table.cards | in_piles(view) | Cards.of(frame.waiting), stealable(view)
    is_crowded = view.rules.hand_size(len(frame.seats)) > UNCROWDED
    for card, widget in widgets.items():
        if not isinstance(card, Card):
            continue
        widget.is_crowded = is_crowded and card not in in_no_hand
        on_table = card in view.table.cards or card in frame.waiting
        widget.in_build = on_table and card not in view.table.loose
        widget.note = "" if widget.in_build else card_note(view.rules, card, in_hand=card not in in_no_hand)
        usable = on_table or card in frame.hand or card in pickable
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus if usable else Qt.FocusPolicy.NoFocus)
        widget.setCursor(Qt.CursorShape.OpenHandCursor if card in frame.hand else Qt.CursorShape.ArrowCursor)
        widget.set_imagined(card in (frame.imagined or ()))
        widget.description = _description(frame, card, widget.note)
        widget.setAccessibleName(words.card_name(card, view.rules))
        widget.setAccessibleDescription(widget.description)


def glows(
    widgets: Mapping[Key, CardWidget], frame: Frame, lights: Mapping[Card, CardLight]
) -> dict[Card, Glow]:
    """Turns the lights of the table's cards into what each widget draws."""
    table, found = frame.view.table, {}
    # Only a build's top card is in full sight, so it alone carries badges.
    builds = [[card for card in build.cards if card in widgets] for build in table.builds]
    covered = {card for cards in builds for card in sorted(cards, key=lambda c: widgets[c].rest.x)[:-1]}
    groups = {light.group for light in lights.values()}
    sums = {group: words.group_sum(table, group) for group in groups if len(group) > 1}
    for card, light in lights.items():
        if card not in widgets:  # it is buried in a pile
            continue
        has_badge = card not in covered and light.style in ("set", "selected")
        values = "" if card in covered else "/".join(map(str, light.build_values))
        build_text = values and f"→ {values}"
        found[card] = Glow(light.style, light.group_number, sums.get(light.group, ""), has_badge, build_text)
    return found


def marked(glow: Glow, mark: str) -> Glow:
    """Adds the mark of a card that is pointed at, which is never dimmed."""
    if not mark:
        return glow
    return glow._replace(light=mark if glow.light in ("", "dim") else glow.light, mark=mark)


def show(
    widgets: Mapping[Key, CardWidget],
    frame: Frame,
    lights: Mapping[Card, CardLight],
    marks: Mapping[Card, str],
) -> None:
    lit = glows(widgets, frame, lights)
    selected = translate("Cards", "selected")
    for card, widget in widgets.items():
        if not isinstance(card, Card) or card in frame.hand:
            continue
        light, glow = lights.get(card, NO_LIGHT), marked(lit.get(card, NO_GLOW), marks.get(card, ""))
        if glow != widget.glow:
            facts = [widget.description]
            facts += [selected] * (light.style == "selected")
            facts += prompts.light_facts(
                light.style in ("set", "capture"), light.build_values, card not in frame.view.table.cards
            )
            widget.setAccessibleDescription(", ".join(facts))
        widget.set_glow(glow, light.highlight)


def _description(frame: Frame, card: Card, note: str) -> str:
    names, table = words.seat_names(frame.seats), frame.view.table
    if build := table.build_with(card):
        where = translate("Cards", "in a {build} owned by {name}")
        facts = [where.format(build=words.build_name(build), name=names[build.owner])]
    elif card in table.loose:
        facts = [translate("Cards", "on the table")]
    elif card in frame.waiting:
        facts = [translate("Cards", "taken by {name}").format(name=names[frame.view.active_seat])]
    elif piles := [(seat, pile) for seat, pile in enumerate(frame.view.open_piles) if card in pile]:
        ((seat, pile),) = piles
        on_top = translate("Cards", "on top of the pile taken by {name}")
        text = on_top if card == pile[-1] else translate("Cards", "next in the pile taken by {name}")
        facts = [text.format(name=names[seat])]
    elif card in frame.hand:
        facts = [translate("Cards", "in your hand")]
    else:
        holder = next(seat for seat, hand in enumerate(frame.face_up) if card in hand)
        facts = [translate("Cards", "held by {name}").format(name=names[holder])]
    if card in (frame.imagined or ()):
        facts.append(imagined_word())
    if note:
        facts.append(spoken_note(frame.view.rules, card, in_hand=card not in table.cards))
    return ", ".join(facts)
