"""The recogniser: a Whisper model, run on this machine's processor."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import ctranslate2
from huggingface_hub import cached_assets_path
from tokenizers import Tokenizer

from swarm.voice.conversion import SOURCES, TOKENIZER, WEIGHTS, convert
from swarm.voice.downloads import download
from swarm.voice.errors import NoModel
from swarm.voice.frames import RATE
from swarm.voice.senses import Progress
from swarm.voice.sound import log_mel

_MOST_THREADS, _BEAMS = 4, 4
_SHORT_WINDOW, _FULL_WINDOW, _SILENCE_AFTER = 12, 30, 3
_TOKENS_PER_SECOND, _SPARE_TOKENS, _MOST_TOKENS, _HINT_TOKENS = 7, 8, 220, 160
_REPEATED = re.compile(r"(\b\w.{10,}?)\W+\1", re.IGNORECASE)
# Whisper writes something down even for a cough. These are its own measures of that.
_NO_SPEECH, _LEAST_LOG_CHANCE = 0.6, -1.2


class Whisper:
    def __init__(self, model: str | Path, progress: Progress) -> None:
        """`model` is a repository on the hub, or a folder with its files. Raises `NoModel`."""
        try:
            folder = _prepared(model, progress)
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
            self._model = ctranslate2.models.Whisper(
                str(folder), intra_threads=min(os.cpu_count() or 1, _MOST_THREADS)
            )
        except NoModel:
            raise
        except Exception as error:  # The Rust libraries raise plain Exception.
            raise NoModel(
                f"Could not load {model} as a Whisper model. It needs {', '.join(SOURCES)}, "
                f"as in openai/whisper-base.en. ({error})"
            ) from error
        task = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = ["<|startoftranscript|>", *task, "<|notimestamps|>"]

    def __call__(self, audio: bytes, hint: str = "") -> str:
        """The English in up to 30 s of audio. `hint` is text with words to expect."""
        # The cost is in the window, which Whisper pads to 30 s however little was said. A
        # shorter one is as accurate, but now and then sends the model round in circles.
        seconds = len(audio) / 2 / RATE
        window = min(max(_SHORT_WINDOW, int(seconds) + _SILENCE_AFTER), _FULL_WINDOW)
        text = self._decode(audio, hint, window)
        if window < _FULL_WINDOW and (text is None or _REPEATED.search(text)):
            text = self._decode(audio, hint, _FULL_WINDOW)
        return text or ""

    def _decode(self, audio: bytes, hint: str, window: int) -> str | None:
        """None if it came out as more words than anyone says in the time."""
        numbers = self._tokenizer.encode(f" {hint}", add_special_tokens=False).ids
        hinted = list(map(self._tokenizer.id_to_token, numbers))
        prompt = ["<|startofprev|>", *hinted[-_HINT_TOKENS:], *self._start] if hint else self._start
        most = min(_SPARE_TOKENS + int(len(audio) / 2 / RATE * _TOKENS_PER_SECOND), _MOST_TOKENS)
        features = log_mel(audio, self._model.n_mels, window)[None]
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(features),
            [prompt],
            beam_size=_BEAMS,
            # It makes at most half of this, and at most this less the prompt.
            max_length=max(2 * most, len(prompt) + most),
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        text = str(self._tokenizer.decode(tokens)).strip()
        if len(tokens) >= most:
            return None
        invented = result.no_speech_prob > _NO_SPEECH or result.scores[0] < _LEAST_LOG_CHANCE
        return "" if invented else text


def _prepared(model: str | Path, progress: Progress) -> Path:
    """The converted model. It is made once, and kept beside the hub's cache."""
    name = re.sub(r"[^\w.]+", "-", str(model))
    if isinstance(model, Path):
        stamp = f"{model.resolve()} {(model / WEIGHTS).stat().st_mtime_ns}"
        name = hashlib.sha256(os.fsencode(stamp)).hexdigest()[:16]
    folder: Path = cached_assets_path("agentfloor", "whisper", "int8") / name
    if folder.exists():
        return folder
    sources = {
        file: model / file if isinstance(model, Path) else download(model, file, progress)
        for file in SOURCES
    }
    progress(f"Preparing {model}, which is done once")
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        made = Path(scratch, name)
        made.mkdir()
        convert(sources, made)
        with suppress(OSError):  # Another process got there first.
            made.rename(folder)
    return folder
