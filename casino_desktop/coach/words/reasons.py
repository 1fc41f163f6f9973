"""Each idea as a reason for the better move, which has just been named."""

from collections.abc import Callable

from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.odds import table_after, takers
from casino_desktop.coach.score_items import (
    SPADES,
    Race,
    each_spade_scores,
    is_open,
    point_cards,
    spades_count,
)
from casino_desktop.coach.words import piles
from casino_desktop.coach.words.cards import so_many_cards, so_many_spades
from casino_desktop.coach.words.telling import Telling, brief, is_brief
from casino_desktop.engine.bits import rank_mask
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.ways import can_capture
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

_FEW_CARDS = 3


def _sweep(told: Telling) -> str:
    if (worth := told.view.rules.core.sweep_points) > 1:
        text = translate("Reasons", "That takes every card on the table: a {sweep}, worth {number} points.")
        return told.say(text, number=worth)
    return told.say(translate("Reasons", "That takes every card on the table: a {sweep}."))


def _take_points(told: Telling) -> str:
    cards = told.better.cards
    scoring, spades = point_cards(told.view, cards), cards & SPADES
    if len(scoring) == 1 < len(spades) and spades_count(told.view):
        text = translate("Reasons", "That is {points}, and {spades}.")
    elif told.reply and told.cards <= told.reply.move.used:
        text = translate("Reasons", "That makes sure of {points}, before {name} can get there.")
        if told.view.open_piles:
            text = translate("Reasons", "That takes {points}, before {name} can get there.")
        scoring = told.cards
    elif len(cards - scoring) > 1:
        text = translate("Reasons", "That is {points}, and {cards} in all.")
    elif told.view.open_piles:
        text = translate("Reasons", "That puts {points} in your pile.")
    else:
        text = translate("Reasons", "That makes sure of {points}.")
    return told.say(
        text, points=told.points(scoring), spades=so_many_spades(spades), cards=so_many_cards(cards)
    )


def _bring_home(told: Telling) -> str:
    twins = point_cards(told.view, told.view.hand) & Cards(rank_mask(told.better.card.rank))
    if len(twins) > 1 and told.better.card in SPADES and spades_count(told.view):
        text = translate("Reasons", "That is {points}, and {spades}.")
        cards = told.better.cards
        return told.say(
            text, points=told.points(point_cards(told.view, cards)), spades=so_many_spades(cards & SPADES)
        )
    if point_cards(told.view, told.better.used):
        return _take_points(told)
    if told.view.open_piles:
        text = translate("Reasons", "That puts {points} in your pile.")
        return told.say(text, points=told.your_point(told.better.card))
    return told.say(
        translate("Reasons", "That brings {card} safely home."), card=told.your_point(told.better.card)
    )


def _take_more(told: Telling) -> str:
    view, cards, race = told.view, told.better.cards, told.explanation.race
    spades = cards & SPADES if spades_count(view) else NO_CARDS
    if scoring := point_cards(view, cards):
        if race is Race.SPADES:
            text = translate("Reasons", "That is {points}, and {spades}.")
        else:
            text = translate("Reasons", "That is {points}, and {cards} in all.")
        return told.say(
            text, points=told.points(scoring), spades=so_many_spades(spades), cards=so_many_cards(cards)
        )
    if race is Race.CARDS and told.worse.is_capture and not told.worse.cards <= cards:
        text = translate("Reasons", "That is {cards}. {then} you get only {fewer}.")
        return told.say(text, cards=so_many_cards(cards), fewer=so_many_cards(told.worse.cards))
    goes_on = bool(view.stock_size or told.after.hand)  # after the last card, no race can be run
    is_contested = goes_on and is_open(view, Race.CARDS)
    if race is None and spades and not (is_contested and len(cards) > 2 * len(spades)):
        race = Race.SPADES
    if race is Race.SPADES and (goes_on or each_spade_scores(view)):
        text = translate("Reasons", "That puts {spades} in your pile, and every spade counts.")
    elif told.reply and told.reply.move.used & told.better.used:
        text = translate("Reasons", "That is {cards} for you, before {name} can get there.")
    elif is_contested:
        text = translate("Reasons", "That puts {cards} in your pile, and every card counts.")
    else:
        text = translate("Reasons", "That is {cards} for you.")
    return told.say(text, cards=so_many_cards(cards), spades=so_many_spades(spades))


def _take_first(told: Telling) -> str:
    assert told.reply is not None
    card, used = told.reply.move.card, told.better.used
    if len(used) == 1 and told.a_card(card) == told.the_card(card) and not told.reply.is_known:
        return told.say(
            translate("Reasons", "{card} is still out, and could take it."), card=told.the_card(card)
        )
    return told.threat()


def _take_now(told: Telling) -> str:
    if told.better.is_capture and told.better.used & told.cards:
        return told.before_threat(translate("Reasons", "It is safer to take it now."))
    return told.threat()


def _steal(told: Telling) -> str:
    if told.better.is_build:
        text = translate("Reasons", "That takes the build from {name}, and {taker} can take it next.")
        return told.say(text, taker=told.your_card(told.plan.card))
    if scoring := point_cards(told.view, told.cards):
        return told.say(
            translate("Reasons", "That steals {name}'s build, with {points} in it."),
            points=told.points(scoring),
        )
    return told.say(translate("Reasons", "That steals the build before {name} can take it."))


def _win_race(told: Telling) -> str:
    view, race = told.view, told.explanation.race
    assert race is not None
    held = (view.piles[view.side(view.seat)] | told.better.cards) & race.value
    if race is Race.CARDS:
        return told.say(
            translate("Reasons", "That gives you {cards}, enough for most cards."), cards=so_many_cards(held)
        )
    return told.say(
        translate("Reasons", "That gives you {spades}, enough for most spades."), spades=so_many_spades(held)
    )


def _gather(told: Telling) -> str:
    if told.explanation.plan is None:
        return told.before_threat(translate("Reasons", "A build is harder to take."))
    # A card that clears the table would take the build too, but it was made for a card of its value.
    holders = Cards(told.view.rules.core.holders(told.better.value))
    meant = (each for each in told.after.plans if each.card in holders and told.better.cards <= each.used)
    plan = told.plan if told.plan.card in holders else next(meant, told.plan)
    scoring = point_cards(told.view, plan.used)
    if scoring and len(plan.used) == 2:
        text = translate("Reasons", "{taker} can then take that build, and bring {points} home.")
    elif scoring:
        text = translate("Reasons", "{taker} can then take them all, and bring {points} home.")
    elif point_cards(told.view, plan.cards):
        text = translate("Reasons", "That gives {taker} something to take, and a way home.")
    elif (now := told.after.passed_up) and now.card == plan.card and len(now.cards) < len(plan.cards):
        text = translate("Reasons", "{taker} then gets you {cards}, instead of {fewer} now.")
        cards, fewer = so_many_cards(plan.cards), so_many_cards(now.cards)
        return told.say(text, taker=told.your_card(plan.card), cards=cards, fewer=fewer)
    elif len(plan.used) == 2:
        text = translate("Reasons", "{taker} can then take that build: {cards} for your pile.")
    else:
        text = translate("Reasons", "{taker} can then take them all: {cards} for your pile.")
    is_taker_named = words.nickname(plan.card, told.view.rules)
    named = told.points(scoring if is_taker_named else point_cards(told.view, plan.cards), definite=True)
    return told.say(text, taker=told.your_card(plan.card), points=named, cards=so_many_cards(plan.cards))


def _double_build(told: Telling) -> str:
    return translate("Reasons", "A double build cannot be raised.")


def _safe_build(told: Telling) -> str:
    view = told.view
    holders = Cards(view.rules.core.holders(told.better.value))
    card = told.holder(told.better.value)
    if len(holders) == 1 and holders <= view.hand:
        text = translate("Reasons", "Only {card} can take it, so your build is safe.")
    elif not view.unseen.mask & rank_mask(card.rank):
        text = translate("Reasons", "Nobody else has {card}, so your build is safe.")
    else:
        text = translate("Reasons", "{rivals} cannot take it or raise it, so your build is safe.")
    return told.say(text, card=told.a_card(card))


def _keep_points(told: Telling) -> str:
    card = told.your_point(told.card)
    if told.reply:
        text = translate(
            "Reasons", "That keeps {card} back. On the table, {name} could take it with {taker}."
        )
        return told.say(text, card=card, taker=told.taker())
    return told.say(translate("Reasons", "That keeps {card} safe in your hand for now."), card=card)


def _keep_spade(told: Telling) -> str:
    return told.say(
        translate("Reasons", "That keeps {card} back, since every spade counts."),
        card=told.the_card(told.card),
    )


def leave_no_sweep(told: Telling) -> str:
    text = translate("Reasons", "{then} {name} could sweep the table with {taker}.")
    if words.has_xeri(told.view.rules):
        text = translate("Reasons", "{then} {name} could make a {sweep} with {taker}.")
    return told.say(text, taker=told.taker())


def _leave_no_sweep(told: Telling) -> str:
    if passed := told.explanation.passed:
        text = translate("Reasons", "Taking {cards} would give {name} the chance of a {sweep}.")
        return told.say(text, cards=told.on_table(told.view.table, passed.used, told.view.seat))
    feared = leave_no_sweep(told)
    few, many = (
        sum(len(each.takers) for each in Aftermath(told.view, move, told.hands).sweeps)
        for move in (told.better, told.worse)
    )
    if told.explanation.seat is not None:
        lead = told.say(translate("Reasons", "That leaves no {sweep}."))
    elif 0 < few < many:
        lead = told.say(translate("Reasons", "That makes a {sweep} harder."))
    else:
        return feared
    return brief(f"{lead} {feared}", feared)


def _leave_no_sum(told: Telling) -> str:
    if not told.reply:
        return told.say(translate("Reasons", "It makes no sum for {rivals} to take."))
    value, others = told.feared_sum()
    if not (others and told.better.is_trail):
        return _leave_less(told)
    text = translate("Reasons", "{card} would make {value} with {cards}, and {name} could take them.")
    said = told.say(
        text, card=told.the_card(told.worse.card), value=value, cards=told.left_by(told.worse, others)
    )
    own, other = (Aftermath(told.view, move, told.hands) for move in (told.better, told.worse))
    if not own.makes_sum():
        return said
    if len(own.takers_of(told.better.cards)) < len(other.takers_of(told.worse.cards)):
        lead = translate("Reasons", "Fewer cards can take this one.")
        return brief(f"{lead} {said}", said)
    return _leave_less(told)


def _leave_no_bait(told: Telling) -> str:
    return _leave_less(told) if told.better.is_capture else told.threat()


def _leave_less(told: Telling) -> str:
    better, worse = told.better, told.worse
    if not worse.is_trail:
        return told.threat()
    if better.is_build:
        return told.before_threat(translate("Reasons", "A build is harder to take."))
    if better.is_trail:
        return told.before_threat(translate("Reasons", "That is the safer card."))
    if better.card == worse.card:  # nobody needs a warning against laying down a card that can take
        return _take_more(told)
    return told.before_threat(
        told.say(translate("Reasons", "That is {cards} for you."), cards=so_many_cards(better.cards))
    )


def _picture(told: Telling) -> str:
    if told.view.table.cards:
        return translate("Reasons", "A picture makes no sum.")
    return _nothing_to_take(told) if told.after.takers_of(told.better.cards) else _safe_card(told)


def _safe_card(told: Telling) -> str:
    view, card = told.view, told.better.card
    if len(told.explanation.out) == 1:
        return translate("Reasons", "Only one card that is still out can take it.")
    if len(told.explanation.out) == 2:
        return translate("Reasons", "Only two cards that are still out can take it.")
    if told.explanation.out:
        others = dict.fromkeys(told.your_card(each) for each in told.after.hand if each.rank != card.rank)
        text = translate("Reasons", "It is the safest card, since {cards} would be easier to take.")
        return brief(
            told.say(text, cards=words.joined(others)), translate("Reasons", "It is the safest card.")
        )
    if passed := told.explanation.passed:
        text = translate(
            "Reasons", "There is no hurry to take {cards}, and no opponent can take this card yet."
        )
        return told.say(text, cards=told.on_table(view.table, passed.used, view.seat))
    is_last = not view.unseen.mask & rank_mask(card.rank)
    may_be_summed = view.open_piles and view.rules.core.teams  # by the partner, with a stolen card
    if (
        is_last
        and not may_be_summed
        and not takers(view, table_after(view, told.better), told.cards, view.unseen)
    ):
        text = translate("Reasons", "Nobody else has {card} to take it with.")
        return told.say(text, card=told.a_card(next(iter(Cards(rank_mask(card.rank))))))  # never a casino
    if told.explanation.seat is not None:
        return told.say(translate("Reasons", "{name} holds nothing that takes it."))
    return told.say(translate("Reasons", "{rivals} cannot take it yet."))


def known_card(told: Telling) -> str:
    """What an opponent is known to hold, and what it would take."""
    assert told.reply is not None
    if told.explanation.idea is Idea.BUILD_SHOWS and not told.reply.is_known:
        # A build shows only a value, whichever card of it is feared most.
        rules, card = told.view.rules.core, told.reply.move.card
        owned = (each.value for each in told.view.table.builds if each.owner == told.reply.seat)
        shown = told.holder(next(value for value in owned if card in Cards(rules.holders(value))))
        lead = told.say(translate("Reasons", "{name}'s build shows {taker}."), taker=told.a_card(shown))
    else:
        lead = told.say(translate("Reasons", "{name} holds {taker}."), taker=told.taker())
    then = told.say(
        translate("Reasons", "{then} {name} can take {cards}."), cards=told.left_by(told.worse, told.cards)
    )
    return brief(f"{lead} {then}", told.threat())


def _help_partner(told: Telling) -> str:
    if told.better.is_build:
        text = translate("Reasons", "That builds for {name}, who is known to hold {card}.")
        if any(
            build.cards <= told.better.used
            for build in told.view.table.builds
            if build.owner == told.explanation.seat
        ):
            text = translate("Reasons", "{name} has the card for it, and can take them all.")
        return told.say(text, card=told.a_card(told.holder(told.better.value)))
    text = translate("Reasons", "{name} has {taker}, and can take it for you.")
    return told.say(text, taker=told.a_card(told.plan.card))


def _set_up(told: Telling) -> str:
    plan = told.plan
    cards = told.left_by(told.better, plan.used)
    is_likely = told.after.is_likely_left(plan.used)
    if plan.is_build and is_likely:
        text = translate("Reasons", "Next turn, you can build {value} on {cards} with {taker}.")
    elif plan.is_build:
        text = translate("Reasons", "With luck, you can build {value} on {cards} with {taker}.")
    elif not is_likely:
        text = translate("Reasons", "With luck, {taker} can take {cards} next turn.")
    elif len(plan.used) == 1:
        text = translate("Reasons", "You can take it back next turn with {card}.")
    else:
        text = translate("Reasons", "Next turn, {taker} can take {cards}.")
    taker = told.your_other_card(plan.card)
    return told.say(text, taker=taker, card=told.the_card(plan.card), value=plan.value, cards=cards)


def _kept_to_build(told: Telling) -> str | None:
    """The use for the card that is kept, if it can build on the one that is laid down."""
    for plan in told.after.builds_on_own_card if told.better.is_trail else ():
        if plan.card == told.card:
            text = translate("Reasons", "That keeps {card}, to build {value} on this one next turn.")
            return told.say(text, card=told.your_card(plan.card), value=plan.value)
    return None


def _keep_taker(told: Telling) -> str:
    if told.after.is_likely_left(told.plan.used):
        text = translate("Reasons", "That leaves {cards} for {taker} to take next.")
    else:
        text = translate("Reasons", "With luck, {taker} can take {cards} next turn.")
    cards = told.left_by(told.better, told.plan.used)
    said = told.say(text, cards=cards, taker=told.your_card(told.plan.card))
    if told.comparison.is_explained or can_capture(told.view.state(), told.better.card):
        return said
    lead = translate("Reasons", "This card takes nothing, so it goes first.")
    return brief(f"{lead} {said}", said)


def _keep_pair(told: Telling) -> str:
    if told.explanation.plan:
        text = translate("Reasons", "That keeps {cards} in your hand, and they add up to {taker}.")
        taker = next(iter(told.explanation.claim.cards - told.cards))
        return told.say(text, cards=words.joined(map(told.the_card, told.cards)), taker=told.your_card(taker))
    text = translate("Reasons", "That keeps {cards} together, so that one can take the other.")
    return told.say(text, cards=words.joined(map(told.the_card, told.cards)))


def _keep_high_card(told: Telling) -> str:
    if said := _kept_to_build(told):
        return said
    text = translate("Reasons", "That keeps {card}, since a high card has more sums to take.")
    return told.say(text, card=told.your_card(told.card))


def can_wait(told: Telling) -> str:
    if told.after.is_untouchable(told.cards):
        text = translate("Reasons", "There is no hurry with {cards}, which {rivals} cannot take.")
    else:
        text = translate("Reasons", "You can probably still take {cards} next turn.")
    return hope_or(text, told, told.cards)


def hope_or(promise: str, told: Telling, cards: Cards, *, is_hopeful: bool = False) -> str:
    """Promises a capture for later, or only hopes for it if an opponent probably holds a card to spoil it.

    A reason that `is_hopeful` has said "With luck" already.
    """
    if told.after.is_untouchable(cards) or told.after.is_likely_left(cards):
        text = promise
    elif is_hopeful:
        text = translate("Reasons", "Or try for {cards} later.")
    else:
        text = translate("Reasons", "With luck, you can take {cards} later.")
    return told.say(text, cards=told.on_table(told.after.table, cards, told.view.seat))


def _last_cards(told: Telling) -> str:
    if told.better.is_trail:
        text = translate("Reasons", "{name} has only one card left, so now is the time to let it go.")
        return told.say(text)
    build = told.view.table.build_with(told.card)
    assert build is not None
    if build.is_multiple:
        text = translate("Reasons", "{name}'s last card has to take the {values}, so your build is safe.")
    else:
        text = translate("Reasons", "{name}'s last card has to take the build of {value}, so yours is safe.")
    return told.say(text, values=words.value_plural(build.value), value=build.value)


def _last_capture(told: Telling) -> str:
    is_last_move = not told.view.unseen and len(told.view.hand) == 1
    if told.cards & told.better.cards and not is_last_move:
        text = translate("Reasons", "That makes sure of {points}, and may be the last capture.")
        if told.view.open_piles:
            text = translate("Reasons", "That takes {points}, and may be the last capture.")
        return told.say(text, points=told.points(told.cards))
    if kept := told.cards & told.view.hand - told.better.cards:
        text = translate("Reasons", "That saves {card} for the last capture, which takes what is left.")
        return told.say(text, card=told.your_card(next(iter(kept))))
    if not is_last_move:
        return translate("Reasons", "That may be the last capture, which takes what is left.")
    return translate("Reasons", "That is the last capture, so you also get what is left.")


def stuck_with(told: Telling) -> str:
    """What the worse move would put in the pile, where the fewest points win."""
    if told.explanation.idea is Idea.AVOID_POINTS:
        cards = told.points(told.cards)
    else:
        cards = (so_many_spades if told.explanation.race is Race.SPADES else so_many_cards)(told.cards)
    return told.say(translate("Reasons", "{then} you are stuck with {cards}."), cards=cards)


def _way_out(told: Telling) -> str | None:
    """What tells the card that is laid down from the others that take nothing, if anything does."""
    view, card = told.view, told.better.card
    others = [each for each in view.hand if each != card and not can_capture(view.state(), each)]
    if not told.better.is_trail or can_capture(view.state(), card) or len(view.hand) == 1:
        return None
    if not others:
        return translate("Reasons", "It is your only card that takes nothing.")
    value = view.rules.core.hand_value
    lower = [each for each in others if value(each) < value(card)]
    if lower == others:
        return translate("Reasons", "It is your highest card that takes nothing.")
    if lower:
        text = translate("Reasons", "It takes nothing, and keeps {card}, which has fewer sums to take.")
        return told.say(text, card=told.your_card(min(lower, key=value)))
    return None


def _avoid(told: Telling) -> str:
    view, move = told.view, told.better
    if told.comparison.is_explained:
        if move.is_capture:
            return stuck_with(told)
        plain = translate("Reasons", "That takes nothing.")
        return brief(f"{_way_out(told) or plain} {stuck_with(told)}", f"{plain} {stuck_with(told)}")
    scoring = point_cards(view, move.cards)
    if scoring:
        text = translate("Reasons", "That costs you {points} now, but leaves less to be stuck with later.")
    elif view.rules.core.card_points(move.cards.mask):
        text = translate("Reasons", "That takes {cards}, and leaves less to be stuck with later.")
    else:
        text = translate("Reasons", "That takes {cards}, but none that is worth a point.")
    return told.say(text, points=told.points(scoring), cards=so_many_cards(move.cards))


def avoid_sweep(told: Telling) -> str:
    return told.say(translate("Reasons", "{then} you make a {sweep}, which counts against you."))


def avoid_last_capture(told: Telling) -> str:
    return told.say(translate("Reasons", "{then} you may be stuck with the last capture and the leftovers."))


def _shed(told: Telling) -> str:
    card = told.better.card
    if told.better.is_build:
        return translate("Reasons", "A build takes nothing yet, and someone else may be stuck with it.")
    if told.comparison.is_explained or point_cards(told.view, told.cards):
        if told.view.rules["trail"] == "free":
            text = translate("Reasons", "That gets rid of {card} without taking anything.")
        else:
            text = translate("Reasons", "That gets rid of {card} before it has to take something.")
        return told.say(text, card=told.the_card(card) if card in SPADES else told.your_card(card))
    return _way_out(told) or translate("Reasons", "It takes nothing, which is just what you want here.")


def _keep_way_out(told: Telling) -> str:
    text = translate("Reasons", "{then} you may have to take {cards} with {taker}.")
    return told.say(
        text, taker=told.your_card(told.plan.card), cards=told.left_by(told.worse, told.plan.used)
    )


def _spare_card(told: Telling) -> str:
    view, move, passed = told.view, told.better, told.explanation.passed
    scoring = point_cards(view, move.cards)
    if move.is_build and scoring and move.card in told.after.lost:
        text = translate("Reasons", "An opponent has a card that can take it, but it is a try for {points}.")
        if is_brief(said := told.say(text, points=told.points(scoring, definite=True))):
            return said
    holders = told.after.hand & Cards(view.rules.core.holders(move.value)) if move.is_build else NO_CARDS
    build = told.after.build
    if holders and build and build.owner == view.seat and view.open_piles:  # in Khasino, few builds are safe
        taker = next(iter(holders))
        text = translate("Reasons", "An opponent can take it. If it stays, {taker} gets you {cards}.")
        cards = build.cards | Cards.of([taker])
        return told.say(text, taker=told.your_other_card(taker), cards=so_many_cards(cards))
    if told.explanation.seat is not None and (scoring or move.is_build):
        return told.say(translate("Reasons", "It is a real risk, since {name} has a card that can take it."))
    if move.is_build:
        return translate("Reasons", "It is a risk, since an opponent has a card that can take it.")
    if scoring and not passed and told.comparison.is_clear and told.after.takers_of(move.cards):
        return risks_to_save(told)
    if scoring and not can_capture(view.state(), move.card):
        text = translate(
            "Reasons", "It is a risk, but {card} has nothing to take, and may have to go anyway."
        )
        return told.say(text, card=told.your_point(move.card))
    if not passed:
        return _nothing_to_take(told)
    if passed.card != move.card:
        text = translate("Reasons", "That passes up {cards}, to keep {taker} for later.")
    elif not (view.stock_size or told.after.hand):
        text = translate("Reasons", "That leaves {cards} on the table.")
    elif scoring:
        text = translate("Reasons", "That passes up {cards} and risks a point, hoping for more later.")
    else:
        text = translate("Reasons", "That passes up {cards}, hoping for a bigger capture later.")
    return told.say(
        text, cards=told.on_table(view.table, passed.used, view.seat), taker=told.your_card(passed.card)
    )


def risks_to_save(told: Telling) -> str:
    """Weighs the point that is laid down against the cards that it spares: all of them, if they are few."""
    text = translate("Reasons", "That risks {points}, but saves {cards} for later.")
    risked, hand = told.points(told.better.cards, definite=True), told.after.hand
    saved = hand if len(hand) <= _FEW_CARDS else hand & told.worse.cards
    if not saved:
        text = translate("Reasons", "That risks {points}.")
    return told.say(text, points=risked, cards=words.joined(map(told.the_card, saved)))


def _nothing_to_take(told: Telling) -> str:
    card, after, value = told.better.card, told.after, told.view.rules.core.hand_value
    if after.hand and all(each.rank > card.rank and value(each) > value(card) for each in after.hand):
        return translate("Reasons", "You have nothing to take, so let your lowest card go.")
    if after.hands.rivals and not (after.makes_sum() or after.lost & told.cards):
        text = translate("Reasons", "You have nothing to take, and only {card} can take this one for now.")
        return told.say(text, card=told.a_card(card))
    return translate("Reasons", "You have nothing to take, so a card has to go.")


def _only_move(told: Telling) -> str:
    return translate("Reasons", "It is your only move.")


REASONS: dict[Idea, Callable[[Telling], str]] = {
    Idea.SWEEP: _sweep,
    Idea.TAKE_POINTS: _take_points,
    Idea.BRING_HOME: _bring_home,
    Idea.TAKE_MORE: _take_more,
    Idea.TAKE_FIRST: _take_first,
    Idea.TAKE_NOW: _take_now,
    Idea.STEAL: _steal,
    Idea.WIN_RACE: _win_race,
    Idea.GATHER: _gather,
    Idea.DOUBLE_BUILD: _double_build,
    Idea.SAFE_BUILD: _safe_build,
    Idea.KEEP_POINTS: _keep_points,
    Idea.KEEP_SPADE: _keep_spade,
    Idea.LEAVE_NO_SWEEP: _leave_no_sweep,
    Idea.LEAVE_NO_SUM: _leave_no_sum,
    Idea.LEAVE_NO_BAIT: _leave_no_bait,
    Idea.LEAVE_LESS: _leave_less,
    Idea.PICTURE: _picture,
    Idea.SAFE_CARD: _safe_card,
    Idea.BUILD_SHOWS: known_card,
    Idea.KNOWN_HAND: known_card,
    Idea.HELP_PARTNER: _help_partner,
    Idea.SET_UP: _set_up,
    Idea.KEEP_TAKER: _keep_taker,
    Idea.KEEP_PAIR: _keep_pair,
    Idea.KEEP_HIGH_CARD: _keep_high_card,
    Idea.CAN_WAIT: can_wait,
    Idea.LAST_CARDS: _last_cards,
    Idea.LAST_CAPTURE: _last_capture,
    Idea.STEAL_TOP: piles.steal_top,
    Idea.GUARD_TOP: piles.guard_top,
    Idea.MAKE_BASE: piles.make_base,
    Idea.FEED_BUILD: piles.feed_build,
    Idea.SHIYA: piles.call_or_pass,
    Idea.BLANK: piles.blank,
    Idea.AVOID_POINTS: _avoid,
    Idea.AVOID_CARDS: _avoid,
    Idea.AVOID_SWEEP: avoid_sweep,
    Idea.AVOID_LAST_CAPTURE: avoid_last_capture,
    Idea.SHED: _shed,
    Idea.KEEP_WAY_OUT: _keep_way_out,
    Idea.SPARE_CARD: _spare_card,
    Idea.ONLY_MOVE: _only_move,
}
