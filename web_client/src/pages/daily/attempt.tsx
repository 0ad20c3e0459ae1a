import { useEffect } from "preact/hooks";
import type { Row } from "wire";
import { weekdayText } from "../../lib/dates";
import { exactTime } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { latestOf, type Resource } from "../../net/load";
import { goOnce, newRoom } from "../../net/navigate";
import { billingText, creditText, Facts } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { NameField, useNameDraft } from "../../parts/people/name_field";
import { reviewText } from "../../parts/ranking/review";
import { Terms } from "../../parts/results/attempt";
import { startLabel } from "../../parts/results/practice";
import { ChallengeButton } from "../../parts/sharing/challenge_button";
import { type Day, dailyResult } from "../../parts/sharing/daily_result";
import { shareResult } from "../../parts/sharing/share_sheet";
import { resultText } from "../../parts/sharing/shared_result";
import { PlayedBefore } from "../../parts/sign_in/played_before";
import { termsText } from "./terms";

export function Attempt({ day, from }: { day: Day; from: Resource<Day> }) {
  const { track, date, billing, practice, resumes, review_state: review, board } = day;
  const name = useNameDraft();
  const needsName = !practice && !resumes;
  // Another device may have changed it.
  useEffect(() => void name.refresh(), [day.name]);

  /** Only on the terms that the page showed at the press. Midnight or another tab may be ahead. */
  async function start() {
    const latest = await latestOf(from);
    if (latest.date !== date) toast(t("A new day has begun, with a new chart."));
    else if (latest.practice && !practice) toast(termsText(latest));
    else
      return newRoom(
        `/daily/start?track=${track}&date=${date}`,
        needsName ? { name: await name.read() } : {},
      );
    return false;
  }

  return (
    <section class="card stack">
      <h2>{weekdayText(date)}</h2>
      <Facts id="billing" facts={[creditText(billing), billingText(billing)]} />
      <p class="notice" role="status">
        {review &&
          sentences(
            reviewText(review),
            t("Only a solve that counts enters the leaderboard and your streak."),
          )}
      </p>
      {board.you ? (
        <Solved day={day} you={board.you} />
      ) : (
        <>
          <Terms genre={billing.genre}>{termsText(day)}</Terms>
          <Form class="row" onSubmit={() => goOnce(start)}>
            {needsName && <NameField draft={name} />}
            <Button type="submit" look="primary" large class="grow" aria-describedby="terms">
              {startLabel(day)}
            </Button>
          </Form>
          <PlayedBefore draft={name} />
        </>
      )}
    </section>
  );
}

function Solved({ day, you: { code, rank, time_ms: ms } }: { day: Day; you: Row }) {
  const { solvers, percentile } = day.board;
  const [result, standing] = [dailyResult(day), { time: exactTime(ms), rank, solvers }];
  return (
    <>
      <p class="standing">
        {percentile
          ? t("{time}: number {rank} of {solvers}, faster than {percentile}% of the others.", {
              ...standing,
              percentile,
            })
          : t("{time}: number {rank} of {solvers}.", standing)}
      </p>
      {code && <a href={`/r/${code}/1`}>{t("See where the time went")}</a>}
      <Terms genre={day.billing.genre}>
        {sentences(
          t("You have solved this chart."),
          !day.name && t("To be listed by name, open Menu, then Profile."),
        )}
      </Terms>
      <p class="share-text">{result && resultText(result)}</p>
      <div class="row">
        <Button look="primary" class="grow" onClick={() => result && shareResult(result)}>
          {t("Share")}
        </Button>
        {code && <ChallengeButton class="grow" at={{ code, round: 1 }} isTimed />}
      </div>
    </>
  );
}
