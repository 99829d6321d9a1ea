"""The rules of play. Pure: a game, a move, the time and a seed in; notices or a refusal out."""
