"""What is said about people far away, and about the servers on the way to them."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import isolated


def friend_name(name: str) -> str:
    """Ready to go into a sentence."""
    return isolated(name) if name else translate("Far", "Guest")


def invite_label(name: str) -> str:
    return translate("Far", "Invite {name}").format(name=friend_name(name))


def join_label(name: str) -> str:
    return translate("Far", "Join {name}").format(name=friend_name(name))


def unreachable_text(cause: str) -> str:
    if cause == "address":
        return translate("Far", "A server's address cannot be used. Look under Servers.")
    if cause == "failed":
        return translate("Far", "Casino could not start its connection. Go back, and try again.")
    why = {
        "offline": translate("Far", "The server cannot be found. Is this computer on the internet?"),
        "certificate": translate(
            "Far", "The server could not prove who it is. Is this computer's date right?"
        ),
        "refused": translate("Far", "The server is turning people away just now."),
    }.get(cause) or translate("Far", "The server does not answer. It may be down, or the internet may be.")
    return why + " " + translate("Far", "Casino keeps trying.")


def waiting_text(name: str, known_as: str, hosting: bool) -> str:
    button = join_label(known_as) if hosting else invite_label(known_as)
    sentence = translate("Far", "Waiting for {name} to press “{button}”.")
    return sentence.format(name=friend_name(name), button=button)


def lost_text(name: str) -> str:
    sentence = translate("Far", "Out of touch with {name}. Play goes on as soon as you are both back.")
    return sentence.format(name=friend_name(name))


def same_role_text(name: str, hosting: bool, gives_way: bool) -> str:
    """Only one of the two is asked to change, or both would, and be no further."""
    if hosting and gives_way:
        sentence = translate("Far", "You have both pressed Invite. Choose “{join}” instead.")
    elif hosting:
        sentence = translate("Far", "You have both pressed Invite. Stay here: {name} is asked to join you.")
    elif gives_way:
        sentence = translate("Far", "You have both pressed Join. Choose “{invite}” instead.")
    else:
        sentence = translate("Far", "You have both pressed Join. Stay here: {name} is asked to invite you.")
    return sentence.format(name=friend_name(name), join=join_label(name), invite=invite_label(name))


def forgotten_text() -> str:
    return translate("Far", "This computer no longer knows that person. You need a new code.")


def usual_servers_text() -> str:
    return translate(
        "Far",
        "The usual servers belong to magic-wormhole, a free software project that lets other programs use "
        "them. They are not Casino's own. They cost nothing and promise nothing, so they may be down.",
    )


def seen_text() -> str:
    return translate(
        "Far",
        "The internet addresses of the two homes, that they use Casino, when they play and how much they "
        "send. Others on the way can see that too, and can block the game.",
    )


def unseen_text() -> str:
    return translate(
        "Far",
        "Names, cards, moves and scores are encrypted from one computer to the other. Nobody on the way can "
        "read them or change them.",
    )
