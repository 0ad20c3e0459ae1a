import type { FinishedRound } from "wire";
import { api } from "../../net/api";

/** The round that a page shows, and the way to get it. An operator and a tournament's host have their own. */
export function sourceOf(path: string) {
  const [, area, ...parts] = path.split("/");
  const source = (code: string, round: string, from: string, body?: object) => ({
    here: { code, round: Number(round) },
    isForJudge: area !== "r",
    ask: () => api<FinishedRound>(from, body),
  });
  if (area === "admin") return source(parts[1], parts[2], `${path}/replay`, {});
  if (area !== "t") return source(parts[0], parts[1], `/rooms/${parts[0]}/${parts[1]}/replay`);
  const [tournament, , room, player] = parts;
  return source(room, "1", `/tournaments/${tournament}/replay`, { room, player });
}

export type Here = ReturnType<typeof sourceOf>["here"];
