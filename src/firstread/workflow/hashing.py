"""The hash in the keys of stored records, which must therefore never change."""

import hashlib


def digest(data: str | bytes, length: int = 64) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:length]
