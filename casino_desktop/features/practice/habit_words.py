"""What each of the coach's ideas is called when missing it has become a habit."""

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.text.catalogue import translate


def habit_name(idea: Idea) -> str:
    return {
        Idea.SWEEP: translate("Habits", "Sweep the table when you can"),
        Idea.TAKE_POINTS: translate("Habits", "Take the point while it is there"),
        Idea.BRING_HOME: translate("Habits", "Bring your aces and casinos home"),
        Idea.TAKE_MORE: translate("Habits", "Look for the biggest capture"),
        Idea.TAKE_FIRST: translate("Habits", "Take first what you could lose"),
        Idea.TAKE_NOW: translate("Habits", "Take it now, before someone else does"),
        Idea.STEAL: translate("Habits", "Steal a build when you can"),
        Idea.WIN_RACE: translate("Habits", "Take the card that wins a race"),
        Idea.GATHER: translate("Habits", "Build, and bring home more"),
        Idea.DOUBLE_BUILD: translate("Habits", "A double build cannot be raised"),
        Idea.SAFE_BUILD: translate("Habits", "Build what nobody else can take"),
        Idea.KEEP_POINTS: translate("Habits", "Keep your aces and casinos back"),
        Idea.KEEP_SPADE: translate("Habits", "Hold on to your spades"),
        Idea.LEAVE_NO_SWEEP: translate("Habits", "Leave no sweep"),
        Idea.LEAVE_NO_SUM: translate("Habits", "Make no sum for the others"),
        Idea.LEAVE_NO_BAIT: translate("Habits", "Give their aces and casinos nothing to take"),
        Idea.LEAVE_LESS: translate("Habits", "Leave less to be taken"),
        Idea.PICTURE: translate("Habits", "A picture makes no sum"),
        Idea.SAFE_CARD: translate("Habits", "Lay down what nobody can take"),
        Idea.BUILD_SHOWS: translate("Habits", "A build shows what its owner holds"),
        Idea.KNOWN_HAND: translate("Habits", "Work out the other hand"),
        Idea.HELP_PARTNER: translate("Habits", "Play to your partner"),
        Idea.SET_UP: translate("Habits", "Lay down a card to take back"),
        Idea.KEEP_TAKER: translate("Habits", "Keep the card with work to do"),
        Idea.KEEP_PAIR: translate("Habits", "Keep a pair together"),
        Idea.KEEP_HIGH_CARD: translate("Habits", "Keep your high cards"),
        Idea.CAN_WAIT: translate("Habits", "What nobody else can take can wait"),
        Idea.LAST_CARDS: translate("Habits", "Count the cards that they have left"),
        Idea.LAST_CAPTURE: translate("Habits", "Save a capture for last"),
        Idea.STEAL_TOP: translate("Habits", "Steal a top card when you can"),
        Idea.GUARD_TOP: translate("Habits", "Guard your top card"),
        Idea.MAKE_BASE: translate("Habits", "Make a base for a steal"),
        Idea.FEED_BUILD: translate("Habits", "Keep your build open, and feed it"),
        Idea.BLANK: translate("Habits", "Get a point card, or score nothing"),
        Idea.AVOID_POINTS: translate("Habits", "Leave the points to the others"),
        Idea.AVOID_CARDS: translate("Habits", "Take as little as you may"),
        Idea.AVOID_SWEEP: translate("Habits", "Do not clear the table"),
        Idea.AVOID_LAST_CAPTURE: translate("Habits", "Do your taking early"),
        Idea.SHED: translate("Habits", "Get rid of a dangerous card in time"),
        Idea.KEEP_WAY_OUT: translate("Habits", "Keep a way out"),
    }[idea]
