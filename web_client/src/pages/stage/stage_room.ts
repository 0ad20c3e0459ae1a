import { connectToRoom } from "../../net/room_connection";
import type { Model } from "../../net/room_model";
import { ranking, type Standing } from "../../parts/race/ranking";
import { sidesOf } from "../../parts/race/sides";
import { inThisTab } from "../../parts/story/kept_story";
import { RaceStory } from "../../parts/story/race_story";
import { hearStep, pinned } from "./commentary";
import { direct, isCheered, type Shot } from "./director";
import type { Duel } from "./scene";

export type StageRoom = ReturnType<typeof stageRoom>;

/** One room, through a socket that is nobody's. */
export function stageRoom(code: string, withBoards: boolean) {
  const connection = connectToRoom(code, withBoards ? "boards" : "standings");
  const story = new RaceStory(inThisTab);
  let shot: Shot | null = null;
  let round = 0;
  connection.listen(hearStep);

  const raceTime = ({ room }: Model) => connection.clock.now() - (room.delay_ms ?? 0) - (room.starts_at ?? 0);

  /** The ranking now, and the boards to show if any have come. */
  function follow(model: Model, matches?: string[][]): { ranked: Standing[]; duel: Duel | null } {
    const [now, ms] = [connection.clock.now(), raceTime(model)];
    const sides = sidesOf(model, now);
    // To a page that is cut off, everyone would seem to have stalled.
    if (connection.up.value) story.follow(model, now, sides);
    const ranked = ranking(sides);
    const last = model.room.round === round ? shot : null;
    const field = ranked.filter((one) => sides.boards[one.player] && isInPicture(one, model, last));
    const next = direct(
      last,
      field,
      { ms, cells: model.room.cells ?? Infinity },
      { pinned: pinned.peek(), matches },
    );
    [shot, round] = [next, model.room.round];
    if (!model.drawing || !field.length) return { ranked, duel: null };
    const shown = next.players.flatMap((id) => field.find(({ player }) => player === id) ?? []);
    const duel: Duel = {
      drawing: model.drawing,
      sides: shown.map((one) => ({
        ...one,
        board: sides.boards[one.player],
        isCheered: isCheered(next, one.player, ms),
      })),
      pinnable: field.map(({ player }) => player),
      lines: story.lines,
      title: "",
      askStep: (racer) => connection.send({ type: "next_step", round, racer }),
    };
    return { ranked, duel };
  }

  /** Whether a finish is on the screen, which nothing should cut short. */
  function showsFinish() {
    const model = connection.model.peek();
    const duel = model && follow(model).duel;
    return Boolean(duel?.sides.some((side) => side.isCheered));
  }

  return { ...connection, follow, showsFinish };
}

/** The end brings every board at once, and plays the computers out. Of all those, only the winner is news. */
function isInPicture({ player, place, time }: Standing, { room }: Model, shot: Shot | null) {
  if (room.phase !== "finished" || (place === 1 && time !== null)) return true;
  const isComputer = room.people.some(({ id, bot }) => id === player && bot);
  return Boolean(shot?.players.includes(player)) && (!isComputer || player in (shot?.finishes ?? {}));
}
