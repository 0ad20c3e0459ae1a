"""Runs a Redis function on many keys with one call."""

import asyncio
from functools import partial

from stonefall.store.functions import READ_ONLY, Function, name_in_redis
from stonefall.store.redis.pipeline import Answer, Argument, Pipeline

_MOST_KEYS_A_CALL = 128


class GroupedCalls:
    """The function gives a number for each key. On a Cluster, each key has a call of its own."""

    def __init__(self, pipeline: Pipeline, function: Function) -> None:
        self._pipeline = pipeline
        self._function = name_in_redis(function)
        # A full Redis still answers reads, which must not pass for the end of its outage.
        self._kind = "reading FCALL" if function in READ_ONLY else "FCALL"
        self._keys: list[str] = []
        self._arguments: list[Argument] = []
        self._answers: list[Answer] = []
        self._has_hidden_slots = False
        """Some hosted services are a cluster behind one plain address."""

    def add(self, key: str, arguments: tuple[Argument, ...], answer: Answer) -> None:
        """`answer` gets this key's number, or an exception."""
        self._keys.append(key)
        self._arguments += arguments
        self._answers.append(answer)
        count = len(self._keys)
        if count == _MOST_KEYS_A_CALL or self._has_hidden_slots or self._pipeline.topology.has_slots:
            self._send()
        elif count == 1:
            asyncio.get_running_loop().call_soon(self._send)

    def _send(self) -> None:
        keys, arguments, answers = self._keys, self._arguments, self._answers
        if keys:
            self._keys, self._arguments, self._answers = [], [], []
            node = self._pipeline.topology.client_for(keys[0])
            command = ("FCALL", self._function, len(keys), *keys, *arguments)
            self._pipeline.send(node, command, partial(self._answer_all, answers), self._kind)

    def _answer_all(self, answers: list[Answer], reply: list[int] | Exception) -> None:
        if isinstance(reply, Exception):
            self._has_hidden_slots |= "same slot" in str(reply)
            for answer in answers:
                answer(reply)
        else:
            for answer, number in zip(answers, reply, strict=True):
                answer(number)
