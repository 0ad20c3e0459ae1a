"""The pool of worker processes, for work too slow for the event loop."""
