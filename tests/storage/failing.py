"""Storage that fails at a chosen write."""

from terning.storage.backend import StorageFailed
from tests.storage.memory import MemoryStorage


class TabClosed(BaseException):
    pass


class Failing(MemoryStorage):
    """After `writes_left` more writes, the tab is closed or storage refuses, as `how` says."""

    writes_left, how, failed = None, "closed", False

    def set(self, key, text):
        self._count()
        super().set(key, text)

    def remove(self, key):
        # No browser refuses to remove a key for want of room.
        if self.how in ("closed", "blocked"):
            self._count()
        super().remove(key)

    def _count(self):
        if self.writes_left is None:
            return
        self.writes_left -= 1
        if self.writes_left < 0:
            self.failed = True
            if self.how == "full once":
                self.writes_left = None
            raise TabClosed if self.how == "closed" else StorageFailed(self.how.split()[0])


def used(storage):
    return sum(len(key) + len(text) for key, text in storage.texts.items())
