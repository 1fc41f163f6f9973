"""Cards, players and moves in the player's language."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from casino_desktop.engine.bits import BIG_CASINO, LITTLE_CASINO
from casino_desktop.engine.cards import SUIT_SYMBOLS, Card, Cards
from casino_desktop.engine.explain import high_value_taken
from casino_desktop.engine.families import AFRICAN
from casino_desktop.engine.grouping import Group, groups_of, is_clearing
from casino_desktop.engine.moves import SHIYA, Move
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.engine.table import Build, Call, Table
from casino_desktop.engine.view import Step
from casino_desktop.engine.ways import table_value
from casino_desktop.players.characters import ANIMALS, characters_at, usual_character
from casino_desktop.text.catalogue import translate

# The items of the score that are one card and have a name. A chosen point card's name is its own text.
NAMED_CARDS = {"big-casino": "TD", "little-casino": "2S", "spade-jack": "JS"}

_MOST_SUMS = 4
_CARD_SIGN = re.compile(rf"(?<!\w)(10|[2-9AJQK])([{SUIT_SYMBOLS}])")
_BETWEEN_SIGNS = re.compile(rf"(?<=[{SUIT_SYMBOLS}]) (?={_CARD_SIGN.pattern})")
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}  # Unicode's bidirectional classes
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def joined(parts: Iterable[str]) -> str:
    *others, last = list(parts) or [""]
    if not others:
        return last
    text = translate("Words", "{others} and {last}")
    return text.format(others=", ".join(map(isolated, others)), last=isolated(last))


def rank_sign(card: Card) -> str:
    """The rank as the corner of the card shows it."""
    return {0: "A", 10: "J", 11: "Q", 12: "K"}.get(card.rank, str(card.rank + 1))


def card_sign(card: Card) -> str:
    return rank_sign(card) + SUIT_SYMBOLS[card.suit]


def card_signs(cards: Iterable[Card]) -> str:
    return " ".join(map(card_sign, cards))


def rank_name(rank: int) -> str:
    return {
        0: translate("Words", "ace"),
        10: translate("Words", "jack"),
        11: translate("Words", "queen"),
        12: translate("Words", "king"),
    }.get(rank, str(rank + 1))


def has_xeri(rules: Rules) -> bool:
    """Whether the game has Diloti's words: a sweep is a xeri, and no card is called a casino."""
    return rules.preset == "diloti"


def sweep_name(rules: Rules) -> str:
    return translate("Words", "xeri") if has_xeri(rules) else translate("Words", "sweep")


def sweep_call(rules: Rules) -> str:
    return f"{sweep_name(rules).capitalize()}!"


def nickname(card: Card, rules: Rules) -> str:
    """What a game calls the ten of diamonds or the two of spades. Empty for a card with no such name."""
    if rules.family is AFRICAN:
        names = {BIG_CASINO: translate("Words", "mummy"), LITTLE_CASINO: translate("Words", "spy two")}
    else:
        names = {
            BIG_CASINO: translate("Words", "big casino"),
            LITTLE_CASINO: translate("Words", "little casino"),
        }
    name = names.get(1 << card, "")
    return "" if name and has_xeri(rules) else name


def card_in_sentence(card: Card, rules: Rules) -> str:
    """A card as a sentence speaks of it: "big casino", "the mummy", or else its sign."""
    if rules.family is AFRICAN and 1 << card == BIG_CASINO:
        return translate("Words", "the mummy")
    return nickname(card, rules) or card_sign(card)


def card_name(card: Card, rules: Rules | None = None) -> str:
    """The name that is read aloud. With `rules`, it ends with what that game calls the card."""
    name = (
        translate("Words", "{rank} of clubs"),
        translate("Words", "{rank} of diamonds"),
        translate("Words", "{rank} of hearts"),
        translate("Words", "{rank} of spades"),
    )[card.suit].format(rank=rank_name(card.rank))
    return f"{name} ({called})" if rules and (called := nickname(card, rules)) else name


def spoken(text: str, rules: Rules | None = None) -> str:
    """Rewrites a sentence for a screen reader: "Take 4♣" becomes "Take 4 of clubs"."""
    listed = _BETWEEN_SIGNS.sub(", ", text.replace(_ISOLATE, "").replace(_END_ISOLATE, ""))
    return _CARD_SIGN.sub(lambda sign: card_name(Card.parse(sign[0]), rules), listed)


def character_name(animal: str) -> str:
    return {
        "rabbit": translate("Words", "Rabbit"),
        "otter": translate("Words", "Otter"),
        "fox": translate("Words", "Fox"),
        "owl": translate("Words", "Owl"),
        "badger": translate("Words", "Badger"),
        "hedgehog": translate("Words", "Hedgehog"),
        "squirrel": translate("Words", "Squirrel"),
    }[animal]


def portrait_name(portrait: str) -> str:
    """What a portrait shows, for someone who cannot see it."""
    if portrait in ANIMALS:
        return character_name(portrait)
    return {
        "girl-plaits": translate("Words", "Girl with red plaits"),
        "boy-cap": translate("Words", "Boy in a cap"),
        "girl-puffs": translate("Words", "Girl with hair in two puffs"),
        "boy-glasses": translate("Words", "Boy with glasses"),
        "woman-bob": translate("Words", "Woman with a black bob"),
        "man-beard": translate("Words", "Man with a beard"),
        "woman-headscarf": translate("Words", "Woman in a headscarf"),
        "man-curls": translate("Words", "Man with curly hair"),
        "grandmother-bun": translate("Words", "Grandmother with a bun"),
        "grandfather-moustache": translate("Words", "Grandfather with a moustache"),
        "grandmother-curls": translate("Words", "Grandmother with silver curls"),
        "grandfather-cap": translate("Words", "Grandfather in a flat cap"),
        "emblem-heart": translate("Words", "Heart emblem"),
        "emblem-spade": translate("Words", "Spade emblem"),
        "emblem-diamond": translate("Words", "Diamond emblem"),
    }.get(portrait, translate("Words", "The four suits"))


def opponent_name(level: str) -> str:
    """The name of the animal that usually plays at a level."""
    return character_name(usual_character(level))


def level_name(level: str) -> str:
    return {
        "beginner": translate("Words", "Beginner"),
        "casual": translate("Words", "Casual"),
        "strong": translate("Words", "Strong"),
        "expert": translate("Words", "Expert"),
    }[level]


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """Each seat's own name, or a default. A computer gives up a name that another seat has."""
    names, people = [seat.name for seat in seats], people_among(seats)
    for number in people:
        numbered = translate("Words", "Player {number}").format(number=number + 1)
        names[number] = names[number] or (numbered if len(people) > 1 else translate("Words", "You"))
    taken = {names[number].casefold() for number in people}
    for number, face in enumerate(characters_at(seats)):
        if number not in people:
            if not names[number] or names[number].casefold() in taken:
                names[number] = character_name(face)
            taken.add(names[number].casefold())
    return names


def isolated(name: str) -> str:
    """Wraps a right-to-left name in Unicode isolates, so that it cannot reorder the sentence round it."""
    turns = _RIGHT_TO_LEFT.intersection(map(unicodedata.bidirectional, name))
    return _ISOLATE + name + _END_ISOLATE if turns else name


def side_names(seats: Sequence[Seat], rules: Rules) -> list[str]:
    names = seat_names(seats)
    return [
        joined(name for seat, name in enumerate(names) if rules.core.side(seat) == side)
        for side in range(rules.sides(len(seats)))
    ]


def goal(rules: Rules, round_index: int = 0) -> str:
    """What a game is played to, in a few words. After a tie, a game of one round has more."""
    if not rules.target:
        return translate("Words", "Tie-break") if round_index else translate("Words", "One round")
    if rules.core.fewest:
        return translate("Words", "Avoid {target}").format(target=rules.target)
    return translate("Words", "Play to {target}").format(target=rules.target)


def before_number(name: str) -> str:
    """A name as it is written in front of a score: "Emma", but "Player 2:", whose digit would run into it."""
    return f"{name}:" if name.removesuffix("\N{POP DIRECTIONAL ISOLATE}")[-1:].isdigit() else name


def figures(title: str, names: Sequence[str], numbers: Sequence[int]) -> str:
    """A row of a score as a sentence: "Aces: You 3, Otter 1." """
    pairs = (f"{before_number(isolated(name))} {number}" for name, number in zip(names, numbers, strict=True))
    return f"{title}: {', '.join(pairs)}."


def item_name(item: str, rules: Rules) -> str:
    """The title of a line of the score, in the words of a game."""
    titles = {
        "most-cards": translate("Words", "Most cards"),
        "most-spades": translate("Words", "Most spades"),
        "five-spades": translate("Words", "Five spades"),
        "ace": translate("Words", "Aces"),
        "each-spade": translate("Words", "Each spade"),
        "last-capture": translate("Words", "Last capture"),
        "sweeps": translate("Words", "Xeri") if has_xeri(rules) else translate("Words", "Sweeps"),
        #: The line of the score that gives everything to one side, since the other took no card that scores
        "blank": translate("Words", "No point card"),
    }
    if item in titles:
        return titles[item]
    card = Card.parse(NAMED_CARDS.get(item, item))
    return (nickname(card, rules) or card_name(card)).capitalize()


def value_plural(value: int) -> str:
    """A value in the plural, as a multiple build is called: "nines"."""
    return {
        1: translate("Words", "ones"),
        2: translate("Words", "twos"),
        3: translate("Words", "threes"),
        4: translate("Words", "fours"),
        5: translate("Words", "fives"),
        6: translate("Words", "sixes"),
        7: translate("Words", "sevens"),
        8: translate("Words", "eights"),
        9: translate("Words", "nines"),
        10: translate("Words", "tens"),
        11: translate("Words", "elevens"),
        12: translate("Words", "twelves"),
        13: translate("Words", "thirteens"),
        14: translate("Words", "fourteens"),
        15: translate("Words", "fifteens"),
        16: translate("Words", "sixteens"),
    }[value]


def build_name(build: Build) -> str:
    if build.is_multiple:
        return translate("Words", "multiple build of {value}").format(value=build.value)
    return translate("Words", "build of {value}").format(value=build.value)


def group_sum(table: Table, group: Group) -> str:
    """One set of a move, such as 4+5 or "build of 9". In a sum, a build is its value in brackets."""
    if len(group) == 1 and (whole := table.build_with(next(iter(group[0])))):
        return build_name(whole)

    def part(cards: Cards) -> str:
        card = next(iter(cards))
        build = table.build_with(card)
        return f"[{build.value}]" if build else rank_sign(card)

    return "+".join(map(part, group))


def build_sums(table: Table, move: Move, groups: list[Group]) -> str:
    """What a move's build is made of, since two can have one name. Empty if none, or too long."""
    is_spelled = move.is_build and len(groups) <= _MOST_SUMS
    return ", ".join(group_sum(table, group) for group in groups) if is_spelled else ""


def move_label(rules: Rules, table: Table, move: Move) -> str:
    """A move as an offer: "Take 4+5, 2+7 and 9". Cards that are not on the table are stolen."""
    return with_steals(table_label(rules, table, move), table, move)


def table_label(rules: Rules, table: Table, move: Move) -> str:
    """A move as an offer, without what it steals."""
    if move.is_call:
        return translate("Words", "Shiya!") if move == SHIYA else translate("Words", "Pass")
    if move.is_trail:
        return translate("Words", "Lay down {card}").format(card=card_sign(move.card))
    if is_clearing(rules.core, table, move):
        return translate("Words", "Clear the table")
    stolen = move.used - table.cards
    groups = [
        group for group in groups_of(rules.core, table, move) if not all(part <= stolen for part in group)
    ]
    return (_build_label if move.is_build else _capture_label)(table, move, groups)


def with_steals(label: str, table: Table, move: Move) -> str:
    """Adds to a move's label the cards that it steals, if any."""
    if not (stolen := move.used - table.cards):
        return label
    text = translate("Words", "{move}, and steal {cards}")
    return text.format(move=label, cards=joined(map(card_sign, stolen)))


def _capture_label(table: Table, move: Move, groups: list[Group]) -> str:
    taken = move.used & table.cards
    if len(groups) > 5:
        return translate("Words", "Take %n card(s)", None, len(taken))
    builds: dict[Group, int] = {(build.cards,): build.value for build in table.builds}
    values = [builds[group] for group in groups if group in builds]
    one, many = translate("Words", "the build of {value}"), translate("Words", "the builds of {value}")
    names = {
        builds.get(group, group): (many if values.count(builds[group]) > 1 else one).format(
            value=builds[group]
        )
        if group in builds
        else group_sum(table, group)
        for group in groups
    }
    sets = joined(names.values())
    return translate("Words", "Take {sets}").format(sets=card_signs(taken) if len(taken) == 1 else sets)


def _build_label(table: Table, move: Move, groups: list[Group]) -> str:
    """Labels a build so that adding to one, starting one and stacking several sets all sound different."""
    alike = [(build.cards,) for build in table.builds if build.value == move.value]
    added = [group for group in groups if group not in alike]
    if len(added) < len(groups):
        if len(added) > 2:
            return translate("Words", "Add %n set(s) to the build", None, len(added))
        sets = joined(group_sum(table, group) for group in added)
        return translate("Words", "Add {sets} to the build").format(sets=sets)
    if len(groups) > 1:
        text = {
            2: translate("Words", "Build two {values}"),
            3: translate("Words", "Build three {values}"),
        }.get(len(groups), translate("Words", "Build {number} {values}"))
        return text.format(number=len(groups), values=value_plural(move.value))
    if any(build.cards <= move.used for build in table.builds):
        return translate("Words", "Raise to {value}").format(value=move.value)
    if alike:
        return translate("Words", "Start a new build of {value}").format(value=move.value)
    return translate("Words", "Build {value}").format(value=move.value)


def makes_multiple(move: Move) -> bool:
    return move.is_build and Build(move.cards, move.value, 0).is_multiple


def move_sentence(
    step: Step, names: list[str], rules: Rules, spoken: bool = False, most_cards: int = 52
) -> str:
    """Tells of a move that has been made. `names` are the seats', and `spoken` names the cards in full.

    More cards than `most_cards`, from the table or from one pile, are only counted.
    """

    def say(cards: Cards) -> str:
        if len(cards) > most_cards:
            return translate("Words", "%n card(s)", None, len(cards))
        return joined(card_name(card, rules) if spoken else card_sign(card) for card in cards)

    names = [name if spoken else isolated(name) for name in names]
    move = step.move
    if step.call:
        return _call_sentence(move, step.call).format(name=names[step.seat])
    card = card_name(move.card, rules) if spoken else card_sign(move.card)
    if high := high_value_taken(rules, step.table, move):
        card = translate("Words", "{card} as {value}").format(card=card, value=high)
    sentence = _move_template(step, rules).format(
        name=names[step.seat],
        card=card,
        cards=say(move.used - step.stolen),
        value=move.value,
        values=value_plural(move.value) if move.is_build else "",
    )
    if not step.stolen:
        return sentence
    loot = joined(_stolen_from(names[seat], say(lost)) for seat, lost in step.losses.items())
    #: {played} is a whole sentence without its full stop, and {loot} is such as "7♦ from Ann"
    text = translate("Words", "{played}, and stole {loot}.")
    return text.format(played=sentence.removesuffix("."), loot=loot)


def _move_template(step: Step, rules: Rules) -> str:
    move = step.move
    if move.is_trail:
        return translate("Words", "{name} laid down {card}.")
    if makes_multiple(move):
        return translate("Words", "{name} built {values} with {card} on {cards}.")
    if move.is_build:
        return translate("Words", "{name} built {value} with {card} on {cards}.")
    if step.swept and has_xeri(rules):
        return translate("Words", "{name} made a xeri: {card} took {cards}.")
    if step.swept:
        return translate("Words", "{name} swept the table: {card} took {cards}.")
    if step.cleared:
        return translate("Words", "{name} cleared the table: {card} took {cards}.")
    return translate("Words", "{name} took {cards} with {card}.")


def called_value(call: Call) -> int:
    """The value of the build that shiya would make: that of the capturing card, which is the highest."""
    return max(map(table_value, call.cards))


def _call_sentence(move: Move, call: Call) -> str:
    """The sentence for a call, with `{name}` still to fill in."""
    if move != SHIYA:
        return translate("Words", "{name} did not call shiya.")
    text = translate("Words", "{name} called shiya, and kept the cards as a build of {values}.")
    return text.replace("{values}", value_plural(called_value(call)))


def is_you(name: str) -> bool:
    """Whether a seat is called "You", which some sentences need in another form."""
    return name == translate("Words", "You")


def _stolen_from(name: str, cards: str) -> str:
    if is_you(name):
        return translate("Words", "{cards} from you").format(cards=cards)
    return translate("Words", "{cards} from {name}").format(cards=cards, name=name)
