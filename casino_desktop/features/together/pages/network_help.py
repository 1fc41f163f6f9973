"""What to tell a host about the firewall's question, and about guests who cannot get in."""

import sys

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def about_the_firewall(platform: str = sys.platform) -> str:
    reach = translate(
        "Advice",
        "Your guests’ phones reach this computer over your own Wi-Fi. Nothing is sent to the internet, "
        "and nobody can connect once the table is closed.",
    )
    return f"{reach}\n\n{_question(platform)}"


def when_nobody_arrives(platform: str = sys.platform) -> str:
    tips = (
        translate(
            "Advice",
            "Put every phone on the same Wi-Fi as this computer. Mobile data will not do, and a guest "
            "network or a hotel’s keeps devices apart.",
        ),
        translate("Advice", "Turn off any VPN, on the phone and on this computer."),
        _permission(platform),
        translate(
            "Advice",
            "If an iPhone says that the page is not secure, choose to continue, or turn off “Not Secure "
            "Connection Warning” (HTTPS only) in Safari’s settings.",
        ),
        translate("Advice", "If this computer has other addresses, try each of them."),
    )
    return "\n\n".join(f"{number}. {tip}" for number, tip in enumerate(tips, 1))


def _question(platform: str) -> str:
    if platform == "win32":
        return translate("Advice", "Windows may now ask whether Casino can use the network. Choose Allow.")
    if platform == "darwin":
        return translate(
            "Advice",
            "Your Mac may now ask whether Casino can accept connections and find devices on the local "
            "network. Choose Allow.",
        )
    return translate("Advice", "If a firewall now asks whether Casino can accept connections, allow it.")


def _permission(platform: str) -> str:
    if platform == "win32":
        return translate(
            "Advice",
            "Let Casino through the firewall: Windows Security ▸ Firewall and network protection ▸ Allow an "
            "app through firewall.",
        )
    if platform == "darwin":
        return translate(
            "Advice",
            "Turn Casino on under System Settings ▸ Privacy and Security ▸ Local Network, and allow it under "
            "Network ▸ Firewall.",
        )
    return translate("Advice", "If this computer has a firewall, open the port after the address’s colon.")
