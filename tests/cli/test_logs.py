import json
import logging

from stonefall.cli.logs import _Formatter
from stonefall.web.identity import new_secret


def test_a_log_line_is_json_with_no_secret_in_it():
    text = f"Cookie: stonefall={new_secret()}\nfrom redis://:hunter2@host"
    record = logging.makeLogRecord({"msg": text, "levelname": "ERROR", "room": "ACDEFH"})
    line = _Formatter(as_json=True).format(record)
    assert "\n" not in line
    assert json.loads(line)["message"] == "Cookie: stonefall=[secret]\nfrom redis://[secret]@host"
    assert (json.loads(line)["level"], json.loads(line)["room"]) == ("ERROR", "ACDEFH")
