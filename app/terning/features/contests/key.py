"""The storage key of contests, kept apart so that the first screens need not load the model."""

CONTEST = "contest:"
