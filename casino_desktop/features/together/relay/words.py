"""The texts about playing through the relay: the people at the other end, and the servers."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import isolated


def friend_name(name: str) -> str:
    """Returns a name that is ready to go into a sentence, or “Guest” for none."""
    return isolated(name) if name else translate("Relay", "Guest")


def invite_label(name: str) -> str:
    return translate("Relay", "Invite {name}").format(name=friend_name(name))


def join_label(name: str) -> str:
    return translate("Relay", "Join {name}").format(name=friend_name(name))


def unreachable_text(cause: str) -> str:
    if cause == "address":
        return translate("Relay", "A server's address cannot be used. Look under Servers.")
    if cause == "failed":
        return translate("Relay", "Casino could not start its connection. Go back, and try again.")
    trouble = {
        "offline": translate("Relay", "The server cannot be found. Is this computer on the internet?"),
        "certificate": translate(
            "Relay", "The server could not prove who it is. Is this computer's date right?"
        ),
        "refused": translate("Relay", "The server is turning people away just now."),
    }.get(cause) or translate("Relay", "The server does not answer. It may be down, or the internet may be.")
    return trouble + " " + translate("Relay", "Casino keeps trying.")


def waiting_text(name: str, known_as: str, hosting: bool) -> str:
    button = join_label(known_as) if hosting else invite_label(known_as)
    sentence = translate("Relay", "Waiting for {name} to press “{button}”.")
    return sentence.format(name=friend_name(name), button=button)


def lost_text(name: str) -> str:
    sentence = translate("Relay", "Out of touch with {name}. Play goes on as soon as you are both back.")
    return sentence.format(name=friend_name(name))


def same_role_text(name: str, hosting: bool, gives_way: bool) -> str:
    """Says that both have pressed the same button. Only one is asked to change, or both would."""
    if hosting and gives_way:
        sentence = translate("Relay", "You have both pressed Invite. Choose “{join}” instead.")
    elif hosting:
        sentence = translate("Relay", "You have both pressed Invite. Stay here: {name} is asked to join you.")
    elif gives_way:
        sentence = translate("Relay", "You have both pressed Join. Choose “{invite}” instead.")
    else:
        sentence = translate("Relay", "You have both pressed Join. Stay here: {name} is asked to invite you.")
    return sentence.format(name=friend_name(name), join=join_label(name), invite=invite_label(name))


def forgotten_text() -> str:
    return translate("Relay", "This computer no longer knows that person. You need a new code.")


def usual_servers_text() -> str:
    return translate(
        "Relay",
        "The usual servers belong to magic-wormhole, a free software project that lets other programs use "
        "them. They are not Casino's own. They cost nothing and promise nothing, so they may be down.",
    )


def seen_text() -> str:
    return translate(
        "Relay",
        "The internet addresses of the two homes, that they use Casino, when they play and how much they "
        "send. Others on the way can see that too, and can block the game.",
    )


def unseen_text() -> str:
    return translate(
        "Relay",
        "Names, cards, moves and scores are encrypted from one computer to the other. Nobody on the way can "
        "read them or change them.",
    )
