/** @import {Catalogue, Result, RoomView, Series, TeamResult} from "wire" */
/** @import {Model} from "../../net/room_model.js" */
/** @import {Row, Scene, Slide} from "./scene.js" */
import { counted, exactTime } from "../../lib/format.js";
import { seriesOnShow } from "../../net/room_model.js";
import { billingText } from "../../ui/billing.js";
import { showBanner, showErrorPage } from "../../ui/errors.js";
import { assignLooks } from "../../ui/person.js";
import { teamText } from "../../ui/teams.js";
import {
  BOARDS_NOTES,
  clockUntil,
  countdownSlide,
  liveSlide,
  podiumSlide,
  pointsRow,
  raceClock,
  racerRow,
  standingsSlide,
  tieNote,
} from "./scene.js";
import { StageRoom } from "./stage_room.js";

/** A room as scenes, from round to round. */
export class RoomSource {
  #code;
  #offered;
  #withBoards = false;
  /** @type {StageRoom | null} */
  #room = null;
  /** @type {RoomView | null} A rematch's lobby has the last results, but not the teams'. */
  #finished = null;
  /** @type {Series | null} As it was during the last race. */
  #seriesBefore = null;

  /**
   * @param {string} code
   * @param {Catalogue} offered
   */
  constructor(code, offered) {
    this.#code = code;
    this.#offered = offered;
  }

  /** @param {boolean} wanted */
  wantBoards(wanted) {
    this.#withBoards = wanted;
    this.#room?.socket.close();
    this.#room = new StageRoom(this.#code, wanted, {
      update: (model) => this.#note(model.room),
      outage: showBanner,
      refused: showErrorPage,
    });
  }

  /** @param {RoomView} room */
  #note(room) {
    assignLooks(room.people);
    if (room.phase === "finished") this.#finished = room;
    if (room.phase === "racing") this.#seriesBefore = room.series;
  }

  /** @returns {Scene | null} */
  scene() {
    const model = this.#room?.model;
    if (!this.#room || !model) return null;
    const { room } = model;
    const { phase, series, starts_at: startsAt, delay_ms: delay = 0 } = room;
    const now = this.#room.socket.clock.now() - delay;
    const isOn = startsAt !== null && (phase === "racing" || phase === "countdown");
    const round = phase === "lobby" ? room.round - 1 : room.round;
    const ofSeries = series && `Round ${room.round - (series.first_round ?? 1) + 1} of ${series.rounds}`;
    const url = room.managed || room.solo ? "" : this.#room.url;
    return {
      moment: `${round} ${isOn ? phase : "over"}`,
      slides: isOn ? [this.#raceSlide(this.#room, model, startsAt, now)] : this.#between(model, round, url),
      title: billingText(room.chart, this.#offered),
      subtitle: [
        ofSeries || (room.round > 1 && `Round ${room.round}`),
        PHASES[phase],
        delay && `${delay / 1000} seconds behind`,
      ]
        .filter(Boolean)
        .join(" · "),
      race: String(round),
      finishers: this.#resultRows(room, round).finishers,
      clock:
        isOn && phase === "racing"
          ? (clockUntil("Shown from", startsAt + delay, now + delay) ??
            raceClock(now, startsAt, room.deadline))
          : null,
      url,
      announcement: "",
      boardsNote: this.#withBoards ? boardsNote(model, now) : "",
    };
  }

  /**
   * @param {StageRoom} stageRoom
   * @param {Model} model
   * @param {number} startsAt
   * @param {number} now
   */
  #raceSlide(stageRoom, model, startsAt, now) {
    const { ranked, duel } = stageRoom.follow(model);
    const rows = ranked.map(({ player: id, racer, place, time, done }) => {
      const row = racerRow({ ...racer, id, place, time }, done, racer.online);
      const waits = racer.status === "solving" && now < (racer.starts_at ?? 0);
      return waits ? { ...row, value: "Starts later" } : row;
    });
    return model.room.phase === "countdown" ? countdownSlide(startsAt, now, rows) : liveSlide(rows, duel);
  }

  /**
   * A rematch takes nothing off the screen: the results go on taking turns with the invitation.
   * @param {Model} model
   * @param {number} round The last that was raced.
   * @param {string} url
   */
  #between(model, round, url) {
    const { room } = model;
    const { rows, teams } = this.#resultRows(room, round);
    const series = seriesOnShow(model);
    /** @type {Slide[]} */
    const slides = [];
    if (teams.length) slides.push(podiumSlide("teams", "The teams' result", teams));
    if (rows.length)
      slides.push(podiumSlide("result", room.phase === "lobby" ? "The last result" : "Result", rows));
    if (series) slides.push(seriesSlide(series, this.#seriesBefore));
    if (room.phase === "lobby") slides.push(lobbySlide(room, url));
    return slides;
  }

  /**
   * On shared boards, the teams are the racers.
   * @param {RoomView} room
   * @param {number} round
   */
  #resultRows(room, round) {
    const raced = room.phase === "lobby" && this.#finished?.round === round ? this.#finished : room;
    const results = room.phase === "lobby" ? room.last_results : room.results;
    const isShared = raced.phase !== "lobby" && raced.options.teams === "shared";
    const racers = results.map((result) => ({
      ...result,
      id: isShared ? `team-${result.team}` : result.player,
      name: isShared ? `Team ${result.team}` : result.name,
      time: result.time_ms,
    }));
    const teams = (raced.team_results ?? []).map((team) => teamRow(team, results, isShared));
    // What is left of a computer's plan is played out at the end, which is no finish to cheer.
    const cheered = racers.filter(({ bot }) => !bot || raced.phase === "racing");
    return {
      rows: isShared ? [] : racers.map((racer) => racerRow(racer)),
      teams,
      finishers: cheered.flatMap(({ id, name, place, time }) =>
        time === null ? [] : { id, name, place, time },
      ),
    };
  }
}

const PHASES = {
  lobby: "Waiting for the start",
  countdown: "Starting",
  racing: "Racing",
  finished: "The race is over",
};

/**
 * @param {Model} model
 * @param {number} now
 */
function boardsNote({ room: { phase, options, showing }, drawing, boards, racers }, now) {
  if (phase === "finished" || Object.keys(boards).length) return "";
  if (options.visibility === "after") return BOARDS_NOTES.hidden;
  const isChosen = options.visibility === "chosen";
  if (phase !== "racing") return isChosen && !showing?.length ? BOARDS_NOTES.unshown : BOARDS_NOTES.coming;
  if (drawing) return isChosen ? BOARDS_NOTES.unshown : BOARDS_NOTES.hidden;
  const isEarly = isChosen && Object.values(racers).some((racer) => now < (racer.starts_at ?? 0));
  return isEarly ? BOARDS_NOTES.early : BOARDS_NOTES.racer;
}

/**
 * @param {RoomView} room
 * @param {string} url
 * @returns {Slide}
 */
function lobbySlide({ people }, url) {
  const racers = people.filter(({ racing }) => racing);
  const ready = racers.filter((person) => person.ready).length;
  return {
    name: "invite",
    title: racers.length ? counted(racers.length, "racer") : "Nobody is here yet",
    note: ready ? `${ready} ready` : "",
    invite: Boolean(url),
    rows: racers.map(({ id, name, team, online, ready }) => ({
      id,
      name,
      note: [team && `Team ${team}`, ready && "✓"].filter(Boolean).join(" "),
      faint: !online,
    })),
  };
}

/**
 * @param {TeamResult} result
 * @param {Result[]} results
 * @param {boolean} isShared
 * @returns {Row}
 */
function teamRow({ team, place, points, time_ms: time }, results, isShared) {
  const names = results.filter((result) => result.team === team).map(({ name }) => name);
  const side = { id: `team-${team}`, name: names.length > 3 ? `Team ${team}` : teamText(team, names), place };
  if (!isShared) return pointsRow({ ...side, points });
  return time == null
    ? { ...side, place: null, value: "Not solved", faint: true }
    : { ...side, value: exactTime(time), won: true };
}

/**
 * @param {Series} series
 * @param {Series | null} before
 */
function seriesSlide(series, before) {
  const { played, rounds } = series;
  const rows = seriesRows(series);
  if (played === rounds) return { ...podiumSlide("series", "Final standings", rows), note: tieNote(rows) };
  const isLast = before && before.played > 0 && before.played === played - 1;
  const title = `Standings after ${played} of ${rounds} rounds`;
  return standingsSlide(title, rows, isLast ? seriesRows(before) : []);
}

/** @param {Series} series */
function seriesRows({ scores, teams = [] }) {
  return teams.length > 1
    ? teams.map((score) => pointsRow({ ...score, id: `team-${score.team}`, name: `Team ${score.team}` }))
    : scores.map((score) => pointsRow({ ...score, id: score.player }));
}
