"""A surface as a PNG file's bytes."""

import io

import pygame
from PIL import Image

# Half the time that pygame takes on a crowded floor, for a few more bytes in a hundred.
_EFFORT = 3


def encode(surface: pygame.Surface) -> bytes:
    file, pixels = io.BytesIO(), pygame.image.tobytes(surface, "RGB")
    Image.frombytes("RGB", surface.size, pixels).save(file, "png", compress_level=_EFFORT)
    return file.getvalue()
