"""A copy of the shipped office to edit in Tiled."""

import shutil
from pathlib import Path

from maps.errors import MapError
from maps.loader import SHIPPED_OFFICE

SUFFIXES = (".png", ".tmx", ".tsx", ".tx")


def export(folder: Path, *, overwrite: bool = False) -> Path:
    """Copy the maps, tilesets and images into `folder`, and return the base map's path."""
    shipped = SHIPPED_OFFICE.parent
    sources = sorted(path for path in shipped.rglob("*") if path.suffix in SUFFIXES)
    targets = {source: folder / source.relative_to(shipped) for source in sources}
    taken = [target for target in targets.values() if target.exists() or target.is_symlink()]
    if taken and not overwrite:
        first = min(taken, key=lambda path: path.suffix != ".tmx")
        others = f", and so do {len(taken) - 1} more of the files" if len(taken) > 1 else ""
        raise MapError(
            f"{first} exists{others}. Nothing was written. "
            "Choose another folder, or pass --force to overwrite."
        )
    for source, target in targets.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    return folder / SHIPPED_OFFICE.name
