import "./situation_card.css";
import { useEffect, useState } from "preact/hooks";
import type { TournamentStatus } from "wire";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import type { ServerClock } from "../../net/clock";
import type { Follower } from "./follower";
import { situationOf } from "./situation";

const DAY_MS = 86_400_000;
const TICK_MS = 250;

/** The countdown is apart from the status, so that it is not read out every second. */
export function SituationCard({ follower, status }: { follower: Follower; status: TournamentStatus }) {
  const { headline, text, countdown } = situationOf(status, follower.now);
  return (
    <div class="stack situation">
      <div class="stack" role="status">
        <h2>{headline}</h2>
        {text && <p>{text}</p>}
      </div>
      {countdown && (
        <p>
          <span class="muted">{countdown.label}</span> <TimeLeft at={countdown.at} clock={follower.clock} />
        </p>
      )}
    </div>
  );
}

function TimeLeft({ at, clock }: { at: number; clock: ServerClock }) {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.ceil((at - clock.now()) / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [at, clock]);
  const ms = at - clock.now();
  return (
    <strong role="timer">
      {ms > 2 * DAY_MS
        ? t("{days, plural, one {# day} other {# days}}", { days: Math.floor(ms / DAY_MS) })
        : clockTime(ms + 999)}
    </strong>
  );
}
