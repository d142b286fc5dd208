"""Bytes to text."""

from contextlib import suppress

_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decoded(data: bytes) -> str | None:
    """None if it is not text in UTF-8, UTF-16, Windows-1252 or Mac Roman."""
    with suppress(UnicodeDecodeError):  # whatever its options, the detector can prefer a code page to valid UTF-8
        if data.count(0) * 10 < len(data):  # UTF-16 is half zeros
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    # A detector can't tell code pages apart on English, and reads "£" as "Ł". A contract's curly quotes tell.
    is_mac = sum(map(data.count, "“”’".encode("mac_roman"))) > sum(map(data.count, "“”’éóñ".encode("cp1252")))
    match = from_bytes(data, threshold=1, cp_isolation=[*_WIDE_ENCODINGS, "mac_roman" if is_mac else "cp1252"]).best()
    return None if match is None else str(match)
