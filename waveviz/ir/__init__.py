"""LLVM IR as text, parsed only as far as it is looked at."""
