"""The `stonefall` command. A job's process runs this file again, so it imports nothing until it is called."""


def main() -> None:
    from stonefall.cli.main import app

    app(prog_name="stonefall")


if __name__ == "__main__":
    main()
