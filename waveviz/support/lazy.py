"""Attributes that are worked out on first use, on objects that threads share."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    lazy_property = cached_property
else:

    class lazy_property(cached_property):
        """Threads that race to work it out all get the first result, so it can be a key.

        `cached_property` gives each its own from Python 3.12 on, and before that makes all the
        objects of a class wait on one lock.
        """

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            return instance.__dict__.setdefault(self.attrname, self.func(instance))
