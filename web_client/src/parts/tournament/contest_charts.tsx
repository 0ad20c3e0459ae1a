import "./programme.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ContestChart, OwnAttempt, TournamentRound } from "wire";
import { clockTime, isolated } from "../../lib/format";
import { dotted, t } from "../../lib/messages";
import { enterRoom } from "../../net/navigate";
import { billingText } from "../chart/billing";
import { Button } from "../controls/button";
import { confirmed } from "../dialog/dialog";
import { Name } from "../people/name";
import { REVIEW_LABELS } from "../ranking/review";
import { pointsText } from "../results/round_words";
import type { Follower } from "./follower";
import { isOnTheClock } from "./status";

const STATES = {
  unopened: t("Not opened"),
  open: t("Not solved"),
  solved: t("Solved"),
  unfinished: t("Not solved"),
  supplier: t("You supplied it"),
  void: t("Voided"),
  ...REVIEW_LABELS,
};

interface ContestChartsProps {
  follower: Follower;
  attempt: OwnAttempt;
  rounds: TournamentRound[];
  /** The room that this page shows. */
  here?: string;
  /** The list takes the focus when it appears. */
  takesFocus?: boolean;
}

/** A contest's charts with the player's own state of each, and the way to hand in. */
export function ContestCharts({ follower, attempt, rounds, here, takesFocus }: ContestChartsProps) {
  const list = useRef<HTMLOListElement>(null);
  const isListed = attempt.charts.length === rounds.length;
  useLayoutEffect(() => {
    const row = list.current?.querySelector(".here");
    // Not `scrollIntoView`, which would move the page too.
    if (list.current && row)
      list.current.scrollTop = row.getBoundingClientRect().top - list.current.getBoundingClientRect().top;
    if (takesFocus) list.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isListed, takesFocus]);
  if (!isListed) return null;

  const isRunning = isOnTheClock(attempt, follower.now);
  const counting = attempt.charts.filter(({ state }) => state !== "void" && state !== "supplier");
  const solved = counting.filter(({ state }) => state === "solved");
  const points = solved.reduce((sum, { round }) => sum + rounds[round - 1].weight, 0);

  function stateOf({ round, state, room, time_ms: time }: ContestChart) {
    const canWork = isRunning && (state === "unopened" || state === "open");
    if (!canWork)
      return (
        <span class={state === "solved" ? "tag is-solved" : "tag"}>
          {time === null
            ? STATES[state]
            : t("{state} at {time}", { state: STATES[state], time: clockTime(time) })}
        </span>
      );
    if (room === here) return <span class="tag">{t("This chart")}</span>;
    const name = isolated(rounds[round - 1].name);
    return (
      <Button
        aria-label={state === "open" ? t("Continue {name}", { name }) : t("Open {name}", { name })}
        onClick={() => enterRoom(`/tournaments/${follower.code}/open`, { round })}
      >
        {state === "open" ? t("Continue") : t("Open")}
      </Button>
    );
  }

  async function handIn() {
    const warning = t("Your clock stops for good, and you keep the points for what you have solved.");
    if (await confirmed(t("Hand in now?"), warning, t("Stop my clock"))) await follower.act("hand-in");
  }

  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol ref={list} class="programme" aria-label={t("Your charts")} tabIndex={0}>
        {attempt.charts.map((chart) => {
          const round = rounds[chart.round - 1];
          return (
            <li key={chart.round} class={chart.room === here ? "here" : undefined}>
              <div>
                <Name name={round.name} />
                <span class="muted">{dotted(pointsText(round.weight), billingText(round.chart))}</span>
              </div>
              {stateOf(chart)}
            </li>
          );
        })}
      </ol>
      <div class="row contest-score">
        <p class="muted grow">
          {t("{solved} of {charts} solved, for {points, plural, one {# point} other {# points}}", {
            solved: solved.length,
            charts: counting.length,
            points,
          })}
        </p>
        {isRunning && <Button onClick={handIn}>{t("Hand in")}</Button>}
      </div>
    </div>
  );
}
