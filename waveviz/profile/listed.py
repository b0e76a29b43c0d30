"""A raw or text profile, in which one function can be listed several times."""

from waveviz.model.counters import Record
from waveviz.model.profile import LoadedProfile
from waveviz.profile.checks import Warnings
from waveviz.profile.totals import Totals


class ListedProfile(LoadedProfile):
    """Lists repeats as they are, but sums them for a lookup: one alone is only part of the run."""

    def find(self, name: str) -> list[Record]:
        records = super().find(name)
        if len({record.hash for record in records}) == len(records):
            return records
        totals = Totals(Warnings())
        totals.add(records, self.name, 1)
        return list(totals.records())
