"""Synthesised speech, pauses and noise, as audio in the listener's format."""

import subprocess
import wave
from functools import cache

import miniaudio
import numpy as np

from swarm.voice.frames import RATE
from swarm.voice.speaker import load_voice

NEURAL = ("en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high")
FORMANT = ("en-us", "en-gb+f3")
VOICES = NEURAL + FORMANT


@cache
def _voice(name):
    voice = load_voice(name, lambda _: None)
    # With no noise in the synthesis, a sentence sounds the same on every run.
    voice.config.noise_scale = voice.config.noise_w_scale = 0
    return voice


@cache
def spoken(text, voice=NEURAL[0]):
    """Starts and ends with the speech itself, so that pauses are as long as they are said to be."""
    if voice in NEURAL:
        chunks = list(_voice(voice).synthesize(text))
        sound = b"".join(chunk.audio_int16_bytes for chunk in chunks)
        kind = miniaudio.SampleFormat.SIGNED16
        sound = miniaudio.convert_frames(kind, 1, chunks[0].sample_rate, sound, kind, 1, RATE)
    else:
        command = ["espeak-ng", "--stdout", "-s", "155", "-v", voice, text]
        made = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout
        sound = miniaudio.decode(made, nchannels=1, sample_rate=RATE).samples.tobytes()
    samples = np.frombuffer(sound, "<i2") // 2
    loud = np.flatnonzero(np.abs(samples) > 200)
    return samples[loud[0] : loud[-1]].tobytes()


def pause(seconds):
    return bytes(2 * round(seconds * RATE))


def seconds_of(audio):
    return len(audio) / 2 / RATE


def noisy(audio, below_db, seed=0):
    """With pink noise throughout, `below_db` under the level of the speech."""
    samples = np.frombuffer(audio, "<i2").astype(float)
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=len(samples)))
    hertz = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 100)
    noise = np.fft.irfft(spectrum / np.sqrt(hertz), len(samples))
    noise *= samples[samples != 0].std() / noise.std() / 10 ** (below_db / 20)
    return np.clip(samples + noise, -(2**15), 2**15 - 1).astype("<i2").tobytes()


def save(path, audio):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(audio)
    return path
