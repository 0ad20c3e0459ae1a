import { decode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { encoded } from "./room_socket";

test("a field that is undefined is left out", () => {
  const sent = decode(encoded({ type: "join", name: "Ana", racing: true, team: undefined }));
  expect(sent).toStrictEqual({ type: "join", name: "Ana", racing: true });
});
