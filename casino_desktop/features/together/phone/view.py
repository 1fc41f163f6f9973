"""Works out all that a phone's page shows from its seat's snapshot, in the current language.

`resources/phone/types.d.ts` spells out the shapes. A build goes by the name of its first card.
"""

from collections.abc import Sequence

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.explain import sum_of
from casino_desktop.engine.grouping import groups_of, layers_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.scoring import is_tied, points_won, score_lines, totals
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import Step, View
from casino_desktop.features.together.phone.words import away_sentence, undo_sentence, waiting_sentence
from casino_desktop.features.together.protocol.messages import BadMessage, MeaningMessage, Message, as_dict
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.host.snapshot import Phase, Presence, Snapshot
from casino_desktop.players.characters import characters_at
from casino_desktop.table.lights import CardLight, move_lights, reach_lights
from casino_desktop.table.meanings import meanings
from casino_desktop.text import prompts, words
from casino_desktop.text.card_notes import card_note, spoken_note
from casino_desktop.text.catalogue import translate
from casino_desktop.text.refusals import refusal_sentence
from casino_desktop.text.rule_changes import for_a_guest
from casino_desktop.text.rules import rules_title
from casino_desktop.text.story import story

_MAX_MOVES = 12
CLOTH = ""
# Past these, a state would be slow to make, and the page asks when it picks the card up.
_MAX_ON_TABLE, _MAX_TARGETS = 12, 6
_MAX_SUMS = 4
_COUNTED = ("most-cards", "most-spades")  # the lines whose points do not tell how many cards there are


def phone_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    view, names = snapshot.view, words.seat_names(snapshot.seats)
    can_move = lobby_state.started and snapshot.can_move
    reaches = {card: Reach(view, card) for card in view.hand if can_move}
    return {
        "rules": f"{rules_title(view.rules, ())} · {words.goal(view.rules, snapshot.round_index)}",
        "seats": [_seat(snapshot, lobby_state, seat, name) for seat, name in enumerate(names)],
        "game": _game(snapshot, lobby_state, names, reaches) if lobby_state.started else None,
        # Inside a hand's cards they would be nested deeper than a message may be.
        "meanings": {
            key: meant for reach in reaches.values() for key, meant in foreseen_meanings(view, reach).items()
        },
    }


def meaning_message(snapshot: Snapshot, question: MeaningMessage) -> Message:
    """Answers what a drop would do. Raises `BadMessage` unless the cards lie where the question says."""
    view = snapshot.view
    try:
        card, selection = Card.parse(question.card), Cards.of(map(Card.parse, question.selection))
        target = Card.parse(question.target) if question.target else None
    except ValueError as error:
        raise BadMessage(str(error)) from None
    if card not in view.hand:
        raise BadMessage(f"{card} is not in the hand")
    if not selection <= view.table.cards or (target is not None and target not in view.table.cards):
        raise BadMessage("the target and the selection must be on the table")
    return as_dict(question) | {"meaning": meaning(view, Reach(view, card), target, selection)}


def hint_message(snapshot: Snapshot, comparison: MoveComparison) -> Message:
    return {
        "type": "hint",
        "revision": snapshot.revision,
        "move": str(comparison.better),
        "choice": choice(snapshot.view, comparison.better),
        "advice": said(advice_sentence(snapshot.view, comparison)),
    }


def _seat(snapshot: Snapshot, lobby_state: LobbyState, seat: int, name: str) -> Message:
    view, presence, is_own = snapshot.view, lobby_state.presence[seat], seat == snapshot.view.seat
    in_play = lobby_state.started and snapshot.phase is Phase.PLAY
    partner = translate("Phone", "your partner") if view.side(seat) == view.side(view.seat) else ""
    role, level = translate("Phone", "you") if is_own else partner, snapshot.seats[seat].level
    note = {
        Presence.AWAY: translate("Phone", "away"),
        Presence.FREE: translate("Phone", "Free seat"),
        Presence.STAND_IN: translate("Phone", "computer plays"),
    }.get(presence, "")
    if presence is Presence.FREE and not snapshot.seats[seat].name:
        name, note = note, ""
    facts = [name, role, note, words.level_name(level) if level else ""]
    about = ", ".join(filter(None, facts[1:]))
    shown = snapshot.open_hands[seat] if in_play and not is_own else ()
    if in_play:
        facts.append(translate("Phone", "dealer") if seat == snapshot.dealer else "")
        facts.append(translate("Phone", "to play") if seat == view.turn else "")
        held = view.hand_sizes[seat]
        facts.append(translate("Phone", "%n card(s) in hand", None, held))
    return {
        "name": name,
        "face": characters_at(snapshot.seats)[seat],
        "side": view.side(seat),
        "presence": presence.value,
        "note": note,
        "about": about,
        "deals": in_play and seat == snapshot.dealer,
        "holds": view.hand_sizes[seat] if in_play else 0,
        "shows": list(map(str, shown)),
        "spoken": ", ".join(filter(None, [*facts, *map(words.card_name, shown)])),
    }


def _game(
    snapshot: Snapshot, lobby_state: LobbyState, names: list[str], reaches: dict[Card, Reach]
) -> Message:
    view, asker = snapshot.view, lobby_state.undo_asker
    is_away = lobby_state.presence[view.turn] is Presence.AWAY
    return {
        "can_move": snapshot.can_move,
        "round": snapshot.round_index,
        "played": len(view.steps),
        "waiting": (away_sentence if is_away else prompts.playing_sentence)(names[view.turn]),
        "stock": prompts.stock_text(view),
        "hand": [
            {"card": str(card), "reach": card_reach(view, reaches[card]) if reaches else None}
            | card_face(view, card, in_hand=True)
            for card in view.hand
        ],
        "units": [_unit(view, card, names) for card in unit_names(view.table)],
        "moves": [_step(view, step, names[step.seat]) for step in view.steps[-_MAX_MOVES:]],
        "score": score_fields(snapshot),
        "ending": None if snapshot.phase is Phase.PLAY else ending_fields(snapshot, lobby_state),
        "undo": "" if asker is None else undo_sentence(None if asker == view.seat else names[asker]),
    }


def _unit(view: View, card: Card, names: list[str]) -> Message:
    """Describes a loose card, or a build. `adds` is its share of a selection's sum."""
    cards, build = view.table.unit(card), view.table.build_with(card)
    unit = {"name": str(card), "adds": sum_of(view.rules, view.table, cards)}
    if build is None:
        return unit | {"sets": [[str(card)]], "build": None} | card_face(view, card, in_hand=False)
    layers = layers_of(view.rules.core, cards, build.value) or [(cards,)]
    return unit | {
        "sets": [[str(each) for part in layer for each in part] for layer in layers],
        "build": {"tag": prompts.build_tag(build), "owner": build.owner},
        "note": "",
        "spoken": prompts.build_description(build, names[build.owner]),
    }


def _step(view: View, step: Step, name: str) -> Message:
    move = step.move
    return {
        "seat": step.seat,
        "card": str(move.card),
        "takes": list(map(str, move.used)) if move.is_capture else [],
        "cheered": step.swept and not view.rules.core.fewest,
        "text": words.move_sentence(step, name),
        "spoken": words.move_sentence(step, name, spoken=True),
    }


def said(text: str) -> Message:
    """Returns a text as it is shown, and as a screen reader says it."""
    return {"text": text, "spoken": words.spoken(text)}


def unit_names(table: Table) -> list[Card]:
    return [*table.loose, *(next(iter(build.cards)) for build in table.builds)]


def card_face(view: View, card: Card, in_hand: bool) -> Message:
    facts = words.card_name(card), spoken_note(view.rules, card, in_hand)
    return {"note": card_note(view.rules, card, in_hand), "spoken": ", ".join(filter(None, facts))}


def card_reach(view: View, reach: Reach) -> Message:
    """Returns the highlights and the prompt that the page shows while a card is held."""
    lights = _lights(view, reach_lights(view, reach))
    prompt = prompts.held_prompt(reach.card, bool(lights), may_trail=view.is_legal(Move(reach.card)))
    return {"lights": lights, "prompt": said(prompt)}


def foreseen_meanings(view: View, reach: Reach) -> Message:
    """Works out ahead, by "card,target", the drops on the cloth and on lit cards, to save a round trip."""
    names = unit_names(view.table) if len(view.table) <= _MAX_ON_TABLE else []
    lit = [name for name in names if any(name in cards for cards in (reach.captures, *reach.builds.values()))]
    targets = [None, *lit] if len(lit) <= _MAX_TARGETS else [None]
    return {f"{reach.card},{target or CLOTH}": meaning(view, reach, target, NO_CARDS) for target in targets}


def meaning(view: View, reach: Reach, target: Card | None, selection: Cards) -> Message:
    """Describes what a drop would do.

    With no `choices`, `text` is a refusal. `instead` is the capture that a trail would pass up.
    """
    meant = meanings(view, reach, target, selection)
    if isinstance(meant, Reason):
        text = f"{refusal_sentence(meant)} {for_a_guest(view, reach.card, target, selection)}".strip()
        return {"choices": [], "text": said(text), "instead": None}
    capture = reach.best_capture() if meant[0].is_trail else None
    choices = [choice(view, move) for move in meant]
    label = choices[0]["label"]["text"]
    return {
        "choices": choices,
        "text": said(prompts.one_of_several(label) if len(meant) > 1 else label),
        "question": said(prompts.question_title(reach.card, before_trail=capture is not None)),
        "instead": choice(view, capture) if capture else None,
    }


def choice(view: View, move: Move) -> Message:
    groups = groups_of(view.rules.core, view.table, move)
    # Two builds can have one name, so each also says what it is made of.
    spelled = move.is_build and len(groups) <= _MAX_SUMS
    return {
        "move": str(move),
        "card": str(move.card),
        "label": said(words.move_label(view.rules, view.table, move)),
        "sums": ", ".join(words.group_sum(view.table, group) for group in groups) if spelled else "",
        "uses": words.joined(map(words.card_name, move.used)),
        "sets": [[str(card) for part in group for card in part] for group in groups] or [[str(move.card)]],
        "lights": _lights(view, move_lights(view, move, {})),
    }


def _lights(view: View, lights: dict[Card, CardLight]) -> Message:
    """Describes the lit cards of the table. The page dims those that are left out."""
    lit = [card for card in unit_names(view.table) if lights[card].style != "dim"]
    return {str(card): _light(view.table, lights[card]) for card in lit}


def _light(table: Table, light: CardLight) -> Message:
    return {
        "highlight": light.highlight,
        "style": light.style,
        "set": light.group_number,
        "sum": words.group_sum(table, light.group) if len(light.group) > 1 else "",
        "builds": "→ " + "/".join(map(str, light.build_values)) if light.build_values else "",
        "spoken": ", ".join(prompts.light_facts(light.style in ("set", "capture"), light.build_values)),
    }


def score_fields(snapshot: Snapshot) -> Message:
    view, in_play = snapshot.view, snapshot.phase is Phase.PLAY
    facts: View | Position = view if in_play else snapshot.rounds[-1].end
    lines, names = score_lines(facts), words.side_names(snapshot.seats, view.rules)
    gains = [sum(line.points[side] for line in lines) for side in range(len(names))]
    scores = view.score if in_play else totals(snapshot.rounds[-1].end)
    total = _row(translate("Phone", "Score") if in_play else translate("Phone", "Total"), scores)
    sum_title = translate("Phone", "If it ended now") if in_play else translate("Phone", "This round")
    pad = [_row(_round_title(number), each.end.points()) for number, each in enumerate(snapshot.rounds, 1)]
    wins = snapshot.series.wins(len(names))
    return {
        "sides": [
            {"name": name, "total": score, "gain": gain}
            for name, score, gain in zip(names, scores, points_won(view), strict=True)
        ],
        "spoken": words.spoken(words.figures(total["title"], names, scores)),
        "round": _round_title(snapshot.round_index + 1),
        "lines": [
            _row(words.item_name(line.item), line.points, line.counts if line.item in _COUNTED else None)
            for line in lines
        ],
        "sum": _row(sum_title, gains),
        "pad": pad if snapshot.round_index else [],
        "total": total,
        "games": _row(translate("Phone", "Games won"), wins) if any(wins) else None,
    }


def ending_fields(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    """Describes a round that has ended, and perhaps the game with it."""
    view, winner, series = snapshot.view, snapshot.winner, snapshot.series
    names, taker = words.seat_names(snapshot.seats), view.takes_leftovers
    if winner is None:
        title, onward = _round_title(len(snapshot.rounds)), translate("Phone", "Next round")
        told = [prompts.leftovers_sentence(names[taker])] if taker is not None and len(view.table) else []
        told += [prompts.tied_sentence()] if is_tied(snapshot.rounds[-1].end) else []
    else:
        name = words.side_names(snapshot.seats, view.rules)[winner]
        is_own = view.side(view.seat) == winner
        title = prompts.result_title(None if is_own else name, series.winner is not None)
        told = story([finished.end for finished in snapshot.rounds], winner, words.isolated(name))
        is_mid_series = series.best_of and series.winner is None
        onward = translate("Phone", "Next game") if is_mid_series else translate("Phone", "Rematch")
    awaited = [names[seat] for seat in sorted(lobby_state.players - lobby_state.ready)]
    return {
        "title": title,
        "story": " ".join(told),
        "onward": onward,
        "waiting": waiting_sentence(awaited) if view.seat in lobby_state.ready and awaited else "",
    }


def _round_title(number: int) -> str:
    return translate("Phone", "Round {number}").format(number=number)


def _row(title: str, points: Sequence[int], counts: Sequence[int] | None = None) -> Message:
    return {"title": title, "points": list(points), "counts": None if counts is None else list(counts)}
