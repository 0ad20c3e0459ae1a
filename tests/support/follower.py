"""What a program knows of a room if it follows docs/protocol.md. It shares no code with the server."""


class Follower:
    def __init__(self):
        self.room = self.drawing = None
        self.racers, self.boards, self.watchers, self.chat = {}, {}, {}, []

    @property
    def people(self):
        """The racers, and then the watchers."""
        return {person["id"]: person for person in self.room["people"]} | self.watchers if self.room else {}

    def take(self, message):
        if message["type"] == "update":
            self._update(message)
        elif message["type"] == "moves":
            self._move(message["of"])

    def _update(self, update):
        if update["reset"]:
            self.drawing, self.racers, self.boards, self.watchers, self.chat = None, {}, {}, {}, []
        self.room = update["room"] or self.room
        if changes := update.get("watchers"):
            self.watchers = {key: one for key, one in self.watchers.items() if key not in changes["left"]}
            self.watchers |= {person["id"]: person for person in changes["changed"]}
            self.room = self.room | {"spectators": changes["spectators"]}
        self.drawing = update["drawing"] or self.drawing
        self.racers |= update["racers"]
        self.boards |= update["boards"]
        self.chat += [line["text"] for line in update["chat"]]

    def _move(self, numbers):
        players, numbers = sorted(self.racers), iter(numbers)
        time = max(racer["active_at"] or 0 for racer in self.racers.values())
        for number in numbers:
            player, time, flags = players[number], time + next(numbers), next(numbers)
            mark = (next(numbers), next(numbers)) if flags & 8 else None
            progress, left = (next(numbers) if flags & flag else 0 for flag in (16, 32))
            decided, correct = (next(numbers), next(numbers)) if flags & 64 else (flags & 1, flags >> 1 & 1)
            racer = self.racers[player]
            self.racers[player] = racer | {
                "decided": racer["decided"] + decided,
                "progress": round(racer["progress"] + progress / 100, 2),
                "active_at": racer["active_at"] if flags & 128 else time,
            }
            if mark:
                self.boards[player] = _marked(self.boards[player], *mark, flags & 4, correct, left)


def _marked(board, slot, value, is_wrong, correct, left):
    board = board | {"marks": [*board["marks"][:slot], value, *board["marks"][slot + 1 :]]}
    if board["correct"] is not None:
        board["correct"] += correct
    if "wrong" in board:
        board["wrong"] = sorted({*board["wrong"]} - {slot} | ({slot} if is_wrong else set()))
    if "left" in board:
        board["left"] = round(board["left"] - left / 1000, 3)
    return board
