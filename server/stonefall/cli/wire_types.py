"""Prints the wire schema for `make lint`, which turns it into the client's types."""

import json

from stonefall.app import FEATURES
from stonefall.web.schema import wire_schema

if __name__ == "__main__":
    # The tool that makes TypeScript of this knows tuples only by their name in older drafts.
    print(json.dumps(wire_schema(FEATURES)).replace('"prefixItems"', '"items"'))
