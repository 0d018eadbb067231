from sprites.place.desk import chair, desk
from sprites.place.piece import Piece


def pieces() -> dict[str, Piece]:
    return {"desk": Piece(desk(), footprint=12, kind="desk"), "chair": Piece(chair())}
