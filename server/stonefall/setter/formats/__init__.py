"""One module for each chart format."""
