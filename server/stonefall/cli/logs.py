"""The server's log. It never holds a token, a password or a request's headers."""

import json
import logging
import re
from datetime import UTC, datetime

# What a secret looks like, in case a library's message quotes a request.
_SECRET = re.compile(r"(?<![\w-])[\w-]{43}(?![\w-])|(?<=://)[^@/\s]+(?=@)", re.ASCII)


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = _SECRET.sub("[secret]", super().format(record))
        if not self._as_json:
            return f"{time} {record.levelname} {message}"
        fields = {"time": time, "level": record.levelname, "logger": record.name, "pid": record.process}
        room = {"room": code} if (code := getattr(record, "room", None)) else {}
        return json.dumps(fields | room | {"message": message})


def start_logging(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
