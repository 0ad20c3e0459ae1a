import "./analysis.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Analysis, OtherRun } from "wire";
import { t } from "../../lib/messages";
import { load, type Resource } from "../../net/load";
import { Button } from "../../parts/controls/button";
import type { Sides } from "../../parts/replay/sides";
import { findingsOf } from "./findings";
import { FindingList, type Lane, type Open, Timeline } from "./lane";
import type { Playback } from "./playback";
import type { Here } from "./source";

interface AnalysisProps {
  here: Here;
  sides: Sides;
  playback: Playback;
}

/** A link may name a racer, and one of their findings. */
const query = new URLSearchParams(location.search);

/** Where one racer's time went, beside the winner's. */
export function AnalysisCard(props: AnalysisProps) {
  const { results, you, sideOf } = props.sides;
  const [chosen, choose] = useState<string | null>(null);
  const card = useRef<HTMLElement>(null);
  const open: Open = (player, finding, link) =>
    props.playback.open({
      player,
      finding,
      back() {
        link?.focus({ preventScroll: true });
        card.current?.scrollIntoView();
      },
    });
  const racers = results.filter((result) => result.reason !== "absent" && !result.bot);
  const [racer = racers[0]] = [chosen, sideOf(query.get("racer")), you].flatMap((id) =>
    racers.filter(({ player }) => player === id),
  );
  if (!racer) return null;
  const { player, place, time_ms: time } = racer;
  const run = { ...props.here, player, best: place === 1 && time !== null && results.length > 1 };
  return (
    <section ref={card} id="analysis" class="card stack" aria-labelledby="analysis-title">
      <div class="row spread">
        <h2 id="analysis-title">{t("Where the time went")}</h2>
        {racers.length > 2 && (
          <select
            aria-label={t("Racer to analyse")}
            value={player}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {racers.map(({ player, name }) => (
              <option key={player} value={player}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      <Lanes {...props} key={player} run={run} open={open} wanted={chosen ? null : query.get("show")} />
    </section>
  );
}

interface LanesProps extends AnalysisProps {
  run: OtherRun;
  /** The id of a finding to open. */
  wanted: string | null;
  open: Open;
}

function Lanes({ run, wanted, open, ...props }: LanesProps) {
  const own = useLane(run, props);
  const other = useLane(own.lane?.beside, props);
  const lanes = [own.lane, other.lane].filter((lane) => lane !== undefined);
  const failed = [own.answer, other.answer].find((answer) => answer?.refusal);
  const isSettled = Boolean(own.lane && (!own.lane.beside || other.lane || failed));
  // The other run goes above the board, so the board is opened only once that has its place.
  useEffect(() => {
    const finding = isSettled && own.lane && findingsOf(own.lane.review).find(({ id }) => id === wanted);
    if (finding) open(run.player, finding);
  }, [isSettled]);

  const length = Math.max(1, ...lanes.map(({ review }) => review.end_ms));
  const eventful = lanes.filter(({ review }) => findingsOf(review).length);
  return (
    <>
      {lanes.map((lane, index) => (
        <Timeline key={index} lane={lane} length={length} sides={props.sides} />
      ))}
      {eventful.length > 0 && (
        <div class="columns findings">
          {eventful.map((lane, index) => (
            <FindingList key={index} lane={lane} isNamed={lanes.length > 1} open={open} />
          ))}
        </div>
      )}
      <p class="muted" role="status">
        {failed ? (
          <>
            {failed.refusal?.message}{" "}
            <Button look="link" onClick={failed.refresh}>
              {t("Try again")}
            </Button>
          </>
        ) : isSettled ? (
          eventful.length > 0 && t("Choose a moment to see it on the board.")
        ) : (
          t("Working it out…")
        )}
      </p>
    </>
  );
}

/** A run of this round is that of a board, and is named as in the replay. */
function useLane(
  run: OtherRun | null | undefined,
  { here, sides }: AnalysisProps,
): { lane?: Lane; answer?: Resource<Analysis> } {
  const isHere = run?.code === here.code;
  const player = run && ((isHere && sides.sideOf(run.player)) || run.player);
  const path = run && `/rooms/${run.code}/${run.round}/analysis?player=${player}`;
  const answer = useMemo(() => (path ? load<Analysis>(path) : undefined), [path]);
  useEffect(() => answer?.stop, [answer]);
  if (!run || !answer?.value) return { answer };
  const result = (isHere && sides.results.find((each) => each.player === player)) || answer.value.result;
  return { answer, lane: { ...answer.value, result, run, isHere } };
}
