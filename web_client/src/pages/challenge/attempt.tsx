import type { ComponentChildren } from "preact";
import type { ChallengeInfo } from "wire";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { catalogue } from "../../net/catalogue";
import { latestOf, type Resource } from "../../net/load";
import { goOnce, newRoom } from "../../net/navigate";
import { billingText, Facts } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import { ensureName } from "../../parts/people/ask_for_name";
import { reviewText } from "../../parts/ranking/review";
import { Terms } from "../../parts/results/attempt";
import { startLabel } from "../../parts/results/practice";
import { share } from "../../parts/sharing/share";
import { termsText, warningsText } from "./terms";

/** What starting would be for the viewer, and the button for it. */
export function Attempt({
  challenge,
  source,
  children,
}: {
  challenge: ChallengeInfo;
  source: Resource<ChallengeInfo>;
  children?: ComponentChildren;
}) {
  const {
    id,
    chart,
    attempt,
    resumes,
    stake,
    sender,
    gate,
    yours,
    published,
    review_state: review,
  } = challenge;
  const { you, solvers } = challenge.table;
  const offered = attempt.kind === "collection" ? catalogue().value : undefined;
  const title = offered?.charts.find((listed) => listed.id === attempt.key)?.title;

  /** Only on the terms that the page showed at the press. Midnight or another tab may be ahead. */
  async function start() {
    const why = gate
      ? t("The group sees your name, your time and your replay.")
      : t("Whoever has this link sees your name and time. Those who have solved it can watch your replay.");
    if (!(yours || resumes || (await ensureName(why)))) return false;
    const latest = await latestOf(source);
    if (latest.attempt.practice && !attempt.practice) toast(termsText(latest, title));
    else if (latest.stake && !stake) toast(warningsText(latest));
    else return newRoom("/solo", { chart: { source: "challenge", id } });
    return false;
  }

  return (
    <section class="card stack" aria-label={t("Your attempt")}>
      {children}
      <Facts
        id="billing"
        facts={[
          billingText(chart),
          published &&
            published.revisions.length > 1 &&
            t("Revision {number}", { number: published.revision }),
          sender && !yours && t("Their time: {time}", { time: exactTime(sender.time_ms) }),
        ]}
      />
      {you && (
        <p class="standing">
          {t("{time}: number {rank} of {solvers}.", {
            time: exactTime(you.time_ms),
            rank: you.rank,
            solvers,
          })}
        </p>
      )}
      <p id="review" class="notice" role="status">
        {review && reviewText(review)}
      </p>
      <p id="warnings" class="notice">
        {warningsText(challenge)}
      </p>
      <Terms genre={chart.genre}>{termsText(challenge, title)}</Terms>
      {published && published.id !== id && published.revision < published.revisions.length && (
        <p>
          <a href={`/challenge/${published.id}`}>{t("Its maker has since corrected this chart.")}</a>
        </p>
      )}
      <p id="seen-by-maker" class="muted">
        {challenge.maker_sees &&
          t("The chart's maker sees your name and can watch your attempt, even if you do not finish.")}
      </p>
      <div class="row">
        <Button
          look={(resumes || !attempt.practice) && "primary"}
          large
          guarded
          class="grow"
          aria-describedby="warnings terms seen-by-maker"
          onClick={() => goOnce(start)}
        >
          {startLabel({ resumes, practice: attempt.practice })}
        </Button>
        {!(yours || gate) && (
          <Button large onClick={() => share(challenge.url)}>
            {t("Copy link")}
          </Button>
        )}
      </div>
    </section>
  );
}
