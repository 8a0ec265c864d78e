"""Which key asks for which action. An action has an id, by which the settings file can give it other keys."""

from collections.abc import Mapping, Sequence

from textual.events import Key

EVERYWHERE = "everywhere"

# A key is its character in lower case, or Textual's name for it. The first is the one that labels show.
DEFAULT_KEYS: dict[str, dict[str, tuple[str, ...]]] = {
    EVERYWHERE: {
        "confirm": ("enter", "ctrl+j"),
        "menu": ("escape",),
        "left": ("left",),
        "right": ("right",),
        "up": ("up",),
        "down": ("down",),
        "help": ("h", "?"),
        "log": ("l",),
        "chat": ("c",),
        # After each digit, what its key types on an AZERTY keyboard.
        "pick_1": ("1", "&"),
        "pick_2": ("2", "é"),
        "pick_3": ("3", '"'),
        "pick_4": ("4", "'"),
        "pick_5": ("5", "("),
        "pick_6": ("6", "-", "."),
    },
    "find": {"rename": ("n",), "type_address": ("i",)},
    "lobby": {"add_robot": ("b",), "move_seats": ("m",), "house_rules": ("r",), "phones": ("p",), "add_seat": ("a",)},
    "house_rules": {"save_rules": ("s",), "usual_rules": ("u",)},
    "phones": {"new_code": ("n",), "phones_off": ("o",)},
    "replay": {"next_slip": ("n",), "last_slip": ("b",)},
    "table": {
        "knock": ("k",),
        "swap_all": ("a",),
        "pass": ("p",),
        "replace": ("x",),
        "hide": ("space",),
        "coach": ("t",),
        "nudge": ("!",),
    },
    "showdown": {"recount": ("r",), "buy_back": ("b",), "stay_out": ("s",), "deal_now": ("d",), "nudge": ("!",)},
    "game_over": {
        "sit_out": ("s",),
        "different_game": ("g",),
        "deal_now": ("d",),
        "last_showdown": ("v",),
        "recount": ("r",),
    },
}

_LABELS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn"}
_NAMED = {*_LABELS, "enter", "space", "tab", "backspace", "delete", "insert", "home", "end"}
_SPOKEN_FOR = ("ctrl+c", "ctrl+h", "ctrl+i", "ctrl+m", "ctrl+q")  # these quit, or arrive as another key


class Keymap:
    """The default keys with a laptop's own changes. A change that cannot work is left out and named in `problems`."""

    def __init__(self, changes: Mapping[str, Sequence[str]] | None = None) -> None:
        defaults = {action: keys for scope in DEFAULT_KEYS.values() for action, keys in scope.items()}
        wanted = {action: tuple(map(_spelt, keys)) for action, keys in (changes or {}).items()}
        self.problems: list[str] = []
        # Dropping one change brings its default back, which may clash with another change.
        while fault := _first_fault(wanted, defaults):
            del wanted[fault[0]]
            self.problems.append(fault[1])
        self._keys = defaults | wanted
        self._actions = {
            scope: {key: action for action in _actions_in(scope) for key in self._keys[action]}
            for scope in DEFAULT_KEYS
        }

    def action(self, event: Key, scope: str = EVERYWHERE) -> str | None:
        typed = event.character if event.is_printable else None
        return self._actions[scope].get(_spelt(typed or event.key))

    def label(self, action: str) -> str:
        key = self._keys[action][0]
        return _LABELS.get(key) or key.title()


def _spelt(key: str) -> str:
    return {" ": "space", "esc": "escape", "return": "enter"}.get(key.lower(), key.lower())


def _actions_in(scope: str) -> list[str]:
    return [*DEFAULT_KEYS[EVERYWHERE], *DEFAULT_KEYS[scope]]


def _is_usable(key: str) -> bool:
    letter = key.removeprefix("ctrl+")
    return key in _NAMED or (len(letter) == 1 and letter.isprintable() and key not in _SPOKEN_FOR)


def _first_fault(wanted: dict[str, tuple[str, ...]], defaults: dict[str, tuple[str, ...]]) -> tuple[str, str] | None:
    """An action whose new keys cannot work, and why."""
    keys = defaults | wanted
    for action, new in wanted.items():
        if action not in defaults:
            return action, f"There is no action called {action!r} to give a key to."
        if not new or not all(map(_is_usable, new)):
            return action, f"The keys for {action} must be single characters, or names such as tab or ctrl+k."
        together = (_actions_in(scope) for scope in DEFAULT_KEYS if action in _actions_in(scope))
        for other in (other for actions in together for other in actions if other != action):
            if shared := [key for key in new if key in keys[other]]:
                return action, f"The key {shared[0]!r} cannot be for {action}: it is already for {other}."
    return None
