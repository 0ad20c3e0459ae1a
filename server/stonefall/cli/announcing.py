"""`stonefall admin test-announcement`."""

import asyncio
from typing import Annotated

import typer

from stonefall.cli.inputs import fail
from stonefall.cli.operating import settings_from


def post_a_test(
    public_url: Annotated[str | None, typer.Option(help="The site's address.")] = None,
) -> None:
    """Post a test to each address in STONEFALL_ANNOUNCE_URLS."""
    # Imported here, so that the other commands start without loading the server.
    from stonefall.features.announcements.addresses import addresses_in
    from stonefall.features.announcements.wording import Wording
    from stonefall.jobs.posting import why_not_posted
    from stonefall.settings import BadSetting

    settings = settings_from(public_url=public_url)
    try:
        addresses = addresses_in(settings)
    except BadSetting as error:
        fail(str(error))
    if not addresses:
        fail("There is no address. Set STONEFALL_ANNOUNCE_URLS as the server has it.")
    causes = []
    for address in addresses:
        causes.append(cause := asyncio.run(why_not_posted(address.url, Wording(settings).test())))
        print(f"Could not post to {address.label}: {cause}." if cause else f"Posted to {address.label}.")
    if any(causes):
        raise typer.Exit(1)
