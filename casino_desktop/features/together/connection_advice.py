"""What to check when a guest cannot connect, for this kind of computer and this end of the table."""

import sys

from casino_desktop.text.catalogue import translate


def about_the_firewall(platform: str = sys.platform, *, is_public: bool = False) -> str:
    """Prepares the host for the system's question. An HTTPS address in front makes a table `is_public`."""
    reach = translate(
        "Advice",
        "Your guests’ phones reach this computer over your own Wi-Fi. Nothing is sent to the internet, "
        "and nobody can connect once the table is closed.",
    )
    return _question(platform) if is_public else f"{reach}\n\n{_question(platform)}"


def when_nobody_arrives(
    platform: str = sys.platform, *, has_other_addresses: bool = False
) -> dict[str, list[str]]:
    """Lists the host's checks, by what the guest's phone shows."""
    no_page = [
        translate(
            "Advice",
            "Put every phone on the same Wi-Fi as this computer. Mobile data will not do, and a guest "
            "network or a hotel’s keeps devices apart.",
        ),
        translate("Advice", "Turn off any VPN, on the phone and on this computer."),
        *_permissions(platform),
        translate(
            "Advice",
            "If an iPhone says that the page is not secure, choose to continue, or turn off “Not Secure "
            "Connection Warning” (HTTPS only) in Safari’s settings.",
        ),
    ]
    if has_other_addresses:
        no_page.append(translate("Advice", "Try this computer’s other addresses, under the code."))
    no_socket = [
        translate("Advice", "On an iPhone, turn off iCloud Private Relay for now, and open the link again."),
        translate("Advice", "On Android, allow Nearby devices in the browser’s app permissions."),
    ]
    return {
        translate("Advice", "If the page does not open"): no_page,
        translate("Advice", "If the page opens, but does not connect"): no_socket,
    }


def when_nobody_answers(address: str, cause: str, platform: str = sys.platform) -> str:
    """Tells a guest's copy what to check. Only this end needs a Mac's permission to use the local network."""
    if cause == "certificate":
        text = translate("Advice", "{address} could not prove who it is. Is this computer's date right?")
    elif address.startswith("https://"):
        text = translate(
            "Advice", "Nobody answers at {address}. Ask the host if the table is open, and the address works."
        )
    else:
        text = translate(
            "Advice",
            "Nobody answers at {address}. See that the host’s table is open, and that both computers are "
            "on the same Wi-Fi, with no VPN.",
        )
        if platform == "darwin":
            text += " " + translate(
                "Advice", "Turn Casino on under System Settings ▸ Privacy and Security ▸ Local Network."
            )
    return text.format(address=address) + " " + translate("Relay", "Casino keeps trying.")


def without_the_page() -> str:
    return translate(
        "Advice",
        "The libraries that encrypt the phone’s page could not be fetched when Casino was installed. "
        "Connect to the internet, and start Casino again. If that does not help, install it again.",
    )


def _question(platform: str) -> str:
    if platform == "win32":
        return translate(
            "Advice",
            "Windows may now ask whether Casino can use the network. Choose Allow: after Cancel it blocks "
            "your guests, and does not ask again.",
        )
    if platform == "darwin":
        return translate(
            "Advice", "Your Mac may now ask whether Casino can accept connections. Choose Allow."
        )
    return translate("Advice", "If a firewall now asks whether Casino can accept connections, allow it.")


def _permissions(platform: str) -> list[str]:
    if platform == "win32":
        return [
            translate(
                "Advice",
                "Windows calls a new network Public, and shuts guests out. At home, choose Private under "
                "Settings ▸ Network and internet ▸ Wi-Fi ▸ your network.",
            ),
            translate(
                "Advice",
                "If Windows’ question was cancelled, Casino stays blocked. Tick it under Windows Security ▸ "
                "Firewall and network protection ▸ Allow an app through firewall.",
            ),
        ]
    if platform == "darwin":
        return [translate("Advice", "Allow Casino under System Settings ▸ Network ▸ Firewall ▸ Options.")]
    return [translate("Advice", "If this computer has a firewall, open the port after the address’s colon.")]
