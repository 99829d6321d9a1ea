"""The picture of Academia's board: the track with every pawn on it, and the standings beneath."""

from service.text.board.pawns import Pawn
from service.text.board.picture import draw_board

__all__ = ["Pawn", "draw_board"]
