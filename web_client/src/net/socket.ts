// What a room's socket and the topics' socket share.

import { decode } from "@msgpack/msgpack";

const PROTOCOL = 1;

/**
 * @param path Under /api.
 * @param query More of it.
 */
export function openSocket<Message>(
  path: string,
  onMessage: (message: Message) => void,
  onClose: (code: number) => void,
  query = "",
) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}?v=${PROTOCOL}${query}`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => onMessage(decode(data) as Message);
  socket.onclose = ({ code }) => onClose(code);
  return socket;
}

/** Nothing more is heard from it, not even that it has closed. */
export function abandon(socket: WebSocket | undefined) {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

/** Spread out, so that a restarted server is not met by everyone at once. */
export function retryWaitMs(failures: number, longestMs: number) {
  return Math.min(250 * 1.6 ** failures, longestMs) * (0.5 + Math.random() / 2);
}
