"""The games. A new one is a module here and a line in `GAMES`."""

from service.rules.games.academia import Academia
from service.rules.games.base import GameRules
from service.rules.games.plagio import Plagio
from service.rules.state import Game

GAMES: dict[str, GameRules] = {
    "academia": Academia(),
    "plagio": Plagio(),
}


def rules_of(game: Game) -> GameRules:
    return GAMES[game.kind].for_round(game.round)
