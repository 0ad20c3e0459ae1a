import { batch, signal } from "@preact/signals";
import type { ClientMessage, ServerMessage } from "wire";
import { t } from "../lib/messages";
import { isSolving, type Model, updated } from "./room_model";
import { moved, movePlayer, movesIn } from "./room_moves";
import { RoomSocket } from "./room_socket";

/** `before` is the model as it was until this message. */
type Listener = (message: ServerMessage, before: Model | null) => void;

export type RoomConnection = ReturnType<typeof connectToRoom>;

/**
 * Opens a room's socket, and keeps what it says in signals.
 * @param stage For a socket that is nobody's.
 */
export function connectToRoom(code: string, stage?: "boards" | "standings") {
  const model = signal<Model | null>(null);
  const url = signal("");
  const up = signal(false);
  const outage = signal("");
  const ended = signal<{ code: string; message: string } | null>(null);
  const listeners = new Set<Listener>();
  let you: string | null = null;
  let lastRefusal = { code: "", message: t("The server closed the connection.") };

  const moves = movePlayer((due) =>
    batch(() => {
      const before = model.peek();
      model.value = before && moved(before, due);
      for (const listener of listeners) listener({ type: "moves", of: [] }, before);
    }),
  );

  function receive(message: ServerMessage) {
    // Waiting moves come before whatever replaces or builds on them.
    if (message.type === "update" && !message.reset)
      moves.hurry(({ player }) => player in message.racers || player in message.boards);
    else if (["update", "moves", "next_step"].includes(message.type)) moves.hurry();
    const before = model.peek();
    if (message.type === "moves") return before && moves.play(movesIn(before, message.of));
    if (message.type === "welcome") {
      you = stage ? null : message.you;
      [url.value, up.value, outage.value] = [message.url, true, ""];
    } else if (message.type === "update") {
      model.value = updated(before, message, you);
      socket.racing = isSolving(model.value);
    } else if (message.type === "storage") {
      outage.value = message.up ? "" : t("The server is reconnecting.");
    } else if (message.type === "error") {
      lastRefusal = message;
    }
    for (const listener of listeners) listener(message, before);
  }

  function goDown(forGood: boolean) {
    up.value = false;
    outage.value = forGood ? "" : t("Connection lost. Reconnecting…");
    if (forGood) ended.value = lastRefusal;
  }

  const socket = new RoomSocket(
    code,
    { message: (message) => batch(() => receive(message)), down: (forGood) => batch(() => goDown(forGood)) },
    stage && `&stage=${stage}`,
  );

  return {
    code,
    /** Changes with every update. */
    model,
    /** The room's public address. */
    url,
    up,
    /** A sentence, while the room cannot be heard. */
    outage,
    /** Why the server has closed the socket for good. */
    ended,
    clock: socket.clock,
    /** False if the connection is down. */
    send: (message: ClientMessage) => socket.send(message),
    /** Hears each message after the signals took it in, and `moves` as they play. Gives the way to stop. */
    listen(listener: Listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close: () => socket.close(),
  };
}
