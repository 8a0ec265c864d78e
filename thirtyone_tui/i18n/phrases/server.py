"""What the server says: why it hangs up, and what is wrong on the host's machine."""

import errno

from thirtyone_protocol import Phrase, Room
from thirtyone_tui.i18n.template import Template

PASSWORD_NEEDED = Template(
    "server_password", "This table has a password. Ask the host for it, and join with --password."
)
NO_PASSWORD = Template("server_no_password", "This table has no password. If it is the one you mean, join without one.")
WRONG_PASSWORD = Template("server_wrong_password", "That is not this table's password. Ask the host for it.")
TOO_MANY_GUESSES = Template("server_guesses", "There have been too many wrong passwords. Try again in a minute.")
NO_HELLO = Template("server_no_hello", "The first message must be a hello.")
NONSENSE = Template("server_nonsense", "The table could not read a message from this device: {detail}")
HOST_OUTDATED = Template("server_host_outdated", "The host needs to update thirtyone before you can join.")
GUEST_OUTDATED = Template("server_guest_outdated", "You need to update thirtyone before you can join.")
CROWDED = Template("server_crowded", "This table has as many connections as it can take.")
TOO_SLOW = Template("server_too_slow", "The table heard nothing from you for too long.")
TOO_FAST = Template("server_too_fast", "You sent more than {limit} messages a second.")
CLOSED_UNSAVED = Template(
    "server_closed_unsaved",
    "The host has left, and their laptop could not save the game. A guest's laptop can go on with it.",
)

CANNOT_KEEP_LEDGER = Template(
    "trouble_cannot_keep_ledger", "The host's league cannot be written ({cause}). The game itself is saved."
)
CANNOT_SAVE = Template(
    "trouble_cannot_save", "The host cannot save the game ({cause}). Play goes on, but a crash would lose it."
)
CANNOT_RECORD = Template("trouble_cannot_record", "The host's --record file cannot be written ({cause}). Play goes on.")
NO_TLS_FILE = Template("trouble_no_tls_file", "No guest can join until the host's disk takes a file ({cause}).")
OFFLINE = Template("trouble_offline", "The host's laptop is not on a network, so no other laptop can join.")
UNANNOUNCED = Template("trouble_unannounced", "This table cannot announce itself. Guests must type its address.")
NO_ADVICE = Template("trouble_no_advice", "The coach cannot work this one out, so this is only the plainest move.")

_DISK_FULL = Template("trouble_disk_full", "the disk is full")
_READ_ONLY = Template("trouble_read_only", "the folder is read-only")
_NO_FOLDER = Template("trouble_no_folder", "the folder is missing")
_DISK_FAULTS = {
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
}


def disk_fault(error: OSError) -> Phrase | str:
    """Why a write failed. The system's own words, which are used for the rare causes, are always English."""
    template = _DISK_FAULTS.get(error.errno or 0)
    return template() if template else str(error.strerror)


def host_cannot_save(room: Room) -> bool:
    """While this holds, nobody may be told that the game is saved or that their seat is kept."""
    return room.trouble_phrase is not None and room.trouble_phrase.code == CANNOT_SAVE.code
