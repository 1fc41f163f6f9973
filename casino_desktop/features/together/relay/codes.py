"""Makes and reads a pairing's code: the mailbox's number, six secret digits and a check digit."""

import secrets
import unicodedata
from enum import Enum, auto

SECRET_DIGITS, LONGEST_NAMEPLATE = 6, 6
MIN_CODE_LENGTH, MAX_CODE_LENGTH = SECRET_DIGITS + 2, SECRET_DIGITS + LONGEST_NAMEPLATE + 1
# Damm's table, which notices any one wrong digit and any two neighbours that have changed places.
_DAMM = (
    "0317598642", "7092154863", "4206871359", "1750983426", "6123045978",
    "3674209581", "5869720134", "8945362017", "9438617205", "2581436790",
)  # fmt: skip


class CodeFault(Enum):
    NOT_DIGITS = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    MISTYPED = auto()


class BadCode(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


def new_code(nameplate: str) -> str:
    return with_check_digit(f"{nameplate}{secrets.randbelow(10**SECRET_DIGITS):0{SECRET_DIGITS}}")


def with_check_digit(digits: str) -> str:
    return f"{digits}{_remainder(digits)}"


def nameplate_of(code: str) -> str:
    return code[: -SECRET_DIGITS - 1]


def in_pairs(code: str) -> list[str]:
    """Splits a code into pairs of digits, as a telephone number is read out."""
    return [code[max(0, end - 2) : end] for end in range(2 - len(code) % 2, len(code) + 1, 2)]


def read_code(typed: str) -> str:
    """Reads a typed code, forgiving spaces, punctuation, and letters like 0 and 1. Raises `BadCode`."""
    signs = [sign for sign in typed if not sign.isspace() and unicodedata.category(sign)[0] not in "PC"]
    digits = "".join(signs).translate(str.maketrans("oOlI", "0011"))
    if digits and not digits.isdecimal():
        raise BadCode(CodeFault.NOT_DIGITS)
    code = "".join(str(int(digit)) for digit in digits)
    if not MIN_CODE_LENGTH <= len(code) <= MAX_CODE_LENGTH:
        raise BadCode(CodeFault.TOO_SHORT if len(code) < MIN_CODE_LENGTH else CodeFault.TOO_LONG)
    if code.startswith("0") or _remainder(code):
        raise BadCode(CodeFault.MISTYPED)
    return code


def _remainder(digits: str) -> int:
    remainder = 0
    for digit in digits:
        remainder = int(_DAMM[remainder][int(digit)])
    return remainder
