// One racer's part of the analysis.

import type { Analysis, OtherRun } from "wire";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { Name, Pebble } from "../../parts/people/name";
import { standingText } from "../../parts/people/standing";
import type { Sides } from "../../parts/replay/sides";
import { type Finding, findingsOf, summaryOf } from "./findings";

/** `isHere` if the run is in this page's replay. */
export type Lane = Analysis & { run: OtherRun; isHere: boolean };

/** Shows a finding in this page's replay. */
export type Open = (player: string, finding: Finding, link?: HTMLElement) => void;

/** `length` is that of the longer run, so that both have one scale. */
export function Timeline({ lane, length, sides }: { lane: Lane; length: number; sides: Sides }) {
  const { result, review, run, isHere } = lane;
  const time = clockTime(review.end_ms);
  const whole = { id: "run", kind: "run", from: review.start_ms ?? 0, to: review.end_ms };
  return (
    <div class="lane">
      <div class="who">
        <Pebble player={result.player} />
        <Name name={result.name} />
        {result.player === sides.you && <span class="tag">{t("you")}</span>}
        {run.best && (
          <span class="tag">{isHere && sides.teams !== "scored" ? t("winner") : t("fastest")}</span>
        )}
        <span class="time">
          {result.time_ms === null
            ? t("{standing} at {time}", { standing: standingText(result), time })
            : time}
        </span>
      </div>
      <div class="timeline" aria-hidden="true">
        {[whole, ...findingsOf(review)].map(({ id, kind, from, to }) => (
          <span
            key={id}
            class={kind}
            style={{ left: `${(100 * from) / length}%`, width: `${(100 * (to - from)) / length}%` }}
          />
        ))}
      </div>
      <p class="muted">{summaryOf(review)}</p>
    </div>
  );
}

export function FindingList({ lane, isNamed, open }: { lane: Lane; isNamed: boolean; open: Open }) {
  const {
    result: { player, name },
    review,
    run,
    isHere,
  } = lane;
  return (
    <div>
      {isNamed && (
        <h3>
          <Name name={name} />
        </h3>
      )}
      <ol aria-label={name}>
        {findingsOf(review).map((finding) => (
          <li key={finding.id}>
            <a
              class={`finding ${finding.kind}`}
              href={`/r/${run.code}/${run.round}?${new URLSearchParams({ racer: player, show: finding.id })}`}
              onClick={(event) => {
                if (!isHere || event.ctrlKey || event.metaKey || event.shiftKey) return;
                event.preventDefault();
                open(player, finding, event.currentTarget);
              }}
            >
              <span class="time">{clockTime(finding.from)}</span>
              <span>
                <strong>{finding.title}</strong> <span class="muted">{finding.detail}</span>
              </span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}
