"""Checks the HTTPS address that a proxy or a tunnel has in front of a table."""

import re

from casino_desktop.text.catalogue import translate

HTTPS_PORT = 443
_URL = re.compile(r"https://([^/?#:]*)(?::([^/?#]*))?(.*)", re.I | re.S)
_HOST = re.compile(r"[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*")


def parse_public_url(text: str) -> str:
    """Returns `https://HOST[:PORT]` as a browser names that origin. Raises `ValueError` with a sentence."""
    if not (found := _URL.fullmatch(text.strip())):
        raise ValueError(translate("Together", "The address must begin with https://"))
    try:
        host = found[1].encode("idna").decode().lower()
    except UnicodeError:
        host = ""
    if len(host) > 253 or not _HOST.fullmatch(host):
        raise ValueError(translate("Together", "After https:// comes a name, such as cards.example.org"))
    port = found[2] or str(HTTPS_PORT)
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise ValueError(translate("Together", "The port must be a number from 1 to 65535."))
    if found[3] not in ("", "/"):
        raise ValueError(translate("Together", "The address must end with the name, or with its port."))
    return https_origin(host, int(port))


def https_origin(host: str, port: int) -> str:
    return f"https://{host}" + ("" if port == HTTPS_PORT else f":{port}")
