"""A desktop with the screen reader Orca on it, and what Orca speaks there."""

import os
import re
import shlex
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

from tests.processes.lan import can_make_namespaces

PROGRAMS = ("Xvfb", "dbus-run-session", "espeak-ng", "openbox", "orca", "xdotool", "xfce4-terminal")
needs_orca = pytest.mark.skipif(
    not (all(map(shutil.which, PROGRAMS)) and can_make_namespaces()) and os.environ.get("CI") != "true",
    reason=f"needs root, and {', '.join(PROGRAMS)}",
)

_PATIENCE_SECONDS = 60
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\[?\{[^\n]*|None)?$", re.DOTALL | re.MULTILINE)
_LOG_AT_ONCE = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
# In a namespace of its own Orca sees no other Orca, and the whole desktop ends with the first process.
_OWN_PROCESSES = ("unshare", "--pid", "--fork", "--mount-proc", "--kill-child")


class Desktop:
    def __init__(self, log, environment):
        self._log, self._environment, self._heard = log, environment, 0

    @property
    def log(self):
        return self._log.read_text(errors="replace") if self._log.exists() else ""

    @property
    def spoken(self):
        """All that Orca has handed to its voice."""
        return "\n".join(re.sub(r"\n +", "\n", text) for text in _SPEECH.findall(self.log))

    def until_in_a_terminal(self):
        """What Orca says of a new window depends on which of its events it saw, so this reads the log."""
        self._until(lambda: "locusOfFocus: [terminal" in self.log, "go to a terminal")

    def hears(self, pattern):
        """Waits for the pattern after what was last waited for, and returns all that was spoken up to its end."""
        found = self._until(lambda: re.search(pattern, self.spoken[self._heard :]), f"say {pattern!r}")
        self._heard += found.end()
        return found.string[: found.end()]

    def _until(self, condition, expected):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Orca did not {expected}. It said:\n{self.spoken[self._heard :]}"
            time.sleep(0.05)
        return result

    def press(self, *keys):
        """Each by its name in X11."""
        subprocess.run(["xdotool", "key", *keys], env=self._environment, check=True)


@contextmanager
def desktop(home, command):
    """Runs the command once Orca is listening. No voice is started, so Orca's log is all that it speaks into."""
    log, settings = home / "orca.log", home / ".local/share/orca"
    settings.mkdir(parents=True)
    (settings / "orca-customizations.py").write_text(_LOG_AT_ONCE)
    (home / "run").mkdir(mode=0o700)
    # One after the other: a window that opens before the window manager or Orca is ready may never get the focus.
    orca = shlex.join(["orca", "--debug-file", str(log)])
    script = f"openbox --startup {shlex.quote(orca)} & read _; exec {shlex.join(map(str, command))}"
    with ExitStack() as stack:

        def start(*arguments, **options):
            process = stack.enter_context(subprocess.Popen(arguments, stderr=subprocess.DEVNULL, **options))
            stack.callback(process.terminate if arguments[0] == "Xvfb" else process.kill)
            return process

        screen = start(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1024x4800x24", "-nolisten", "tcp", stdout=subprocess.PIPE
        )
        environment = {name: value for name, value in os.environ.items() if name.startswith("THIRTYONE_")} | {
            "PATH": "/usr/bin:/bin",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home / "run"),
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "LANG": "C.UTF-8",
            "SPEECHD_CMD": "/bin/false",
        }
        session = start(
            *_OWN_PROCESSES,
            "dbus-run-session",
            "sh",
            "-c",
            script,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
        )
        listener = Desktop(log, environment)
        listener.hears("Screen reader on")
        session.stdin.close()
        yield listener


def clauses(text):
    """The stretches that espeak-ng, Orca's usual voice, speaks without a pause."""
    voice = subprocess.run(["espeak-ng", "-q", "-x", "--stdin"], input=text, capture_output=True, text=True, check=True)
    return [line.strip() for line in voice.stdout.splitlines() if line.strip()]
