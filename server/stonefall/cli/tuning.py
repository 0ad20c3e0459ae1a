"""Process settings for holding thousands of sockets."""

import gc
import resource
from contextlib import suppress

_OPEN_FILES_WANTED = 65_536


def tune_process() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES_WANTED)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    # A full collection stops every race for a moment, so it skips modules.
    gc.freeze()
