"""Where contests are stored. Apart from the model, which the first screens do without."""

CONTEST = "contest:"
