import { connectToRoom } from "../../net/room_connection";
import type { Model } from "../../net/room_model";
import { ranking, type Standing } from "../../parts/race/ranking";
import { sidesOf } from "../../parts/race/sides";
import { inThisTab } from "../../parts/story/kept_story";
import { RaceStory } from "../../parts/story/race_story";
import { closestContest } from "./contest";
import type { Duel } from "./scene";

/** The audience needs a while to take two boards in, and to see one finished. */
const PAIR_HELD_MS = 8000;

export type StageRoom = ReturnType<typeof stageRoom>;

/** One room, through a socket that is nobody's. */
export function stageRoom(code: string, withBoards: boolean) {
  const connection = connectToRoom(code, withBoards ? "boards" : "standings");
  const story = new RaceStory(inThisTab);
  let pair: string[] = [];
  let pairedAt = -Infinity;

  /** The ranking now, and the boards to show if any have come. */
  function follow(model: Model, matches?: string[][]): { ranked: Standing[]; duel: Duel | null } {
    const now = connection.clock.now();
    const sides = sidesOf(model, now);
    // To a page that is cut off, everyone would seem to have stalled.
    if (connection.up.value) story.follow(model, now, sides);
    const ranked = ranking(sides);
    const shown = ranked.filter(({ player }) => sides.boards[player]);
    if (!model.drawing || !shown.length) return { ranked, duel: null };
    const seated = (players: string[]) =>
      players.flatMap((id) => shown.find(({ player }) => player === id) ?? []);
    if (now - pairedAt > PAIR_HELD_MS || seated(pair).length < Math.min(2, shown.length)) {
      const players = closestContest(shown, pair, matches?.map(seated)).map(({ player }) => player);
      if (!players.every((player) => pair.includes(player))) [pair, pairedAt] = [players, now];
    }
    const boards = seated(pair).map((standing) => ({ ...standing, board: sides.boards[standing.player] }));
    return { ranked, duel: { drawing: model.drawing, pair: boards, lines: story.lines, title: "" } };
  }

  return { ...connection, follow };
}
