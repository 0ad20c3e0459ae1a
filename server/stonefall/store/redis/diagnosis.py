"""Why the managed Redis stopped, in words that say what to do."""

import os
import shlex
import tempfile
from contextlib import suppress
from pathlib import Path

_ROOM_TO_RUN = 2**20
_LOG_TAIL = 8192
_CHUNK = 2**16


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


def why_it_stopped(program: Path, log_file: Path, log_start: int) -> str:
    """`log_start` is where this run's lines begin."""
    warnings = _warnings(log_file, log_start)
    if any("Bad file format reading the append only file" in warning for warning in warnings):
        with suppress(OSError, IndexError):
            return _repair(program, log_file.parent / "appendonlydir" / "appendonly.aof.manifest")
    last_words = f"It last said: {warnings[-1].rstrip('.')}. " if warnings else ""
    return write_failure(log_file.parent) or f"{last_words}Its log is {log_file}."


def _repair(program: Path, manifest: Path) -> str:
    """The command comes last, so that it can be copied."""
    # Each line is like "file NAME seq 1 type i", and the last names the file that was being written.
    file = manifest.with_name(manifest.read_text().splitlines()[-1].split()[1])
    whole = _size_without_zeros(file)
    if whole < file.stat().st_size:
        return (
            "Its append-only file ends in zeros, as after a power cut. They hold no data. "
            f"To cut them off, run: {shlex.join(['truncate', '-s', str(whole), str(file)])}"
        )
    checker = program.with_name(program.name.replace("-server", "-check-aof"))
    return (
        f"Its append-only file is damaged. Copy {manifest.parent} first: the repair drops all that follows "
        f"the damage. Then run: {shlex.join([str(checker), '--fix', str(manifest)])}"
    )


def _size_without_zeros(path: Path) -> int:
    """Every whole command ends in a line break, so no zero at the end belongs to one."""
    with path.open("rb") as file:
        end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(0, end - _CHUNK))
            if kept := len(file.read(end - start).rstrip(b"\0")):
                return start + kept
            end = start
    return 0


def _warnings(log_file: Path, start: int) -> list[str]:
    with suppress(OSError), log_file.open("rb") as file:
        file.seek(max(start, file.seek(0, os.SEEK_END) - _LOG_TAIL))
        lines = file.read().decode(errors="replace").splitlines()
        return [line.partition(" # ")[2] for line in lines if " # " in line]
    return []
