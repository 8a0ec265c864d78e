"""Which key asks for which action. An action has an id, by which the settings file can give it other keys."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from textual.binding import Binding, BindingType
from textual.events import Key

from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.presenter.core.actions import Action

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
        "totals": ("0", "$", "à"),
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
    "showdown": {
        "recount": ("r",),
        "buy_back": ("b",),
        "stay_out": ("s",),
        "deal_now": ("d",),
        "nudge": ("!",),
        "hold": ("w",),
    },
    "game_over": {
        "sit_out": ("s",),
        "different_game": ("g",),
        "deal_now": ("d",),
        "last_showdown": ("v",),
        "recount": ("r",),
    },
}

PICKS = tuple(f"pick_{number}" for number in range(1, 7))
_DEFAULTS = {action: keys for scope in DEFAULT_KEYS.values() for action, keys in scope.items()}
_ADDED_LATER = ("totals", "hold")
"""The actions whose default keys give way, since an existing settings file may use those keys for something else."""
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_NAMED = {
    *ARROWS,
    "escape",
    "pageup",
    "pagedown",
    "enter",
    "space",
    "tab",
    "backspace",
    "delete",
    "insert",
    "home",
    "end",
}
_RESERVED = ("ctrl+c", "ctrl+h", "ctrl+i", "ctrl+m", "ctrl+q")  # these quit, or arrive as another key
_LETTERS = "qwertyuiopasdfghjklzxcvbnm"
# What the keys of an English keyboard type on other layouts, so that nobody has to switch layout to play.
_LAYOUTS = (
    # What each key types, with a space where that is ASCII or more than one character; and the English keys.
    ("йцукенгшщзфывапролдячсмить", _LETTERS),  # Russian
    ("іў", "so"),  # Ukrainian and Belarusian, where they differ
    (" ςερτυθιοπασδφγηξκλζχψωβνμ", _LETTERS),  # Greek
    ("  קראטוןםפשדגכעיחלךזסבהנמצ", _LETTERS),  # Hebrew
    ("ضصثقفغعهخحشسيبلاتنمئءؤر ىة", _LETTERS),  # Arabic
    ("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", _LETTERS),  # Thai
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", _LETTERS),  # Korean
    ("ı", "i"),  # Turkish
    ("+ěščřž", "123456"),  # Czech
    ("ľť", "25"),  # Slovak, where it differs
    ("§", "6"),  # Belgian, and French on a Mac
)
_ENGLISH = {typed: key for row, keys in _LAYOUTS for typed, key in zip(row, keys, strict=True) if typed != " "}


def bind(key_id: str, action: str = "") -> Binding:
    """A binding that the settings file can give other keys. The action is called as the id is, unless given."""
    return Binding(_for_textual(_DEFAULTS[key_id]), action or key_id, id=key_id, show=False)


def bind_scope(scope: str) -> list[BindingType]:
    """Binds each key of a part of the key map to `action_key`, which is told the id."""
    return [bind(key_id, f"key({key_id!r})") for key_id in _actions_in(scope)]


def has_key(action: Action, scope: str) -> bool:
    return action.key in _actions_in(scope)


def assign_keys(actions: Iterable[Action], scope: str, spare: Iterable[str]) -> dict[str, Action]:
    """The actions by key: the one that each asks for, or else a spare one for as long as those last."""
    keyed: dict[str, Action] = {}
    keyless = []
    for action in actions:
        if has_key(action, scope):
            if action.key not in keyed or keyed[action.key].barred:
                keyed[action.key] = action
        elif not action.barred:
            keyless.append(action)
    return keyed | dict(zip((key for key in spare if key not in keyed), keyless, strict=False))


class Keymap:
    """The default keys with a laptop's own changes. A change that cannot work is left out and named in `problems`."""

    def __init__(self, changes: Mapping[str, Sequence[str]] | None = None) -> None:
        wanted = {action: tuple(map(_spelt, keys)) for action, keys in (changes or {}).items()}
        self.problems: list[str] = []
        taken = {key for keys in wanted.values() for key in keys}
        for action in _ADDED_LATER:
            if (
                action not in wanted
                and (free := tuple(key for key in _DEFAULTS[action] if key not in taken)) != _DEFAULTS[action]
            ):
                wanted[action] = free
        # Dropping one change brings its default back, which may clash with another change.
        while fault := _first_fault(wanted):
            del wanted[fault[0]]
            self.problems.append(fault[1])
        self.changes = {action: _for_textual(keys) for action, keys in wanted.items()}
        """The keys that differ from the defaults, for `App.set_keymap`."""
        self._keys = _DEFAULTS | wanted
        self._bound = {key for keys in self._keys.values() for key in keys}

    def as_bound(self, event: Key) -> Key:
        """The key as the bindings name it: whatever Caps Lock says, and on any keyboard layout."""
        if not (event.character and event.is_printable):
            return event
        typed = event.character.lower()
        meant = typed if typed in self._bound else english_key(typed)
        return Key(meant, meant) if meant.isalnum() else event

    def action(self, event: Key, scope: str = EVERYWHERE) -> str | None:
        key = _spelt(event.character if event.character and event.is_printable else event.key)
        return next((action for action in _actions_in(scope) if key in self._keys[action]), None)

    def label(self, action: str) -> str:
        key = self._keys[action][0]
        names = {
            "enter": pgettext("key", "Enter"),
            "escape": pgettext("key", "Esc"),
            "space": pgettext("key", "Space"),
            "pageup": pgettext("key", "PgUp"),
            "pagedown": pgettext("key", "PgDn"),
        }
        return ARROWS.get(key) or names.get(key) or key.title()


def _for_textual(keys: Sequence[str]) -> str:
    return ",".join("comma" if key == "," else key for key in keys)


def _spelt(key: str) -> str:
    return {" ": "space", "esc": "escape", "return": "enter"}.get(key.lower(), key.lower())


def _actions_in(scope: str) -> list[str]:
    return [*DEFAULT_KEYS[EVERYWHERE], *DEFAULT_KEYS[scope]]


def _is_usable(key: str) -> bool:
    letter = key.removeprefix("ctrl+")
    return key in _NAMED or (len(letter) == 1 and letter.isprintable() and key not in _RESERVED)


def _first_fault(wanted: dict[str, tuple[str, ...]]) -> tuple[str, str] | None:
    """An action whose new keys cannot work, and why."""
    keys = _DEFAULTS | wanted
    for action, new in wanted.items():
        if action not in _DEFAULTS:
            return action, _("There is no action called '{action}' to give a key to.", action=action)
        if not new or not all(map(_is_usable, new)):
            return action, _(
                "The keys for {action} must be single characters, or names such as tab or ctrl+k.", action=action
            )
        together = (_actions_in(scope) for scope in DEFAULT_KEYS if action in _actions_in(scope))
        for other in (other for actions in together for other in actions if other != action):
            if shared := [key for key in new if key in keys[other]]:
                return action, _(
                    "The key '{key}' cannot be for {action}: it is already for {other}.",
                    key=shared[0],
                    action=action,
                    other=other,
                )
    return None


def english_key(character: str) -> str:
    """The English key in the same place. Any script's digits and an input method's full-width letters are read too."""
    if character.isdecimal():
        return str(int(character))
    return _ENGLISH.get(character) or unicodedata.normalize("NFKC", character)
