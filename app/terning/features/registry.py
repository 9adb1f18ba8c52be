"""The features, with their tiles in the order that Home shows them."""

from terning.features import (
    backup,
    contests,
    daily,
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
    contests.FEATURE,
    learn.FEATURE,
    free_dice.FEATURE,
    history.FEATURE,
    review.FEATURE,
    records.FEATURE,
    people.FEATURE,
    training.FEATURE,
    sharing.FEATURE,
    backup.FEATURE,
)
