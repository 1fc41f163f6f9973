"""Says why the mailbox or the relay cannot be used, and quotes what the mailbox announces."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import isolated


def unreachable_text(cause: str, ports: str = "") -> str:
    """Words a cause. `ports` are the relays', which a network may block while it lets the web through."""
    if cause == "address":
        return translate("Relay", "A server's address cannot be used. Look under Servers.")
    if cause == "failed":
        return translate("Relay", "Casino could not start its connection. Go back, and try again.")
    if cause == "offline":
        trouble = translate("Relay", "The server cannot be found. Is this computer on the internet?")
    elif cause == "certificate":
        trouble = translate("Relay", "The server could not prove who it is. Is this computer's date right?")
    elif ports:
        trouble = translate(
            "Relay",
            "The server does not answer on port {ports}. It may be down, or this network may block the port.",
        ).format(ports=ports)
    else:
        trouble = translate("Relay", "The server does not answer. It may be down, or the internet may be.")
    return trouble + " " + translate("Relay", "Casino keeps trying.")


def turned_away_text() -> str:
    return translate(
        "Relay", "The server is turning people away. Try later, or choose another under Servers."
    )


def notice_text(notice: str) -> str:
    return translate("Relay", "The server says: “{words}”").format(words=isolated(notice)) if notice else ""
