import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { LiveRanking, TournamentPage, TournamentRound, TournamentStatus } from "wire";
import { duration, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { showBanner } from "../../lib/notices";
import { billingText } from "../../parts/chart/billing";
import { assignLooks } from "../../parts/people/looks";
import { followTournament } from "../../parts/tournament/follower";
import { isOpenToNewcomers } from "../../parts/tournament/status";
import { playersText } from "../../parts/tournament/words";
import { pinned } from "./commentary";
import { heatToShow } from "./heats";
import { BOARDS_NOTES, type Clock, clockUntil, raceClock, type Scene, type Source } from "./scene";
import { type StageRoom, stageRoom } from "./stage_room";
import { matchWinners, raceSlide } from "./tournament_race";
import { resultRows, slidesBetweenRounds } from "./tournament_slides";

const ANNOUNCED_FOR_MS = 10 * 60_000;

/** A tournament as scenes. It opens a socket only to show boards, and then to one heat at a time. */
export function tournamentSource(code: string, withBoards: ReadonlySignal<boolean>): Source {
  const follower = followTournament(code, "stage");
  const ended = computed(() => (follower.refusal?.code === "not-found" ? follower.refusal : null));
  let heat: StageRoom | null = null;
  let heatSince = 0;
  let known: typeof follower.agreed | undefined;

  effect(() => assignLooks(follower.page?.entrants.map(({ player }) => ({ id: player })) ?? []));
  effect(() =>
    showBanner("tournament", follower.refusal && !ended.value ? t("Connection lost. Reconnecting…") : ""),
  );

  function followHeat(live: LiveRanking | null, ms: number) {
    const shown = heat && { room: heat.code, since: heatSince, showsFinish: heat.showsFinish() };
    const room = live ? heatToShow(live.ranking, shown, { ms, cells: live.cells }, pinned.peek()) : undefined;
    if (room === heat?.code) return;
    heat?.close();
    [heat, heatSince] = [room ? stageRoom(room, true) : null, ms];
  }

  function scene(): Scene | null {
    // A finish can end the round, and the results wait until it has been seen.
    if (follower.agreed?.status.live || !heat?.showsFinish()) known = follower.agreed;
    if (!known) return null;
    const { status, page } = known;
    const { live, announcement: said } = status;
    if (status.phase === "racing" && !page.window && !live) return null;
    const now = follower.clock.now();
    const mayShow = withBoards.value && !whyNoBoards(status, page);
    followHeat((mayShow && live) || null, now - (live?.starts_at ?? now));
    const latest = status.round && !page.window ? page.rounds[status.round.number - 1] : undefined;
    const isOpen = isOpenToNewcomers(status, now) && !isClosingTheField(status);
    const results = live
      ? live.ranking.map(({ player: id, name, place, time_ms: time }) => ({ id, name, place, time }))
      : resultRows(page, latest);
    const finishers = results.flatMap(({ id, name, place, time }) =>
      time !== null && place ? { id, name, place, time } : [],
    );
    const hasBegun = live && now >= live.starts_at;
    const slides = live ? [raceSlide(live, page, now, heat)] : slidesBetweenRounds(page, latest, isOpen);
    // A round keeps the setting with which it began.
    const isHidden = heat?.model.value?.room.phase === "racing" && !slides[0].duel;
    const boardsNote =
      whyNoBoards(status, page) || (isHidden ? BOARDS_NOTES.hidden : hasBegun ? "" : BOARDS_NOTES.coming);
    return {
      moment: `${status.phase} ${latest?.number} ${latest?.state} ${hasBegun}`,
      slides,
      title: status.title,
      subtitle: subtitleOf(status, now),
      race: String(status.round?.rooms),
      finishers: latest?.knockout ? matchWinners(finishers, page, latest) : finishers,
      clock: clockOf(status, now),
      url: isOpen ? status.url : "",
      announcement: said && now - said.at < ANNOUNCED_FOR_MS ? said.text : "",
      boardsNote: withBoards.value && status.phase !== "finished" ? boardsNote : "",
    };
  }

  return { scene, ended: () => ended.value };
}

function subtitleOf(status: TournamentStatus, now: number): Scene["subtitle"] {
  const { phase, round, next_round: next, window, players, undecided, draw_waits: waits } = status;
  if (phase === "finished" ? undecided : waits && phase !== "racing") return [t("Waiting for a verdict")];
  if (phase === "finished") return [t("Finished"), playersText(players)];
  if (window && now >= window.closes_at) return [t("Closed"), t("The last clocks are running")];
  if (window) return [t("A contest"), t("Each player has {time}", { time: duration(window.duration_s) })];
  if (phase === "racing" && round) return [isolated(round.name), ...factsOf(round)];
  if (!next) return [];
  return [
    round?.state === "void" && t("{round} was voided", { round: isolated(round.name) }),
    t("Next: {round}", { round: isolated(next.name) }),
    ...factsOf(next),
  ];
}

function factsOf({ chart, cut }: TournamentRound) {
  return [billingText(chart), cut && t("The top {cut} go on", { cut })];
}

function whyNoBoards({ you, window }: TournamentStatus, { boards }: TournamentPage) {
  if (window) return t("No boards: a contest never shows them.");
  if (boards !== "live") return t("No boards: this tournament does not show them live.");
  return you?.room ? BOARDS_NOTES.racer : "";
}

/** A latecomer races from the next round, so nobody is invited during a round that ends with a cut. */
function isClosingTheField({ window, round }: TournamentStatus) {
  return !window && round?.state === "racing" && (round.cut || round.knockout);
}

function clockOf({ live, window, starts_at: startsAt, phase }: TournamentStatus, now: number): Clock | null {
  if (live) return now >= live.starts_at ? raceClock(now, live.starts_at, live.deadline) : null;
  if (phase === "finished") return null;
  if (window)
    return clockUntil("opening", window.opens_at, now) ?? clockUntil("close", window.closes_at, now);
  return startsAt ? clockUntil("start", startsAt, now) : null;
}
