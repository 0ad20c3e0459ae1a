import { api } from "../../net/api.js";

/**
 * The round that a page shows, and the way to get it. An operator and a tournament's host have their own.
 * @param {string} path
 */
export function sourceOf(path) {
  const [, area, ...parts] = path.split("/");
  if (area === "admin")
    return { code: parts[1], round: parts[2], isForJudge: true, ask: () => api(`${path}/replay`, {}) };
  if (area === "t") {
    const [tournament, , room, player] = parts;
    const ask = () => api(`/tournaments/${tournament}/replay`, { room, player });
    return { code: room, round: "1", isForJudge: true, ask };
  }
  const [code, round] = parts;
  return { code, round, isForJudge: false, ask: () => api(`/rooms/${code}/${round}/replay`) };
}
