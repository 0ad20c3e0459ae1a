"""Keeps the refusal of a malformed message or body as cheap as taking a good one."""

from pydantic import ValidationError

from stonefall.race.refusal import Refusal

MAX_VALUES = 64


def require_few_values(count: int, most: int = MAX_VALUES) -> None:
    """pydantic would make an error of every unknown field, and quote the whole of a wrong `type`."""
    if count > most:
        raise Refusal(
            "bad-message", f"A message can have at most {most} values, apart from a stroke's changes."
        )


def malformed(error: ValidationError) -> Refusal:
    causes = error.errors(include_url=False, include_context=False, include_input=False)
    # Of a union's branches, the one that got furthest is the one that was meant.
    cause = max(causes, key=lambda cause: len(cause["loc"]))
    where = ".".join(str(step)[:80] for step in cause["loc"])
    return Refusal("bad-message", f"{where or 'message'}: {cause['msg']}"[:300])
