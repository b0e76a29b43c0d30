"""The one error that users see."""


class WavevizError(Exception):
    """Bad input or usage: names the file, the cause and the next step."""

    def __init__(self, cause: str, *, file: str | None = None, fix: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.fix = fix

    def __str__(self) -> str:
        problem = f"{self.file}: {self.cause}" if self.file else self.cause
        return (
            f"{problem}{'' if problem[-1:] in '.?!' else '.'} {self.fix}" if self.fix else problem
        )
