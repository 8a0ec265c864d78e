"""What the phone's page says by itself, and its settings. It needs them when it has no table, and so no scene."""

import re

from msgspec.structs import asdict

from thirtyone_tui.app.settings import Settings, setting_rows
from thirtyone_tui.i18n import _, pgettext


def page_words() -> dict[str, str]:
    """The page's own words, in the current language. The page fills the placeholders."""
    return {
        "game": _("Thirty-one"),
        "tabOnTurn": _("Your turn · Thirty-one"),
        "needsScript": _("Thirty-one needs JavaScript. Turn it on, then reload this page."),
        # Before and after a seat
        "greeting": _("There is a seat for you."),
        "findingSeat": _("Finding your seat…"),
        "yourName": _("Your name"),
        "code": pgettext("that lets a phone join", "Code"),
        "sitDown": _("Sit down"),
        "playHere": _("Play here instead"),
        "justWatch": _("Just watch"),
        "asTelevision": _("Show the table on a television"),
        "television": pgettext("the name of a watcher", "Television"),
        "joinAnother": _("Join a new table"),
        "reload": _("Reload the page"),
        # Bills
        "whoPaysWhom": _("Who pays whom"),
        "total": pgettext("column", "Total"),
        "outOfDate": _("These totals may be out of date. This phone last heard from the table on {when}."),
        "pastBills": _("Past bills"),
        "deleteBill": _("Delete this bill"),
        "deleteBillQuestion": _("Delete it from this phone for good?"),
        "keepBill": pgettext("a bill", "Keep it"),
        "reallyDelete": pgettext("a bill", "Delete it"),
        # The connection
        "reconnecting": _("No contact with the table. Trying again…"),
        "offline": _("This phone is off the Wi-Fi. Trying again…"),
        "lost": _("The table has gone, or this phone is on another Wi-Fi."),
        "anotherTable": _("The table that you were at has gone. A new one is open here."),
        "noTable": _("No table answers here. Scan the code on the host's screen."),
        "lostAdvice": _(
            "Keep this page open. It finds your seat by itself if the table comes back, or if another laptop takes it "
            "over. If it does not, scan the new host's code."
        ),
        "notSent": _("That was not sent. Try again when the table is back."),
        "notAnswered": _("The connection broke, so that may not have reached the table."),
        # At the table
        "yourTurn": _("Your turn"),
        "you": pgettext("beside the player's own name", "you"),
        "players": _("Players"),
        "theTable": pgettext("where the cards lie", "The table"),
        "faceDown": _("A card face down"),
        "youHold": _("You hold {cards}: {worth}."),
        "everyonesCards": _("Everyone's cards"),
        "countedAt": _("Counted at {numbers}"),
        "player": pgettext("column", "Player"),
        "thisGame": pgettext("column", "This game"),
        "wins": pgettext("column", "Wins"),
        "tonight": pgettext("column", "Tonight"),
        "unread": _("{label}, unread: {count}"),
        "said": pgettext("a line of chat", "{name}: {text}"),
        "yourMessage": _("Your message"),
        "nothingSaid": _("Nothing has been said yet."),
        "scanToJoin": _("Scan to join"),
        "withCode": _("Code: {code}"),
        # Sheets
        "close": pgettext("a sheet", "Close"),
        "send": pgettext("a line of chat", "Send"),
        "ok": pgettext("for what was typed", "OK"),
        "otherValue": _("Or type another"),
        "thisPhone": _("This phone"),
        "language": _("Language"),
        "keyboard": _("With a keyboard"),
        "keys": _(
            "1 to 6 pick cards, K knocks, A swaps all three and P passes. Enter says yes and Esc says no. "
            "Space hides your cards. C opens the chat, L the log and H the rules."
        ),
        "typing": _("Typing? Press Esc, then C for the chat."),
    }


def page_settings() -> list[dict[str, object]]:
    """The settings that a phone offers, in the current language. A browser stores `screen_on` as `screenOn`."""
    usual = asdict(Settings())
    return [
        {
            "key": row.key,
            "name": re.sub("_(.)", lambda found: found[1].upper(), row.key),
            "label": row.label,
            "usual": usual[row.key],
            "choices": list(row.choices.items()),
        }
        for row in setting_rows("touch")
    ]
