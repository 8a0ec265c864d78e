"""A home network made of Linux network namespaces, which no packet can leave."""

import secrets
import shutil
import subprocess
from functools import cache
from typing import Self


@cache
def can_make_namespaces() -> bool:
    if not shutil.which("ip"):
        return False
    try:
        with Lan(0):
            return True
    except subprocess.CalledProcessError:
        return False


class Lan:
    """Laptop K, from 1, is 10.31.0.K on wlan0. A bridge in a namespace of its own is the access point."""

    def __init__(self, laptops: int) -> None:
        self._laptops, self._name = laptops, f"t31-{secrets.token_hex(3)}"
        self._made: list[str] = []

    def __enter__(self) -> Self:
        try:
            self._make(0)
            self.ip(0, "link add air type bridge mcast_snooping 0", "link set air up")
            for laptop in range(1, self._laptops + 1):
                self._make(laptop)
                self._plug_in(laptop)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for namespace in self._made:
            subprocess.run(["ip", "netns", "delete", namespace], check=False)

    def on(self, laptop: int) -> list[str]:
        """Goes before a command, which keeps the process id."""
        return ["ip", "netns", "exec", self._namespace(laptop)]

    def ip(self, laptop: int, *commands: str) -> None:
        _run(["ip", "-n", self._namespace(laptop), "-batch", "-"], "\n".join(commands))

    def cut(self, laptop: int) -> None:
        """Silently: the laptop's own link stays up."""
        self.ip(0, f"link set to{laptop} nomaster")

    def heal(self, laptop: int) -> None:
        self.ip(0, f"link set to{laptop} master air")

    def replug(self, laptop: int) -> None:
        """Removes the laptop's adapter, and gives it a new one with the same address."""
        self.ip(0, f"link delete to{laptop}")
        self._plug_in(laptop)

    def move(self, laptop: int, address: str) -> None:
        self.ip(laptop, "address flush dev wlan0", f"address add {address}/24 dev wlan0")

    def drop(self, laptop: int, match: str) -> None:
        """Loses the incoming packets that an nftables expression matches."""
        rule = f"table ip lossy {{ chain arriving {{ type filter hook input priority 0; {match} drop; }}; }}"
        _run([*self.on(laptop), "nft", "-f", "-"], rule)

    def _plug_in(self, laptop: int) -> None:
        # Always the same hardware address, as a real adapter has. Other laptops remember it.
        adapter = f"wlan0 address 02:31:00:00:00:{laptop:02x} netns {self._namespace(laptop)}"
        self.ip(0, f"link add to{laptop} type veth peer name {adapter}", f"link set to{laptop} master air up")
        self.ip(laptop, "link set lo up", f"address add 10.31.0.{laptop}/24 dev wlan0", "link set wlan0 up")

    def _make(self, laptop: int) -> None:
        _run(["ip", "netns", "add", self._namespace(laptop)], "")
        self._made.append(self._namespace(laptop))

    def _namespace(self, laptop: int) -> str:
        return f"{self._name}-{laptop}"


def _run(command: list[str], script: str) -> None:
    subprocess.run(command, input=script + "\n", encoding="ascii", check=True, capture_output=True)
