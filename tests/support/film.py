"""Films pages as they play, for the docs."""

import base64
import io
from bisect import bisect_right

from PIL import Image

FRAME_MS = 100
WIDTH = 1000


class Camera:
    """Keeps every frame that Chromium paints, with its time."""

    def __init__(self):
        self._times, self._frames = [], []

    async def roll(self, page):
        devtools = await page.context.new_cdp_session(page)

        async def keep(frame):
            self._times.append(frame["metadata"]["timestamp"])
            self._frames.append(frame["data"])
            await devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        devtools.on("Page.screencastFrame", keep)
        await devtools.send("Page.startScreencast", {"format": "png"})
        self._devtools = devtools
        return self

    async def stop(self):
        await self._devtools.send("Page.stopScreencast")

    def at(self, moment):
        frame = self._frames[max(0, bisect_right(self._times, moment) - 1)]
        return Image.open(io.BytesIO(base64.b64decode(frame))).convert("RGB")


def side_by_side(pictures, margin=10):
    width = sum(picture.width + margin for picture in pictures) + margin
    whole = Image.new("RGB", (width, max(picture.height for picture in pictures) + 2 * margin), "#232a35")
    left = margin
    for picture in pictures:
        whole.paste(picture, (left, margin))
        left += picture.width + margin
    return whole.resize((WIDTH, whole.height * WIDTH // whole.width), Image.Resampling.LANCZOS)


def frames_of(cameras, start, end):
    count = int(1000 * (end - start) / FRAME_MS)
    moments = (start + number * FRAME_MS / 1000 for number in range(count))
    return [side_by_side([camera.at(moment) for camera in cameras]) for moment in moments]


def save_film(frames, path):
    """Key frames wipe the faint traces that the frames between them leave."""
    durations = [FRAME_MS] * (len(frames) - 1) + [2000]
    frames[0].save(
        path,
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        quality=45,
        method=6,
        kmin=20,
        kmax=25,
    )
