"""Storage for the tests and benchmarks that run without a browser."""

from terning.storage.backend import StorageFailed, picked


class MemoryStorage:
    """Storage in memory, for the host. It can be given a size in characters, or be blocked."""

    def __init__(self, room=None):
        self.texts = {}
        self.room = room
        self.blocked = False

    def _open(self):
        if self.blocked:
            raise StorageFailed("blocked")
        return self.texts

    def get(self, key):
        return self._open().get(key)

    def get_all(self, keys):
        return list(map(self.get, keys))

    def set(self, key, text):
        texts = self._open()
        if self.room is not None:
            needed = sum(len(name) + len(each) for name, each in (texts | {key: text}).items())
            if needed > self.room:
                raise StorageFailed("full")
        texts[key] = text

    def remove(self, key):
        self._open().pop(key, None)

    def keys(self, prefix):
        return [key for key in self._open() if key.startswith(prefix)]

    def scan(self, prefix, fields):
        return {key: picked(self.texts[key], fields) for key in self.keys(prefix)}
