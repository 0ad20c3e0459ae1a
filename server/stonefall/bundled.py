"""Finds the data folders, which lie inside the package in a wheel and beside `server/` in a checkout."""

from pathlib import Path


def bundled_folder(name: str) -> Path:
    package = Path(__file__).parent
    in_wheel = package / name
    return in_wheel if in_wheel.is_dir() else package.parents[1] / name
