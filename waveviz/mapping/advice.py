"""What to tell a user whose IR does not fit their profile."""

DUMP_IR = (
    "Get the IR that matches the profile with `waveviz dump-ir -o kernel.ll -- <your compile "
    "command>`, using the profiled build's source and options."
)
