/** @import {Catalogue, LiveRanking, TournamentPage, TournamentRound, TournamentStatus} from "wire" */
/** @import {Refusal} from "../../net/api.js" */
/** @import {Clock, Finisher, Row, Scene} from "./scene.js" */
import { counted, duration, isolated } from "../../lib/format.js";
import { billingText } from "../../ui/billing.js";
import { showBanner, showErrorPage } from "../../ui/errors.js";
import { assignLooks } from "../../ui/person.js";
import { REVIEW_LABELS } from "../../ui/review.js";
import { TournamentFollower } from "../../ui/tournament_follower.js";
import { BOARDS_NOTES, clockUntil, countdownSlide, liveSlide, raceClock, racerRow } from "./scene.js";
import { StageRoom } from "./stage_room.js";
import { resultRows, slidesBetweenRounds } from "./tournament_slides.js";

const ANNOUNCED_FOR_MS = 10 * 60_000;

/** A tournament as scenes. It opens a socket only to show boards, and then to one heat at a time. */
export class TournamentSource {
  #offered;
  #follower;
  #withBoards = false;
  /** @type {{status: TournamentStatus, page: TournamentPage} | null} Taken together, so that they agree. */
  #known = null;
  /** @type {StageRoom | null} */
  #heat = null;

  /**
   * @param {string} code
   * @param {Catalogue} offered
   */
  constructor(code, offered) {
    this.#offered = offered;
    /** @type {TournamentPage | null} */
    let page = null;
    const listener = {
      status() {},
      /** @param {TournamentPage} fetched */
      page(fetched) {
        page = fetched;
        assignLooks(page.entrants.map(({ player }) => ({ id: player })));
      },
      trouble: (/** @type {Refusal | null} */ refusal) => {
        if (refusal?.code === "not-found") return showErrorPage(refusal);
        showBanner(refusal ? "Connection lost. Reconnecting…" : "");
        const { status } = this.#follower;
        if (!refusal && status && page) this.#known = { status, page };
        this.#chooseHeat();
      },
    };
    this.#follower = new TournamentFollower(code, listener, true);
  }

  /** @param {boolean} wanted */
  wantBoards(wanted) {
    this.#withBoards = wanted;
    this.#chooseHeat();
  }

  /** It stays with a heat for as long as two are solving in it. */
  #chooseHeat() {
    const known = this.#known;
    const mayShow = known && this.#withBoards && !whyNoBoards(known.status, known.page);
    const racers = (mayShow && known.status.live?.ranking) || [];
    const solving = racers.filter(({ status }) => status === "solving");
    const here = solving.filter(({ room }) => room === this.#heat?.code);
    const code = (here.length > 1 ? here[0] : (solving[0] ?? racers[0]))?.room;
    if (code === this.#heat?.code) return;
    this.#heat?.socket.close();
    this.#heat = code ? new StageRoom(code, true, {}) : null;
  }

  /** @returns {Scene | null} */
  scene() {
    if (!this.#known) return null;
    const { status, page } = this.#known;
    const { live, announcement: said } = status;
    const now = this.#follower.clock.now();
    const latest = status.round && !page.window ? page.rounds[status.round.number - 1] : undefined;
    const isOpen = isOpenToNewcomers(status, now);
    const isRacing = status.phase === "racing" && !page.window;
    if (isRacing && !live) return null;
    const results = live
      ? live.ranking.map(({ player: id, name, place, time_ms: time }) => ({ id, name, place, time }))
      : latest
        ? resultRows(page, latest)
        : [];
    const finishers = results.flatMap(({ id, name, place, time }) =>
      time !== null && place ? { id, name, place, time } : [],
    );
    const hasBegun = live && now >= live.starts_at;
    const slides = live ? [this.#raceSlide(live, page, now)] : slidesBetweenRounds(page, latest, isOpen);
    // A round keeps the setting with which it began.
    const isHidden = this.#heat?.model?.room.phase === "racing" && !slides[0].duel;
    return {
      moment: `${status.phase} ${latest?.number} ${latest?.state} ${hasBegun}`,
      slides,
      title: status.title,
      subtitle: this.#subtitle(status, now),
      race: String(status.round?.rooms),
      finishers: latest?.knockout ? matchWinners(finishers, page, latest) : finishers,
      clock: live
        ? hasBegun
          ? raceClock(now, live.starts_at, live.deadline)
          : null
        : nextClock(status, now),
      url: isOpen ? status.url : "",
      announcement: said && now - said.at < ANNOUNCED_FOR_MS ? said.text : "",
      boardsNote:
        this.#withBoards && status.phase !== "finished"
          ? whyNoBoards(status, page) ||
            (isHidden ? BOARDS_NOTES.hidden : hasBegun ? "" : BOARDS_NOTES.coming)
          : "",
    };
  }

  /**
   * @param {LiveRanking} live
   * @param {TournamentPage} page
   * @param {number} now
   */
  #raceSlide(live, page, now) {
    const round = page.rounds.find(({ state }) => state === "racing");
    const drawn = page.bracket.find((each) => each.round === round?.number);
    const matches = drawn?.matches.flatMap(({ first, second }) =>
      second ? [/** @type {[string, string]} */ ([first, second])] : [],
    );
    const model = this.#heat?.model;
    const { ranked, duel } = (model && this.#heat?.follow(model, matches)) ?? { ranked: [], duel: null };
    const heats = round?.rooms ?? [];
    // One heat's boards say more than counts do. Over several, only the counts can be compared.
    const rows =
      duel && heats.length === 1
        ? ranked.map(({ player: id, racer, place, time, done }) =>
            racerRow({ ...racer, id, place, time }, done, racer.online),
          )
        : live.ranking.map((racer) => ({
            ...racerRow(
              { ...racer, id: racer.player, time: racer.time_ms },
              racer.decided / live.cells,
              racer.online,
            ),
            ...(racer.review_state && { value: REVIEW_LABELS[racer.review_state], won: false, faint: true }),
          }));
    const noted = matches ? byMatch(rows, matches) : withTeams(rows, page);
    if (now < live.starts_at) return countdownSlide(live.starts_at, now, noted);
    const title =
      heats.length > 1 ? `In heat ${heats.indexOf(this.#heat?.code ?? "") + 1} of ${heats.length}` : "";
    const places = new Map(noted.map(({ id, place }) => [id, place ?? 0]));
    const pair = duel?.pair.map((side) => ({ ...side, place: places.get(side.player) ?? 0 })) ?? [];
    const slide = liveSlide(noted, duel && { ...duel, pair, title });
    const decided = noted.filter(({ note }) => note === "Wins").length;
    return matches ? { ...slide, note: `Matches decided: ${decided} of ${noted.length / 2}` } : slide;
  }

  /**
   * @param {TournamentStatus} status
   * @param {number} now
   */
  #subtitle({ phase, round, next_round: next, window, players, undecided, draw_waits: waits }, now) {
    if (phase === "finished" ? undecided : waits && phase !== "racing") return "Waiting for a verdict";
    if (phase === "finished") return `Finished · ${counted(players, "player")}`;
    if (window && now >= window.closes_at) return "Closed · The last clocks are running";
    if (window) return `A contest · Each player has ${duration(window.duration_s)}`;
    if (phase === "racing" && round) return this.#roundText(round);
    const voided = round?.state === "void" ? `${isolated(round.name)} was voided · ` : "";
    return next ? `${voided}Next: ${this.#roundText(next)}` : "";
  }

  /** @param {TournamentRound} round */
  #roundText({ name, chart, cut }) {
    const parts = [isolated(name), billingText(chart, this.#offered), cut && `The top ${cut} go on`];
    return parts.filter(Boolean).join(" · ");
  }
}

/**
 * @param {TournamentStatus} status
 * @param {TournamentPage} page
 */
function whyNoBoards({ you, window }, { boards }) {
  if (window) return "No boards: a contest never shows them.";
  if (boards !== "live") return "No boards: this tournament does not show them live.";
  return you?.room ? BOARDS_NOTES.racer : "";
}

/**
 * A latecomer races from the next round, so nobody is invited during a round that ends with a cut.
 * @param {TournamentStatus} status
 * @param {number} now
 */
function isOpenToNewcomers({ window, round, next_round: next, is_field_closed: isClosed }, now) {
  if (window) return now < window.closes_at;
  return next !== null && !isClosed && !(round?.state === "racing" && (round.cut || round.knockout));
}

/**
 * @param {TournamentStatus} status
 * @param {number} now
 * @returns {Clock | null}
 */
function nextClock({ window, starts_at: startsAt, phase }, now) {
  if (phase === "finished") return null;
  if (window) return clockUntil("Opens", window.opens_at, now) ?? clockUntil("Closes", window.closes_at, now);
  return startsAt ? clockUntil("Starts", startsAt, now) : null;
}

/**
 * @param {Row[]} rows
 * @param {TournamentPage} page
 */
function withTeams(rows, { entrants, teams }) {
  const notes = new Map(entrants.map(({ player, team }) => [player, team ? teams[team - 1] : ""]));
  return rows.map((row) => ({ ...row, note: notes.get(row.id) }));
}

/**
 * The first to finish in each match.
 * @param {Finisher[]} finishers Best first.
 * @param {TournamentPage} page
 * @param {TournamentRound} round
 * @returns {Finisher[]}
 */
function matchWinners(finishers, { bracket, entrants }, { number }) {
  const matches = bracket.find(({ round }) => round === number)?.matches ?? [];
  return matches.flatMap(({ first, second }) => {
    const winner = finishers.find(({ id }) => id === first || id === second);
    const loser = entrants.find(({ player }) => player === (winner?.id === first ? second : first));
    return winner && loser ? { ...winner, beats: loser.name } : [];
  });
}

/**
 * Two by two, with whoever leads a match on top. A match with one racer is a walkover, and is left out.
 * @param {Row[]} rows Best first.
 * @param {[string, string][]} matches
 * @returns {Row[]}
 */
function byMatch(rows, matches) {
  return matches.flatMap((match) => {
    const [first, second] = rows.filter(({ id }) => match.includes(id));
    if (!second) return [];
    const isWon = Boolean(first.won) && first.value !== second.value;
    return [
      { ...first, match: true, place: undefined, note: isWon ? "Wins" : "" },
      { ...second, match: true, place: undefined, faint: second.faint || isWon },
    ];
  });
}
