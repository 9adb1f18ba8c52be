"""The features, in the order that their tiles and tabs are shown."""

from terning.features import (
    backup,
    contests,
    daily,
    duels,
    free_dice,
    history,
    home,
    learn,
    people,
    play,
    records,
    review,
    rules,
    setup,
    sharing,
    training,
)

FEATURES = (
    home.FEATURE,
    setup.FEATURE,
    play.FEATURE,
    rules.FEATURE,
    daily.FEATURE,
    duels.FEATURE,
    learn.FEATURE,
    free_dice.FEATURE,
    history.FEATURE,
    review.FEATURE,
    people.FEATURE,
    records.FEATURE,
    contests.FEATURE,
    training.FEATURE,
    sharing.FEATURE,
    backup.FEATURE,
)
