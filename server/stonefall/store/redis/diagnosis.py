"""Why the managed Redis stopped, in words that say what to do."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

_ROOM_TO_RUN = 2**20
_LOG_TAIL = 8192


def write_failure(folder: Path) -> str | None:
    """Found by trying: free space says nothing of quotas, and a full disk has no room for Redis's log."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            # Random, so that no file system compresses it away.
            file.write(os.urandom(_ROOM_TO_RUN))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        return f"The data folder {folder} cannot be written: {error.strerror}."
    return None


def why_it_stopped(log_file: Path, log_start: int) -> str:
    """`log_start` is where this run's lines begin."""
    warnings = _warnings(log_file, log_start)
    last_words = f"It last said: {warnings[-1].rstrip('.')}. " if warnings else ""
    return write_failure(log_file.parent) or f"{last_words}Its log is {log_file}."


def _warnings(log_file: Path, start: int) -> list[str]:
    with suppress(OSError), log_file.open("rb") as file:
        file.seek(max(start, file.seek(0, os.SEEK_END) - _LOG_TAIL))
        lines = file.read().decode(errors="replace").splitlines()
        return [line.partition(" # ")[2] for line in lines if " # " in line]
    return []
