"""List the files in a zip or a tar. No link is followed."""

import errno
import io
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO

from course.grading.intake.entries import Entry, Refused, tidy

UNREADABLE = (
    OSError,
    EOFError,
    RuntimeError,  # A password, or an unknown kind of compression.
    ValueError,
    IndexError,
    OverflowError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)
UTF8_FLAG = 0x800
UNICODE_PATH = 0x7075
"""The field in which a zip may repeat, in UTF-8, a name that is in some local code page."""
MAX_TAR_READ = 2 * 1024 * 1024
"""Files are read in smaller pieces than this, so only a header can be larger."""


def is_disk_full(error: BaseException) -> bool:
    """Return whether an error says that there is no room to write."""
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def unless_disk_is_full(error: Exception) -> None:
    """Raise an error again if it is the computer's, so that no student is blamed for it."""
    if is_disk_full(error):
        raise error


class Zip(zipfile.ZipFile):
    """A zip that knows the encoding in which its names were read, if one was chosen."""

    def __init__(self, file: Path | IO[bytes], encoding: str | None) -> None:
        super().__init__(file, metadata_encoding=encoding)
        self.encoding = encoding


def open_zip(file: Path | IO[bytes], encoding: str | None = None) -> Zip:
    """Open a zip. macOS and Linux write names in UTF-8 without saying so.

    Windows writes them in the `encoding` of its language, and does not say which that is.
    """
    try:
        return Zip(file, "utf-8")
    except UnicodeDecodeError:
        return Zip(file, encoding)


def in_zip(archive: Zip) -> Iterator[Entry]:
    """Yield everything in a zip."""
    for info in archive.infolist():
        name = _name_in_zip(info, archive.encoding).replace("\\", "/")
        if not (parts := _split(name)):
            continue
        if stat.S_ISLNK(info.external_attr >> 16):
            yield Entry(parts, is_link=True)
        elif name.endswith("/"):
            yield Entry(parts)
        else:
            yield Entry(parts, info.file_size, partial(_open_in_zip, archive, info))


def guessed_name(archive: Zip) -> str | None:
    """Return a name whose letters could only be guessed, if there is one."""
    for info in archive.infolist() if archive.encoding is None else ():
        is_declared = info.flag_bits & UTF8_FLAG or _name_in_zip(info, None) != info.orig_filename
        if not (is_declared or info.filename.isascii()):
            return tidy(info.filename)
    return None


def in_tar(file: IO[bytes]) -> Iterator[Entry]:
    """Yield everything in a tar that is not compressed."""
    archive = tarfile.TarFile(
        fileobj=_ShortReads(file), encoding="utf-8", errors="backslashreplace"
    )
    for member in archive:
        if member.size < 0:
            raise tarfile.ReadError("A size below zero would lead round in a circle.")
        if not (parts := _split(member.name)):
            continue
        if member.isfile() and not member.issparse():  # A sparse file may claim any size.
            yield Entry(parts, member.size, partial(_open_in_tar, archive, member))
        else:
            yield Entry(parts, is_link=not member.isdir())
    file.seek(archive.offset)
    if file.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError("No end mark: `tarfile` stops at damage without a word.")


class _ShortReads(io.RawIOBase):
    """Bounds the long names and other headers, which `tarfile` reads whole into memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file

    def read(self, size: int = -1) -> bytes:
        if not 0 <= size <= MAX_TAR_READ:
            raise tarfile.ReadError("A header is too long.")
        return self.file.read(size)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self.file.seek(offset, whence)

    def seekable(self) -> bool:
        return True


def _name_in_zip(info: zipfile.ZipInfo, encoding: str | None) -> str:
    """Prefer the `UNICODE_PATH`, as `zipfile` does by itself from Python 3.12 on."""
    stored = info.orig_filename.encode(encoding or "cp437", "replace")  # As it is in the zip.
    start = struct.pack("<BL", 1, zlib.crc32(stored))  # If the file was renamed, it is stale.
    fields = info.extra
    while len(fields) >= 4:
        kind, size = struct.unpack_from("<HH", fields)
        field, fields = fields[4 : 4 + size], fields[4 + size :]
        if kind == UNICODE_PATH and field.startswith(start):
            return field.removeprefix(start).decode() or info.filename
    return info.filename


def _split(name: str) -> tuple[str, ...]:
    parts = tuple(part for part in tidy(name).split("/") if part not in ("", "."))
    return ("/", *parts) if name.startswith("/") else parts


def _open_in_zip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # `zipfile` puts no bound on the memory that the other methods take.
        raise Refused(f"{tidy(info.filename)} is packed in an unusual way. Ask for a plain zip.")
    return archive.open(info)


def _open_in_tar(archive: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    file = archive.extractfile(member)
    assert file
    return file
