"""Lays out the DOT on standard input, as a process of its own.

Graphviz holds the GIL and cannot be interrupted, so in the server it would stall every user.
"""

import faulthandler
import sys


def main() -> None:
    import pygraphviz

    if not (source := sys.stdin.read()):
        return
    # This watchdog needs no GIL, and ends the process even if the parent has died.
    faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)
    sys.stdout.buffer.write(pygraphviz.AGraph(string=source).draw(format="plain", prog="dot"))


if __name__ == "__main__":
    main()
