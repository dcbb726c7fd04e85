"""Compression of a fight's moments.

Each moment holds the whole battle and differs little from those before it, so they serve as its dictionary.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence

_WINDOW = 2**15  # zlib looks no further back than this many bytes.


def pack(texts: Iterable[bytes], earlier: Sequence[bytes] = ()) -> Iterator[bytes]:
    """Compress a fight's moments, from the one after those `earlier` on."""
    window = b""
    for each in reversed(earlier):
        if len(window := each + window) >= _WINDOW:
            break
    for text in texts:
        window = window[-_WINDOW:]
        packer = zlib.compressobj(zdict=window)
        yield packer.compress(text) + packer.flush()
        window += text


def unpack(rows: Iterable[bytes]) -> Iterator[bytes]:
    """Decompress a fight's moments, from the first on. Raises zlib.error at a damaged one."""
    window = b""
    for row in rows:
        text = zlib.decompressobj(zdict=window).decompress(row)
        yield text
        window = (window + text)[-_WINDOW:]
