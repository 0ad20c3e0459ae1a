import type { PaceHistory, Profile, RatingHistory } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { whyUnlisted } from "../../parts/ranking/unlisted";
import { Card } from "./card";
import { Trend } from "./trend";

const FIRST_RATING = 1500;

export function Rating({ own: { rated_races: races, races_until_listed: left } }: { own: Profile }) {
  const history = useLoad<RatingHistory>(races > 0 && "/me/ratings");
  return (
    <Card title={t("Rating")} link={<a href="/league">{t("All ratings")}</a>} from={history}>
      {({ before, points }) =>
        (points.length > 0 || left > 0) && (
          <>
            {points.length > 0 && (
              <Trend
                summary={ratingText(before, points[points.length - 1].rating, points.length)}
                points={[{ at: points[0].at, rating: before }, ...points].map(({ at, rating }) => ({
                  at,
                  value: rating,
                }))}
                baseline={{ value: FIRST_RATING, label: String(FIRST_RATING) }}
                text={String}
                heading={t("Rating")}
              />
            )}
            {left > 0 && (
              <p id="unlisted" class="muted">
                {whyUnlisted(left)}
              </p>
            )}
          </>
        )
      }
    </Card>
  );
}

function ratingText(before: number, now: number, races: number) {
  return t(
    "Now {now}, {way, select, up {up {by}} down {down {by}} other {level}} over {races, plural, one {# rated race} other {# rated races}}.",
    { now, way: now > before ? "up" : now < before ? "down" : "other", by: Math.abs(now - before), races },
  );
}

function speedText(speed: number) {
  return t("{speed}×", { speed: speed < 10 ? speed.toPrecision(2) : Math.round(speed) });
}

export function Pace() {
  // The server measures a few solves at each request.
  const history = useLoad<PaceHistory>("/me/pace", {
    againInMs: (last) => (last.complete ? undefined : 0),
  });
  return (
    <Card title={t("Pace")} from={history}>
      {({ points, complete }) => {
        if (!points.length) return !complete && <p class="muted">{t("Measuring your solves…")}</p>;
        const speeds = points.map(({ speed }) => speed).sort((a, b) => a - b);
        const median = (speeds[(speeds.length - 1) >> 1] + speeds[speeds.length >> 1]) / 2;
        return (
          <>
            <Trend
              summary={t(
                "Typically {speed} the speed of par, over {solves, plural, one {# solve} other {# solves}}.",
                {
                  speed: speedText(median),
                  solves: points.length,
                },
              )}
              points={points.map(({ at, speed }) => ({ at, value: speed }))}
              baseline={{ value: 1, label: t("Par") }}
              text={speedText}
              // Twice as fast and half as fast lie equally far from par.
              scale={Math.log}
              heading={t("Speed against par")}
            />
            <p class="muted">
              {t(
                "Par is an estimate of a practised solver's time on each chart, so any two charts compare. Higher is faster.",
              )}
            </p>
          </>
        );
      }}
    </Card>
  );
}
