"""Whisper's published weights, rewritten once as 8-bit weights for CTranslate2.

CTranslate2's own converter needs PyTorch and Transformers, which weigh gigabytes. All that it
does for Whisper is to give each array another name, so that is done here.
"""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

CONFIG, GENERATION, TOKENIZER, WEIGHTS = SOURCES = (
    "config.json",
    "generation_config.json",
    "tokenizer.json",
    "model.safetensors",
)
_SECONDS_PER_TIMESTAMP = 0.02


def convert(sources: Mapping[str, Path], into: Path) -> None:
    """`sources` has a path for each of `SOURCES`. The folder `into` then needs none of them."""
    config, generation = (json.loads(sources[name].read_bytes()) for name in (CONFIG, GENERATION))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _Weights(load_file(sources[WEIGHTS])).fill(spec)
    spec.register_vocabulary(_vocabulary(sources[TOKENIZER], config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(into))
    shutil.copyfile(sources[TOKENIZER], into / TOKENIZER)


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    numbers = Tokenizer.from_file(str(tokenizer)).compile().get_vocab()
    words = sorted(numbers, key=numbers.__getitem__)
    return words + [f"<|{n * _SECONDS_PER_TIMESTAMP:.2f}|>" for n in range(size - len(words))]


class _Weights:
    def __init__(self, arrays: Mapping[str, Any]) -> None:
        self._arrays = {name.removeprefix("model."): array for name, array in arrays.items()}

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = self._arrays["decoder.embed_tokens.weight"]
        spec.decoder.projection.weight = self._arrays["decoder.embed_tokens.weight"]
        for half, name in ((spec.encoder, "encoder"), (spec.decoder, "decoder")):
            half.position_encodings.encodings = self._arrays[f"{name}.embed_positions.weight"]
            self._norm(half.layer_norm, f"{name}.layer_norm")
            for number, layer in enumerate(half.layer):
                self._layer(layer, f"{name}.layers.{number}")

    def _layer(self, layer: Any, name: str) -> None:
        self._attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
        if name.startswith("decoder"):
            self._attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
        self._linear(layer.ffn.linear_0, f"{name}.fc1")
        self._linear(layer.ffn.linear_1, f"{name}.fc2")
        self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, attention: Any, name: str, *groups: str) -> None:
        self._norm(attention.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(attention.linear, groups, strict=True):
            self._linear(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def _linear(self, linear: Any, *names: str) -> None:
        """Several layers are stacked into one. Whisper's keys have no bias."""
        weights = [self._arrays[f"{name}.weight"] for name in names]
        biases = [
            self._arrays.get(f"{name}.bias", np.zeros(len(weight), weight.dtype))
            for name, weight in zip(names, weights, strict=True)
        ]
        linear.weight, linear.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._arrays[f"{name}.weight"], self._arrays[f"{name}.bias"]
