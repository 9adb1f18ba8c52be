"""The one error that the command line shows without a traceback."""


class SiteError(Exception):
    """The site cannot be built or served. The message says why and what to do."""
