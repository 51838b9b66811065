"""Unpacks zip, gzip and Firefox's jsonlz4, and never past the limit for an import."""

import gzip
import io
import posixpath
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from companion import limits
from companion.errors import KinmarkError, TooLargeError

_MOZILLA = b"mozLz40\0"
_DAMAGE: tuple[type[Exception], ...] = (
    zipfile.BadZipFile,
    NotImplementedError,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
)


def check_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise TooLargeError(
            f"It is larger than the limit of {limits.IMPORT_BYTES // limits.MEGABYTE} MB for an import, "
            "counted after unpacking; split JSON Lines between lines and import the parts, or move a whole "
            "library with `kinmark backup --to FILE` and `kinmark restore FILE`."
        )


def unpacked(data: bytes) -> bytes:
    """What a compressed single file holds; any other file as it is."""
    if data.startswith(_MOZILLA):
        import lz4.block

        check_size(int.from_bytes(data[8:12], "little"))
        with _damage_explained(lz4.block.LZ4BlockError):
            return bytes(lz4.block.decompress(data[len(_MOZILLA) :]))
    if data.startswith(b"\x1f\x8b"):
        with _damage_explained(), gzip.open(io.BytesIO(data)) as file:
            # It states no size that can be trusted; seeking measures it and keeps nothing.
            check_size(file.seek(limits.IMPORT_BYTES + 1))
            file.seek(0)
            return file.read()
    return data


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Zip:
    """Nothing is written to disk, so a member's path can do no harm."""

    def __init__(self, data: bytes) -> None:
        with _damage_explained():
            self._file = zipfile.ZipFile(io.BytesIO(data))
        members = self._file.infolist()
        check_size(sum(member.file_size for member in members))
        self._members = {
            member.filename: member
            for member in members
            if posixpath.basename(member.filename)[:1] not in ("", ".")
        }
        self.names = sorted(self._members)

    def read(self, name: str) -> bytes:
        """No bytes, where there is no such member."""
        if (member := self._members.get(name)) is None:
            return b""
        if member.flag_bits & 1:
            raise KinmarkError("The zip is encrypted; unpack it and import what it holds.")
        # zipfile bounds only these two methods, and only in a read of a given size.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise KinmarkError("The zip is packed in an unusual way; unpack it and import what it holds.")
        with _damage_explained(), self._file.open(member) as file:
            return file.read(member.file_size + 1)


@contextmanager
def _damage_explained(*others: type[Exception]) -> Iterator[None]:
    try:
        yield
    except _DAMAGE + others:
        raise KinmarkError("It is damaged and cannot be unpacked; export or download it again.") from None
