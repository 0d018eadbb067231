"""Model files, from their publisher's repository on the Hugging Face hub."""

import io
import logging
from pathlib import Path
from typing import Any

from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
from tqdm import tqdm

from swarm.voice.errors import NoModel
from swarm.voice.senses import Progress

_MEGABYTE, _PERCENT_STEP = 1_000_000, 5
_A_DAY = 86_400


def download(repository: str, name: str, progress: Progress) -> Path:
    """A file that is already in the hub's cache is used as it is, with no request."""
    # Its retries and its advice to log in would only bury our own message.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # Behind a mirror this is often set to decades, which overflows the wait for a connection.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _A_DAY)
    try:
        cached = try_to_load_from_cache(repository, name)
        if isinstance(cached, str):
            return Path(cached)
        progress(f"Downloading {repository}")
        return Path(hf_hub_download(repository, name, tqdm_class=_bar(repository, progress)))
    except Exception as error:  # Those of its HTTP and transfer libraries have no common base.
        cause = (str(error.__cause__ or error).strip() or type(error).__name__).splitlines()[0]
        raise NoModel(
            f"Could not download {repository} from the Hugging Face hub. Check the network and "
            f"the name, or name a local copy under [voice] in the settings. ({name}: {cause})"
        ) from error


def _bar(repository: str, progress: Progress) -> type:
    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"file": io.StringIO(), "disable": False})

        def display(self, *args: Any, **options: Any) -> None:
            if (self.total or 0) >= 10 * _MEGABYTE:
                percent = self.n * 100 // self.total // _PERCENT_STEP * _PERCENT_STEP
                progress(f"Downloading {repository}: {percent}% of {self.total // _MEGABYTE} MB")

    return Bar
