"""The `stonefall` command."""


def main() -> None:
    from stonefall.cli.main import app

    app(prog_name="stonefall")


if __name__ == "__main__":
    main()
