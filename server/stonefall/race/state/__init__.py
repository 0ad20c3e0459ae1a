"""A room at one moment. Times are milliseconds since the epoch, on Redis's clock.

Room, Race and Seat are copied at every stroke, so they are msgspec Structs, which copy many times faster.
"""
