"""Runs a program's device IR on the CPU, in lock step. See docs/internals.md.

The IR loses its address spaces and target attributes, its shared memory becomes thread-local, and
its intrinsics call the runtime. The host side is clang's own.
"""
