"""Bytes that are only ever added to, and kept compressed so that a long evening does not swell the host."""

import zlib

_BLOCK_BYTES = 128 * 1024


class PackedBytes:
    def __init__(self) -> None:
        self.size = 0
        self._blocks: list[bytes] = []
        self._checksums = [0]
        """Of all that comes before each block, and before the rest."""
        self._rest = bytearray()

    def __bytes__(self) -> bytes:
        return b"".join([*map(zlib.decompress, self._blocks), self._rest])

    def append(self, data: bytes) -> None:
        self.size += len(data)
        self._rest += data
        while len(self._rest) >= _BLOCK_BYTES:
            block = self._rest[:_BLOCK_BYTES]
            self._blocks.append(zlib.compress(block, 1))
            self._checksums.append(zlib.crc32(block, self._checksums[-1]))
            del self._rest[:_BLOCK_BYTES]

    def part_from(self, offset: int) -> bytes:
        """Up to 128 KiB."""
        index, start = divmod(offset, _BLOCK_BYTES)
        part = bytes(self._block(index)[start:])
        return part + self._block(index + 1)[:start] if index < len(self._blocks) else part

    def checksum(self, size: int) -> int:
        """The CRC-32 of the first so many."""
        index, end = divmod(size, _BLOCK_BYTES)
        return zlib.crc32(self._block(index)[:end], self._checksums[index])

    def _block(self, index: int) -> bytes | bytearray:
        return zlib.decompress(self._blocks[index]) if index < len(self._blocks) else self._rest
