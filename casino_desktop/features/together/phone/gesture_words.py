"""The words of the phone's page for picking cards and playing them."""

from casino_desktop.features.together.words import denial_text
from casino_desktop.text import prompts
from casino_desktop.text.catalogue import translate


def gesture_words() -> dict[str, str]:
    return {
        "yourTurn": translate("Phone", "Your turn!"),
        "notYourTurn": denial_text("not-your-turn"),
        "selected": prompts.selection_template(has_total=False),
        "selectedTotal": prompts.selection_template(has_total=True),
        "table": translate("Phone", "The table"),
        "hand": translate("Phone", "Your hand"),
        "layDown": translate("Phone", "Lay down"),
        "sending": translate("Phone", "Your move is on its way…"),
        "cancel": translate("Phone", "Cancel"),
        "stopAsking": translate("Phone", "Stop asking"),
    }
