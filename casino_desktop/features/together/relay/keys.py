"""Derives a key for each purpose from one shared secret."""

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

APP_ID = "casino-desktop/far-away/1"


def derive(secret: bytes, purpose: str, length: int = 32) -> bytes:
    return HKDF(SHA256(), length, salt=None, info=f"{APP_ID}/{purpose}".encode()).derive(secret)
