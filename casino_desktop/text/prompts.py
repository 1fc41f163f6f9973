"""What a table asks and tells during play. The window and the phones say the same."""

from collections.abc import Sequence

from casino_desktop.engine.cards import Card
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Build
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate


def held_prompt(card: Card, reaches: bool, may_trail: bool) -> str:
    if reaches and may_trail:
        text = translate("Prompts", "Put {card} on a lit card, or on the cloth to lay it down.")
    elif reaches:
        text = translate("Prompts", "Put {card} on a lit card.")
    elif may_trail:
        text = translate("Prompts", "{card} takes nothing. Put it on the cloth to lay it down.")
    else:
        text = translate("Prompts", "{card} cannot be played now. Try another card.")
    return text.format(card=words.card_sign(card))


def selection_template(has_total: bool) -> str:
    """The prompt while table cards are selected, with `{cards}` and `{total}` still to fill in."""
    if has_total:
        return translate(
            "Prompts",
            "{cards} selected, adding up to {total}. The card you pick from your hand is played at once.",
        )
    return translate("Prompts", "{cards} selected. The card you pick from your hand is played at once.")


def says_template() -> str:
    return translate("Prompts", "{name} says: {words}")


def question_title(card: Card, before_trail: bool) -> str:
    sign = words.card_sign(card)
    if before_trail:
        return translate("Prompts", "{card} can capture. Lay it down anyway?").format(card=sign)
    return translate("Prompts", "What shall {card} do?").format(card=sign)


def one_of_several(label: str) -> str:
    return translate("Prompts", "{move}, or…").format(move=label)


def light_facts(takeable: bool, build_values: tuple[int, ...], in_pile: bool = False) -> list[str]:
    """Says what a card's highlight means, for someone who cannot see it."""
    buildable = translate("Prompts", "can build {value}")
    taken = translate("Prompts", "can be stolen") if in_pile else translate("Prompts", "can be taken")
    facts = [taken] if takeable else []
    return facts + [buildable.format(value=value) for value in build_values]


def worth_fact(values: str) -> str:
    return translate("Prompts", "worth {value}").format(value=values)


def build_tag(build: Build) -> str:
    #: A multiple build's value on its tag, short for "nines"
    return (translate("Prompts", "{value}s") if build.is_multiple else "{value}").format(value=build.value)


def build_description(build: Build, owner: str, rules: Rules | None = None) -> str:
    cards = words.joined(words.card_name(card, rules) for card in build.order or build.cards)
    text = translate("Prompts", "{build}, owned by {name}: {cards}")
    return text.format(build=words.build_name(build), name=owner, cards=cards)


def pile_description(pile: Sequence[Card], owner: str, rules: Rules) -> str:
    """Describes a face-up pile, given from bottom to top, for someone who cannot see it."""
    whose = (
        translate("Prompts", "Your pile") if words.is_you(owner) else translate("Prompts", "Pile of {name}")
    )
    facts = [whose.format(name=owner), translate("Words", "%n card(s)", None, len(pile))]
    if pile:
        facts.append(translate("Prompts", "top card {card}").format(card=words.card_name(pile[-1], rules)))
    return ", ".join(facts)


def call_prompt(view: View) -> str:
    """Tells the partner of a seat that has just captured what a call would do. Empty at other times."""
    text = translate("Prompts", "Call shiya to keep these cards as your build of {value}.")
    return text.format(value=words.called_value(view.call)) if view.call else ""


def waiting_for_call() -> str:
    """What every seat reads after a capture, whether or not the partner is able to call."""
    return translate("Prompts", "Shiya?")


def stock_text(view: View) -> str:
    if view.is_over:
        return translate("Prompts", "Round over")
    if not view.rules.has_stock(len(view.hand_sizes)):
        return ""
    if not view.stock_size:
        return translate("Prompts", "Last deal")
    if view.rules.core.draw:
        return translate("Prompts", "%n card(s) left", None, view.stock_size)
    return translate("Prompts", "%n deal(s) left", None, view.deals_left)


def last_deal_reminder(view: View, round_index: int) -> str:
    """Says who will get the leftovers, once the pack has run out in a game's first round. Else empty."""
    if round_index or view.stock_size or not (view.steps and view.steps[0].stock_size):
        return ""
    return translate("Prompts", "The last to take gets what is left.")


def leftovers_sentence(taker: str) -> str:
    text = translate("Prompts", "{name} captured last, and took what was left.")
    return text.format(name=words.isolated(taker))


def tied_sentence() -> str:
    return translate("Prompts", "It is a tie, so you play another round.")


def playing_sentence(name: str) -> str:
    return translate("Prompts", "{name} is playing…").format(name=words.isolated(name))


def thinking() -> str:
    return translate("Prompts", "Let me think…")


def result_title(winner: str | None, ends_series: bool) -> str:
    """The headline at a game's end. A `winner` of None means that the reader has won."""
    if winner is None and ends_series:
        return translate("Prompts", "You won the series!")
    if winner is None:
        return translate("Prompts", "You won the game!")
    if ends_series:
        return translate("Prompts", "{name} won the series!").format(name=words.isolated(winner))
    return translate("Prompts", "{name} won the game!").format(name=words.isolated(winner))
