"""Builds the browser client before a wheel or an sdist is packed."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "server")))
        from stonefall.bundling import NotBuilt, build_client

        try:
            build_client(Path(self.root, "web_client"))
        except NotBuilt as error:
            sys.exit(str(error))
