"""Starts one of `--workers`. A job's process runs this file again, and must not load the server."""

if __name__ == "__main__":
    from stonefall.cli.workers import work

    work()
