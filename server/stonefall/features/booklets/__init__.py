"""PDF booklets of a challenge, a set or a pasted chart, and the page that a printed chart's QR code opens."""

from stonefall.features.booklets import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Booklets)
