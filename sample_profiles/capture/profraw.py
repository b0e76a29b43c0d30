"""Writes measured counts as a raw profile: version 11, or 12 with wave counts."""

import hashlib
import struct

WAVE_SIZE = 32
IR_LEVEL, ENTRY_FIRST, DENSE = 1 << 56, 1 << 58, 1 << 54
FIRST_WITH_WAVES = 12
Counts = list[list[int]]  # for each probe or slot: lanes, uniform lanes, waves


def slot_counts(function: dict, counts: Counts, dense: bool) -> Counts:
    placed = [p for p in function["blocks"] + function["selects"] if p["slot"] is not None]
    rows = [counts[p["probe"]] for p in sorted(placed, key=lambda p: p["slot"])]
    if dense:
        rows += [[0, 0, counts[b["probe"]][2]] for b in function["blocks"] if b["slot"] is None]
    return rows


def raw_profile(
    functions: list[dict], counts: Counts, ran: set[str], version: int, flags: int
) -> bytes:
    """Only the functions in `ran` store a wave size, as on a device."""
    has_waves = version >= FIRST_WITH_WAVES
    size = 80 if has_waves else 72
    tables = [slot_counts(function, counts, bool(flags & DENSE)) for function in functions]
    counters_at = size * len(functions)
    uniform_at = counters_at + 8 * sum(map(len, tables)) * (2 if has_waves else 1)
    records, counters, uniform = b"", [], []
    for index, (function, rows) in enumerate(zip(functions, tables, strict=True)):
        lanes, full, waves = map(list, zip(*rows, strict=True))
        waves = waves if has_waves else []
        # Each pointer is relative to its own record.
        records += struct.pack(
            "<8sQqq24xI6xH4x",
            hashlib.md5(function["name"].encode()).digest(),
            function["hash"],
            counters_at + 8 * len(counters) - index * size,
            uniform_at + 8 * len(uniform) - index * size,
            len(lanes + waves),
            WAVE_SIZE if function["name"] in ran else 0,
        )
        records += struct.pack("<I4x", len(waves)) if has_waves else b""
        counters += lanes + waves
        uniform += full
    text = "\x01".join(function["name"] for function in functions).encode()
    names = leb128(len(text)) + leb128(0) + text
    header = [
        0xFF6C70726F667281, version | flags, 0, len(functions), 0, len(counters), 0,
        0, 0, len(uniform), 0, uniform_at, len(names), counters_at, 0,
        uniform_at + 8 * len(uniform), 0, 0, 2,
    ]  # fmt: skip
    body = struct.pack(f"<{len(counters + uniform)}Q", *counters, *uniform)
    return struct.pack("<19Q", *header) + records + body + names + bytes(-len(names) % 8)


def leb128(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + leb128(number >> 7)
