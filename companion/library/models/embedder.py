"""MiniLM sentence embeddings, from the int8 ONNX build."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from companion.library.jobs import Progress
from companion.methods.retrieval.meanings import DIMENSIONS
from companion.methods.vectors import Vectors, unit_rows

NAME = "all-MiniLM-L6-v2"
REPOSITORY = f"Xenova/{NAME}"
TOKENIZER, WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"
MAX_TOKENS = 256
# Larger batches are no faster on one core, and the runtime keeps the memory that they took.
TOKENS_IN_A_BATCH = 256
CHARACTERS_PER_TOKEN = 12


def download(scratch: Path, progress: Progress) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    disable_progress_bars()
    for done, name in enumerate((TOKENIZER, WEIGHTS)):
        progress(done, 2)
        hf_hub_download(REPOSITORY, name, local_dir=scratch / NAME, token=False)
    return scratch / NAME


class Embedder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / WEIGHTS, options, ["CPUExecutionProvider"])

    def __call__(self, texts: Sequence[str], *, max_tokens: int = MAX_TOKENS) -> Vectors:
        tokens = [self._tokens(text, max_tokens) for text in texts]
        vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
        for rows in _batches([len(ids) for ids in tokens]):
            ids = np.zeros((len(rows), len(tokens[rows[-1]])), dtype=np.int64)
            for place, row in enumerate(rows):
                ids[place, : len(tokens[row])] = tokens[row]
            mask = (ids != 0).astype(np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            vectors[rows] = np.einsum(
                "btd,bt->bd", self._session.run(None, inputs)[0], mask.astype(np.float32)
            )
        return unit_rows(vectors)

    def count_tokens(self, text: str) -> int:
        return len(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _tokens(self, text: str, limit: int) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text[: limit * CHARACTERS_PER_TOKEN]).ids
        return ids[: limit - 1] + ids[-1:] if len(ids) > limit else ids


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Rows of like length, shortest first, so that little is padding."""
    batch: list[int] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[row] > TOKENS_IN_A_BATCH:
            yield batch
            batch = []
        batch.append(row)
    if batch:
        yield batch
