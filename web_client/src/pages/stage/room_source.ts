import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { RoomView, Series } from "wire";
import { t } from "../../lib/messages";
import { showBanner } from "../../lib/notices";
import { type Model, seriesOnShow } from "../../net/room_model";
import { billingText } from "../../parts/chart/billing";
import { assignLooks } from "../../parts/people/looks";
import { lobbySlide, resultsOf, seriesSlide } from "./room_slides";
import {
  BOARDS_NOTES,
  clockUntil,
  countdownSlide,
  liveSlide,
  podiumSlide,
  raceClock,
  type Scene,
  type Source,
  standingRow,
} from "./scene";
import { type StageRoom, stageRoom } from "./stage_room";

const PHASES = {
  lobby: t("Waiting for the start"),
  countdown: t("Starting"),
  racing: t("Racing"),
  finished: t("The race is over"),
};

/** A room as scenes, from round to round. */
export function roomSource(code: string, withBoards: ReadonlySignal<boolean>): Source {
  const followed = signal<StageRoom | null>(null);
  /** A rematch's lobby has the last results, but not the teams'. */
  let finished: RoomView | null = null;
  /** As it was during the last race. */
  let seriesBefore: Series | null = null;

  effect(() => {
    const connection = stageRoom(code, withBoards.value);
    connection.listen(() => {
      const room = connection.model.peek()?.room;
      if (room) assignLooks(room.people);
      if (room?.phase === "finished") finished = room;
      if (room?.phase === "racing") seriesBefore = room.series;
    });
    followed.value = connection;
    return connection.close;
  });
  effect(() => showBanner("room", followed.value?.outage.value));

  function sceneOf(connection: StageRoom, model: Model): Scene {
    const { room } = model;
    const { phase, series, starts_at: startsAt, delay_ms: delay = 0 } = room;
    const now = connection.clock.now() - delay;
    // A finish can end the race, and the podium waits until it has been seen.
    const showsLastDrop = phase === "finished" && connection.showsFinish();
    const isOn = startsAt !== null && (phase === "racing" || phase === "countdown" || showsLastDrop);
    const round = phase === "lobby" ? room.round - 1 : room.round;
    const url = room.managed || room.solo ? "" : connection.url.value;
    const { rows, teams, finishers } = resultsOf(
      room,
      phase === "lobby" && finished?.round === round ? finished : room,
    );
    const table = seriesOnShow(model);
    // A rematch takes nothing off the screen: the results go on taking turns with the invitation.
    const slides = isOn
      ? [raceSlide(connection, model, startsAt, now)]
      : [
          teams.length > 0 && podiumSlide("teams", t("The teams' result"), teams),
          rows.length > 0 &&
            podiumSlide("result", phase === "lobby" ? t("The last result") : t("Result"), rows),
          table !== null && seriesSlide(table, seriesBefore),
          phase === "lobby" && lobbySlide(room, url),
        ].filter((slide) => slide !== false);
    return {
      moment: `${round} ${isOn ? phase : "over"}`,
      slides,
      title: billingText(room.chart),
      subtitle: [
        series
          ? t("Round {round} of {rounds}", {
              round: room.round - (series.first_round ?? 1) + 1,
              rounds: series.rounds,
            })
          : room.round > 1 && t("Round {round}", { round: room.round }),
        PHASES[phase],
        delay && t("{seconds, plural, one {# second} other {# seconds}} behind", { seconds: delay / 1000 }),
      ],
      race: String(round),
      finishers,
      clock:
        isOn && phase === "racing"
          ? (clockUntil("showing", startsAt + delay, now + delay) ?? raceClock(now, startsAt, room.deadline))
          : null,
      url,
      announcement: "",
      boardsNote: withBoards.value ? boardsNote(model, now) : "",
    };
  }

  return {
    scene: () => (followed.value?.model.value ? sceneOf(followed.value, followed.value.model.value) : null),
    ended: () => followed.value?.ended.value ?? null,
  };
}

function raceSlide(connection: StageRoom, model: Model, startsAt: number, now: number) {
  const { ranked, duel } = connection.follow(model);
  const rows = ranked.map((standing) => {
    const waits = standing.racer.status === "solving" && now < (standing.racer.starts_at ?? 0);
    return { ...standingRow(standing), ...(waits && { value: t("Starts later") }) };
  });
  return model.room.phase === "countdown" ? countdownSlide(startsAt, now, rows) : liveSlide(rows, duel);
}

function boardsNote({ room: { phase, options, showing }, drawing, boards, racers }: Model, now: number) {
  if (phase === "finished" || Object.keys(boards).length) return "";
  if (options.visibility === "after") return BOARDS_NOTES.hidden;
  const isChosen = options.visibility === "chosen";
  if (phase !== "racing") return isChosen && !showing?.length ? BOARDS_NOTES.unshown : BOARDS_NOTES.coming;
  if (drawing) return isChosen ? BOARDS_NOTES.unshown : BOARDS_NOTES.hidden;
  const isEarly = isChosen && Object.values(racers).some((racer) => now < (racer.starts_at ?? 0));
  return isEarly ? BOARDS_NOTES.early : BOARDS_NOTES.racer;
}
