"""The presets and the clashes between options, in a player's words."""

from casino_desktop.engine.endless import Endless, endless_cause, rounds_needed
from casino_desktop.engine.options import OPTIONS, Clash
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.text.catalogue import language, translate
from casino_desktop.text.options import setting_sentence

HouseRules = tuple[tuple[str, str], ...]  # each a name and a rules text


def rules_title(rules: Rules, house_rules: HouseRules) -> str:
    """A preset's name, the name of the player's own set, or the nearest preset and what is added."""
    name = preset_name(rules.preset)
    if house_differences(rules):
        with_own = translate("RuleWords", "{preset} with house rules").format(preset=name)
        return own_name(rules, house_rules) or with_own
    return translate("RuleWords", "{preset} with partners").format(preset=name) if rules.core.teams else name


def rules_sentence(rules: Rules) -> str:
    """Describes a preset, or names each house rule that sets these rules apart from the nearest one."""
    differences = house_differences(rules)
    if rules.length is not Length.FULL:
        differences.pop("target", None)  # this game ends otherwise
    changes = " ".join(setting_sentence(option, rules) for option in differences)
    if not changes:
        return preset_sentence(rules.preset)
    sentence = translate("RuleWords", "Like {preset}, except: {changes}")
    return sentence.format(preset=preset_name(rules.preset), changes=changes)


def house_differences(rules: Rules) -> dict[str, str]:
    """The options that differ from the nearest preset's and have a meaning. Partners are no house rule."""
    differences = rules.differences(rules.preset).items()
    return {
        key: value for key, value in differences if key != "teams" and OPTIONS[key].applies(rules.__getitem__)
    }


def first_presets() -> tuple[str, ...]:
    """The presets that are offered before all others, which depends on the language."""
    return ("classic", "norwegian") if language() == "nb" else ("classic",)


def own_name(rules: Rules, house_rules: HouseRules) -> str:
    """What the player calls these rules, at any length, with or without partners. Empty for no name."""
    return next((name for name, text in house_rules if at_table(Rules.parse(text), rules) == rules), "")


def at_table(rules: Rules, table: Rules) -> Rules:
    """Returns rules with the partners and the length of others, since those are chosen on New game."""
    return with_length(with_partners(rules, table.core.teams), table.length)


def with_partners(rules: Rules, partners: bool) -> Rules:
    return rules.changed({"teams": "on"} if partners else {"teams": "off", "partner-builds": "off"})


def preset_name(preset: str) -> str:
    return {
        "classic": translate("RuleWords", "Classic"),
        "royal": translate("RuleWords", "Royal"),
        "draw": translate("RuleWords", "Draw"),
        "spade": translate("RuleWords", "Spade"),
        "norwegian": translate("RuleWords", "Norwegian"),
        "swedish": translate("RuleWords", "Swedish"),
        "danish": translate("RuleWords", "Danish"),
        "finnish": translate("RuleWords", "Finnish"),
        "laisto": translate("RuleWords", "Laisto"),
        "dominican": translate("RuleWords", "Dominican"),
        "diloti": translate("RuleWords", "Diloti"),
        "khasino": translate("RuleWords", "Khasino"),
        "south-african": translate("RuleWords", "South African"),
    }[preset]


def preset_sentence(preset: str) -> str:
    return {
        "classic": translate(
            "RuleWords", "The game most people know: take, build and catch the cards that score."
        ),
        "royal": translate("RuleWords", "Jacks, queens and kings count 11, 12 and 13, and an ace 1 or 14."),
        "draw": translate("RuleWords", "Draw a new card after every turn, so your hand stays full."),
        "spade": translate("RuleWords", "Every spade scores a point, so the scores run high."),
        "norwegian": translate(
            "RuleWords", "Aces and the casinos take as 14, 15 and 16, and sweeps and the last capture score."
        ),
        "swedish": translate("RuleWords", "No building: picture cards have values, and every sweep scores."),
        "danish": translate(
            "RuleWords", "The five of spades clears the table, and aces and the casinos take high or low."
        ),
        "finnish": translate(
            "RuleWords",
            "No building: aces and the casinos take as 14, 15 and 16, and tied points carry over.",
        ),
        "laisto": translate("RuleWords", "The Finnish game upside down: the fewest points win."),
        "dominican": translate(
            "RuleWords", "Picture cards have values, and the last points must be won exactly."
        ),
        "diloti": translate("RuleWords", "Six cards in a hand, and a sweep, called xeri, scores 10."),
        "khasino": translate(
            "RuleWords", "Forty cards and a big hand. Steal the top card of an opponent’s pile!"
        ),
        "south-african": translate("RuleWords", "Khasino with freer stealing, and a point for five spades."),
    }[preset]


def country_name(code: str) -> str:
    """The name of a game's home country, by its ISO code."""
    return {
        "DK": translate("RuleWords", "Denmark"),
        "DO": translate("RuleWords", "Dominican Republic"),
        "FI": translate("RuleWords", "Finland"),
        "GR": translate("RuleWords", "Greece"),
        "NO": translate("RuleWords", "Norway"),
        "SE": translate("RuleWords", "Sweden"),
        "ZA": translate("RuleWords", "South Africa"),
    }[code]


def players_sentence(rules: Rules, players: int) -> str:
    """Says why the hand does not suit this many players, and how many it suits. Empty if it suits them."""
    counts = with_partners(rules, False).player_counts
    if players in counts:
        return ""
    if not counts:
        return clash_sentence(Clash.UNEVEN)
    cause = translate(
        "RuleWords",
        "With %n card(s) in a hand, the pack does not deal out evenly to {players} players.",
        None,
        rules.hand_size(players),
    )
    if len(counts) == 1:
        remedy = translate("RuleWords", "These rules are for {0} players.")
    else:
        remedy = translate("RuleWords", "These rules are for {0} or {1} players.")
    return f"{cause.format(players=players)} {remedy.format(*counts)}"


def endless_sentence(rules: Rules, players: int, with_remedy: bool = True) -> str:
    """The warning against rules under which a game may never end. Empty for all others."""
    remedy = translate("RuleWords", "Give points for something else too.")
    match endless_cause(rules, players):
        case None:
            return ""
        case Endless.NOBODY_TAKES:
            cause = translate(
                "RuleWords", "The game may never end: the fewest points win, and nobody has to take a card."
            )
            remedy = translate("RuleWords", "Let a card be laid down only if it cannot take.")
        case Endless.NO_POINTS:
            cause = translate(
                "RuleWords", "The game cannot end: with this many players, cards and spades score nothing."
            )
        case Endless.SWEEPS_STOP:
            cause = translate(
                "RuleWords",
                "The game may never end: only sweeps score, and they stop counting at %n point(s).",
                None,
                rules.core.sweep_limit,
            )
        case Endless.ONLY_SWEEPS:
            cause = translate(
                "RuleWords",
                "The game may never end: only sweeps score, and careful players allow hardly any.",
            )
        case Endless.TOO_FAR:
            cause = translate(
                "RuleWords",
                "The game may never end: with so few points to win, it can take about {rounds} rounds.",
            ).format(rounds=round(rounds_needed(rules, players), -1))
            remedy = translate("RuleWords", "Play to fewer points, or give more.")
    return f"{cause} {remedy}" if with_remedy else cause


def clash_sentence(clash: Clash) -> str:
    return {
        Clash.PICTURES: translate(
            "RuleWords",
            "Picture cards that have values take like any other card. "
            "Choose plain card values, or let a picture card take one.",
        ),
        Clash.EQUALS: translate(
            "RuleWords",
            "If cards count high or low and you must take a matching card, you can be left with no move. "
            "Choose other card values, or let a matching card be left.",
        ),
        Clash.PARTNERS: translate(
            "RuleWords",
            "You can only build for a partner if you have one. Turn partners on, or that rule off.",
        ),
        Clash.MISERE: translate(
            "RuleWords",
            "When the fewest points win, only the totals can decide the game. "
            "Choose the totals, or let the most points win.",
        ),
        Clash.NO_POINTS: translate(
            "RuleWords", "Nothing scores a point, so the game could never end. Give points for something."
        ),
        Clash.FAMILY: translate("RuleWords", "That rule belongs to another game."),
        Clash.TEAM_SIZE: translate("RuleWords", "It takes four players to play with partners."),
        Clash.UNEVEN: translate(
            "RuleWords",
            "With this many cards in a hand, the pack does not deal out evenly. Choose another number.",
        ),
        Clash.EXACT: translate(
            "RuleWords",
            "A finish on the exact points needs Classic’s points. "
            "Put the points back, or let something else decide a close finish.",
        ),
    }[clash]
