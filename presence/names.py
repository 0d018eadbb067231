"""Short names that no two agents in the office share."""

from itertools import chain, count
from zlib import crc32

from presence import limits

_POOL = """
Ada Alba Alder Amber Ansa Arlo Ash Aspen Avi Basil Bay Bea Birch Bo Bram Brio Brook Cai Cedar
Clio Coco Cody Cora Cosmo Cove Dara Dell Dex Dino Dot Dune Echo Eden Edie Elm Ember Emil Esme
Etta Ezra Fable Fern Fig Finn Fleur Flint Flo Fox Gale Gem Gil Gino Glen Goldie Greta Hal Hazel
Heath Hugo Ida Iggy Ike Ines Iris Isla Ivy Jade Jasper Jet Jin Jo Jules June Kea Kiki Kip Kit
Koa Lark Leif Lena Leo Lila Linus Lou Luca Luna Mabel Mango Maple Mika Milo Mina Mo Moss Nell
Nia Nils Noa Nori Nova Oak Odie Olive Ollie Omar Oona Orla Otis Otto Pax Pearl Penn Pia Pip
Plum Poppy Quill Quinn Rae Rafi Reed Ren Rio Robin Romy Roo Rory Ruby Rue Rune Sage Sami Sky
Sol Suki Sunny Tam Taro Tess Theo Tilly Toby Tova Uma Una Uri Val Vera Vic Vita Wade Willa
Wren Wyn Xia Yan Yara Yuki Yves Zadie Zane Zed Zia Zoe Zuri
""".split()  # noqa: SIM905


class Names:
    """The names in use. Case does not tell two apart."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._taken

    def take(self, name: str) -> None:
        self._taken.add(name.casefold())

    def free(self, name: str) -> None:
        self._taken.discard(name.casefold())

    def from_pool(self, key: str) -> str:
        start = crc32(key.encode()) % len(_POOL)
        for name in chain(_POOL[start:], _POOL[:start]):
            if name not in self:
                return name
        return self._numbered(_POOL[start], 2)

    def like(self, name: str) -> str:
        return self._numbered(f"{name[: limits.NAME_CHARS - 8]}-", 2) if name in self else name

    def under(self, parent_name: str) -> str:
        return self._numbered(f"{parent_name[: limits.NAME_CHARS - 8]}.", 1)

    def _numbered(self, stem: str, first: int) -> str:
        # Past 99 namesakes, jump to numbers that are likely free rather than try them all.
        numbers = chain(range(first, 100), count(len(self._taken)))
        return next(name for number in numbers if (name := f"{stem}{number}") not in self)
