"""Why the system refused a file, in the player's language. Python gives these only in English."""

import errno

from thirtyone_tui.i18n.language import N_, _

_CAUSES = {
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.ENOENT: N_("No such file or directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EISDIR: N_("Is a directory"),
    errno.EEXIST: N_("File exists"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EDQUOT: N_("Disk quota exceeded"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.EIO: N_("Input/output error"),
}


def cause(error: OSError) -> str:
    """The error's cause in the current language. A rare one is left in the system's own words."""
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)
