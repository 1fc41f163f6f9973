"""Why a file could not be read or written, in a player's words."""

import errno

from casino_desktop.engine.files import BadFile, Damage, Fault
from casino_desktop.text.catalogue import translate

_LONGEST_QUOTE = 60


def cause_of(error: OSError | BadFile) -> str:
    if isinstance(error, OSError):
        return _system_cause(error.errno or 0)
    sentence = {
        Fault.EMPTY: translate("Causes", "The file is empty."),
        Fault.FOREIGN: translate("Causes", "It is not a saved Casino game."),
        Fault.TOO_LARGE: translate("Causes", "The file is too large."),
        Fault.NEWER: translate("Causes", "It comes from a newer version of Casino Desktop."),
        Fault.CUT_OFF: translate("Causes", "The file is cut off before its end."),
        Fault.DAMAGED: translate("Causes", "The file is damaged."),
    }[error.fault]
    return f"{sentence} {_place(error.damage)}" if error.damage else sentence


def _place(damage: Damage) -> str:
    if damage.line and damage.text:
        text = translate("Causes", "Line {line} cannot be read: “{text}”.")
    elif damage.line:
        text = translate("Causes", "Line {line} cannot be read.")
    elif damage.round and damage.text:
        text = translate("Causes", "In round {round}, the move {text} is against the rules.")
    elif damage.round:
        text = translate("Causes", "Round {round} does not fit with the rest of the game.")
    else:
        text = translate("Causes", "“{text}” is missing, or has a value that is not allowed.")
    quote = damage.text[:_LONGEST_QUOTE] + "…" * (len(damage.text) > _LONGEST_QUOTE)
    return text.format(line=damage.line, round=damage.round, text=quote)


def _system_cause(number: int) -> str:
    """Words an `errno`. The system's own text would be in English, whatever the player's language."""
    full = translate("Causes", "The disk is full.")
    forbidden = translate("Causes", "You do not have permission for that file or folder.")
    in_the_way = translate("Causes", "A file is in the place of the folder.")
    other = translate("Causes", "The system reported the error {code}.")
    return {
        errno.ENOENT: translate("Causes", "There is no such file or folder."),
        errno.ENOSPC: full,
        errno.EDQUOT: full,
        errno.EACCES: forbidden,
        errno.EPERM: forbidden,
        errno.EROFS: translate("Causes", "The folder is read-only."),
        errno.EISDIR: translate("Causes", "It is a folder, not a file."),
        errno.EEXIST: in_the_way,
        errno.ENOTDIR: in_the_way,
        errno.EBUSY: translate("Causes", "Another program is using the file."),
        errno.ENAMETOOLONG: translate("Causes", "The name is too long."),
        errno.EIO: translate("Causes", "The disk could not be read or written."),
    }.get(number) or other.format(code=errno.errorcode.get(number, number))
