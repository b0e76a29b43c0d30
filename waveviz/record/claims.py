"""What a unit claims to be. Two units that share a claim are two builds of one source."""

import os
from collections.abc import Collection, Iterator

from waveviz.ir.module import Module
from waveviz.ir.names import short_name


def claims(module: Module, source: str, product: str, own_files: Collection[str]) -> Iterator[str]:
    """`product` is the object or library that is built, or "" for a program.

    One source may go into several libraries, under other options and with other kernels.
    """
    yield f"{source} as {product}"
    # So that a copy of the source in another folder is known too.
    own_names = {os.path.basename(path) for path in own_files}
    functions = [
        function
        for function in module.functions.values()
        if (home := function.home) and os.path.basename(home.file) in own_names
    ]
    for function in [each for each in functions if each.is_kernel] or functions:
        yield f"{short_name(function.symbol, templates=True)} in {os.path.basename(source)}"
