"""Prints the wire schema for `make lint`, which turns it into the client's types."""

import json

from stonefall.app import FEATURES
from stonefall.web.schema import wire_schema

if __name__ == "__main__":
    # The tool that makes TypeScript of this knows tuples only by their name in older drafts.
    schema = json.dumps(wire_schema(FEATURES))
    print(schema.replace('"items": false', '"additionalItems": false').replace('"prefixItems"', '"items"'))
