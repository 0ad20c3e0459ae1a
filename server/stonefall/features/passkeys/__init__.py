"""Coming back as the same player: by a passkey, or by a short code from another device."""

from stonefall.features.passkeys import bodies, routes
from stonefall.features.passkeys.codes import SignInCodes
from stonefall.features.passkeys.service import Passkeys
from stonefall.live.engine import Engine
from stonefall.web.feature import Feature


def _with_codes(engine: Engine) -> Passkeys:
    engine.attach(SignInCodes)
    return Passkeys(engine)


FEATURE = Feature(routes.routes, bodies, _with_codes)
