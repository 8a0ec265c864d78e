"""Reads what a person has copied from the host's screen: an address, the phones' URL or the whole command."""

import re
import unicodedata
from ipaddress import ip_address

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.net.addresses import DEFAULT_PORT, Endpoint, is_address

_COMMAND = re.compile(r"(.*(thirtyone|run\.py)\S*\s+join|^join(?=\s+[\[0-9]))\s+", re.IGNORECASE)
_URL = re.compile(r"https?:/+([^/#?\s]+)", re.IGNORECASE)
_QUOTES = "\"'`“”„‘’«»<> "
_PORT = r"(?:(?:\s*[:;]\s*|\s+)(?P<port>[^/#]*))?(?:[/#].*)?"
_IPV4 = re.compile(rf"(?P<host>[0-9]+(?:[.,][0-9]*)+){_PORT}")  # many number pads have a comma for the point
_IPV6 = re.compile(rf"\[(?P<host>[^\]]*:[^\]]*)\]{_PORT}")
_HOST_NAME = re.compile(r"(?P<host>[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,6})(?::(?P<port>[0-9]+))?")


def typed_endpoint(text: str) -> Endpoint | None:
    """The endpoint that was typed, or None if the text can only be a table's name.

    Raises `BadInputError` for a mistyped address.
    """
    text = _COMMAND.sub("", unicodedata.normalize("NFKC", text).replace("。", "."), count=1)
    if url := _URL.search(text):
        text = url[1]
    text = text.strip(_QUOTES).removesuffix(".")
    if ":" in text and is_address(bare := text.removesuffix(f":{DEFAULT_PORT}")):  # zsh makes brackets hard to type
        return Endpoint(str(ip_address(bare)), DEFAULT_PORT)
    if found := _IPV6.fullmatch(text) or _IPV4.fullmatch(text):
        host = found["host"].replace(",", ".")
        if is_address(host):
            return Endpoint(str(ip_address(host)), _port(found["port"]))
        if " " not in text:  # "2.0 rematch" is a title
            raise BadInputError(
                _("{typed} is not an address. One looks like 192.168.1.23:3131.", typed=clean_text(found["host"], 60))
            )
    found = _HOST_NAME.fullmatch(text)
    if found is None or found["host"].isdecimal() or (found["port"] and not is_port(found["port"])):
        return None
    return Endpoint(found["host"], _port(found["port"]))


def _port(text: str | None) -> int:
    if text is None:
        return DEFAULT_PORT
    if not is_port(text):
        raise BadInputError(_("{typed} is not a port. One is a number from 1 to 65535.", typed=repr(text[:40])))
    return int(text)


def is_port(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,5}", text)) and 0 < int(text) < 2**16
