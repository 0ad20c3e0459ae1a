/** @import {FinishedRound, Replay} from "wire" */
import { dateAndTime } from "../../lib/dates.js";
import { button, byId, setText } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { billingText, creditText, showFacts } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { paceLine } from "../../ui/pace.js";
import { assignLooks } from "../../ui/person.js";
import { showResults } from "../../ui/results.js";
import { rivals } from "../../ui/rivals.js";
import { share } from "../../ui/share.js";
import { sendGhost } from "../../ui/share_round.js";
import { showTeamResults } from "../../ui/team_table.js";
import { isOwnTime } from "../../ui/teams.js";
import { AnalysisCard } from "./analysis.js";
import { CloseUp } from "./close_up.js";
import { momentOf } from "./moment.js";
import { plot } from "./plot.js";
import { showRounds } from "./rounds.js";
import { sidesOf } from "./sides.js";
import { sourceOf } from "./source.js";
import { linkToTournament } from "./tournament.js";

const TICK_MS = 50;
const { code, round, isForJudge, ask } = sourceOf(location.pathname);
let genre = "";

/** @param {FinishedRound} finished */
async function show(finished) {
  const { you, at, chart, title, rounds, series, results, replay, embargoed } = finished;
  genre = chart.genre;
  assignLooks(results.map(({ player, look }) => ({ id: player, look })));
  const when = dateAndTime(at);
  const number = (rounds > 1 || series !== null) && `Round ${round}`;
  showFacts(byId("billing"), [
    creditText({ ...chart, title }),
    number,
    billingText(chart, await catalogue()),
    when,
  ]);
  showRounds(code, Number(round), finished);
  showResults(byId("results"), results, you, !isForJudge && `${code}/${round}`);
  showTeamResults(byId("results"), finished, you, true);
  byId("summary").hidden = false;
  if (embargoed) setText(byId("notice"), "Until the contest is over, only you can see this run.");
  else byId("links").append(button({}, () => share(location.href), "Copy link"));
  if (finished.managed?.kind === "tournament") linkToTournament(finished.managed.key ?? "");
  const here = { code, round: Number(round) };
  const timed =
    !finished.practice && results.some((result) => result.player === you && result.time_ms !== null);
  if (timed) byId("results").after(paceLine(here));
  if (!replay) return setText(byId("notice"), "The replay has expired. The results stay.");
  if (timed && !embargoed && isOwnTime(results, finished.teams, you))
    byId("links").append(button({}, () => sendGhost(here), "Send a ghost"));
  const sides = sidesOf(finished);
  const open = setUpPlayer(sides.replay ?? replay, sides.you);
  // The analysis of a solo game opens only to those who have solved its chart.
  if (!isForJudge && (timed || !embargoed)) await new AnalysisCard(here, sides, open).start();
}

/**
 * @param {Replay} replay
 * @param {string | null} you
 * @returns {import("./analysis.js").Open}
 */
function setUpPlayer(replay, you) {
  const scrub = byId("scrub", HTMLInputElement);
  const progress = plot(replay, you);
  const showBoards = rivals(byId("rivals"));
  const closeUp = new CloseUp(replay.drawing);
  let playing = 0;

  /** @param {number} ms */
  function seek(ms) {
    scrub.valueAsNumber = ms;
    scrub.ariaValueText = clockTime(ms);
    setText(byId("position"), clockTime(ms));
    progress.point(ms);
    const moment = momentOf(replay, ms, playing !== 0);
    showBoards(moment, null);
    closeUp.show(moment, ms);
  }

  function pause() {
    clearInterval(playing);
    playing = 0;
    setText(byId("play"), "Play");
  }

  function play() {
    if (scrub.valueAsNumber >= replay.length_ms) seek(0);
    setText(byId("play"), "Pause");
    let last = performance.now();
    playing = setInterval(() => {
      const passed = (performance.now() - last) * Number(byId("speed", HTMLSelectElement).value);
      last = performance.now();
      seek(Math.min(scrub.valueAsNumber + passed, replay.length_ms));
      if (scrub.valueAsNumber >= replay.length_ms) pause();
    }, TICK_MS);
  }

  scrub.max = String(replay.length_ms);
  scrub.oninput = () => {
    pause();
    seek(scrub.valueAsNumber);
  };
  // The slider's own arrow keys would move by a millisecond.
  scrub.onkeydown = (event) => {
    const seconds = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!seconds) return;
    event.preventDefault();
    seek(Math.max(0, Math.min(scrub.valueAsNumber + 1000 * seconds, replay.length_ms)));
  };
  byId("play").onclick = () => (playing ? pause() : play());
  byId("plot").append(progress.element, ...progress.places);
  if (progress.keys.length > 1) byId("legend").append(...progress.keys);
  byId("stops").append(...progress.stops);
  const verified = replay.runs.some((run) => run.moves[0]?.correct != null);
  setText(
    byId("plot-key"),
    `${verified ? "Correct" : "Decided"} cells.${replay.drawing.can_drop ? " Dots are drops." : ""}`,
  );
  setText(byId("plot-end"), clockTime(replay.length_ms));
  byId("progress").hidden = byId("player").hidden = false;
  seek(replay.length_ms);
  return (player, finding) => {
    pause();
    closeUp.open(player, finding, () => seek(finding.from));
  };
}

setUpLayout({ genre: () => genre });
ask().then(show, showErrorPage);
