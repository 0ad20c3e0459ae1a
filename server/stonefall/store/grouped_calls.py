"""Appends the moves of many rooms with one call."""

import asyncio
from functools import partial

from stonefall.store import keys
from stonefall.store.functions import name_in_redis
from stonefall.store.redis.pipeline import Answer, Argument, Pipeline

_FUNCTION = name_in_redis("append_quickly")
_MOST_LOGS_A_CALL = 128


class QuickAppends:
    """A call cannot span a Cluster's slots, so there each room has its own."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._logs: list[str] = []
        self._arguments: list[Argument] = []
        self._answers: list[Answer] = []
        self._has_hidden_slots = False
        """Some hosted services are a cluster behind one plain address."""

    def add(self, code: str, entry: tuple[str, str, bytes], publish: bool, answer: Answer) -> None:
        """`answer` gets 1 if it is stored, 0 if it is not, and an exception if only `append` can tell."""
        self._logs.append(keys.room_log(code))
        self._arguments += entry
        self._arguments.append(b"publish" if publish else b"")
        self._answers.append(answer)
        count = len(self._logs)
        if count == _MOST_LOGS_A_CALL or self._has_hidden_slots or self._pipeline.topology.has_slots:
            self._send()
        elif count == 1:
            asyncio.get_running_loop().call_soon(self._send)

    def _send(self) -> None:
        logs, arguments, answers = self._logs, self._arguments, self._answers
        if logs:
            self._logs, self._arguments, self._answers = [], [], []
            node = self._pipeline.topology.client_for(logs[0])
            command = ("FCALL", _FUNCTION, len(logs), *logs, *arguments)
            self._pipeline.send(node, command, partial(self._answer_all, answers))

    def _answer_all(self, answers: list[Answer], reply: list[int] | Exception) -> None:
        if isinstance(reply, Exception):
            self._has_hidden_slots |= "same slot" in str(reply)
            for answer in answers:
                answer(reply)
        else:
            for answer, stored in zip(answers, reply, strict=True):
                answer(stored)
