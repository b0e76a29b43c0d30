"""Sizes past which input is refused. docs/inputs.md states them for users."""

MAX_FILE_BYTES = 2 << 30
MAX_UNPACKED_BYTES = 1 << 30
MAX_SOURCE_BYTES = 16 << 20
MAX_BLOCKS = 200_000
MAX_LOOP_DEPTH = 200
MAX_INLINE_DEPTH = 1_000
# The demangler recurses once for each nesting level, and a level takes at least one character.
MAX_DEMANGLED_SYMBOL = 16_384
MAX_PROFILE_NAME_BYTES = 256 << 20
MAX_PROFILE_NAMES = 4_000_000
MAX_COMPARED_RUNS = 8
