"""A link as a QR code."""

import io

import segno
from aiohttp import web

_USUAL_URL_LENGTH = 60


def qr_answer(url: str) -> web.Response:
    image = io.BytesIO()
    # Choosing the best mask is most of the work, and the visitor decides how long the host name is.
    code = segno.make(url, micro=False, mask=None if len(url) <= _USUAL_URL_LENGTH else 2)
    code.save(image, kind="svg", border=3, dark="#1d2126", light="#fff", omitsize=True)
    response = web.Response(body=image.getvalue(), content_type="image/svg+xml")
    response.enable_compression()
    return response


def qr_rows(url: str) -> tuple[str, ...]:
    """For a secret link, which must not be in an image's address. 1 is dark.

    A secret is random, so any mask suits it.
    """
    return tuple("".join(map(str, row)) for row in segno.make(url, micro=False, mask=2).matrix)
