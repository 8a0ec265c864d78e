"""Lives, under the name that the rules give them. Each form is the direct object of its sentence."""

from thirtyone_tui.i18n import pgettext
from thirtyone_tui.i18n.formats import lives_in_words
from thirtyone_tui.rules.options import worded_options
from thirtyone_tui.rules.rules import Rules


def lives(rules: Rules, count: int) -> str:
    return lives_in_words(count, rules.lives_name, rules.own_lives_name)


def a_life(rules: Rules) -> str:
    """One life with its article, as in "a corner". A family's own word gets "1", since its article is not known."""
    match rules.lives_name:
        case "corners":
            return pgettext("a direct object", "a corner")
        case "counters":
            return pgettext("a direct object", "a counter")
        case "tokens":
            return pgettext("a direct object", "a token")
        case "lives":
            return pgettext("a direct object", "a life")
    return lives(rules, 1)


def plural_name(rules: Rules) -> str:
    return own[1] if (own := rules.own_lives_name) else worded_options()["lives_name"].choices[rules.lives_name]
