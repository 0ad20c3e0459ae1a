"""Prints the wire schema for `make lint`, which turns it into the client's types."""

import json

from stonefall.app import FEATURES
from stonefall.web.schema import wire_schema

if __name__ == "__main__":
    whole = wire_schema(FEATURES)
    # The tool that makes TypeScript of this names a type after each title, and a field's may be a model's.
    for model in whole["$defs"].values():
        for field in model.get("properties", {}).values():
            if field.get("title") in whole["$defs"]:
                del field["title"]
    # It knows tuples only by their name in older drafts.
    schema = json.dumps(whole)
    print(schema.replace('"items": false', '"additionalItems": false').replace('"prefixItems"', '"items"'))
