"""What each game's rule of thumb loses under the standard rules, as its page measures it."""

from terning.analysis.rule_of_thumb import Measurement
from terning.games.registry import GAMES, open_game

STYLES = [*((game, {}) for game in GAMES), ("mexico", {"style": "bluff"})]


def main():
    for game, options in STYLES:
        if trainer := GAMES[game].trainer(options):
            measurement = Measurement(open_game(game, options), trainer, trainer.games)
            list(measurement)
            loss = measurement.loss
            print(
                f"{game} {options or ''}: {loss.mean:.3f} ± {loss.margin:.3f} {loss.unit}, "
                f"{loss.games} games of {trainer.players}, {'exact' if loss.exact else 'estimate'}",
                flush=True,
            )


if __name__ == "__main__":
    main()
