"""Decides whose certificates are trusted."""

import contextlib
import ssl

import certifi


def tls_context() -> ssl.SSLContext:
    """Trusts the system's authorities, and Mozilla's too, since a bundle may not find the system's."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # which checks the certificate and the name
    context.load_verify_locations(cadata=certifi.contents())
    with contextlib.suppress(OSError):
        context.load_default_certs()
    return context
