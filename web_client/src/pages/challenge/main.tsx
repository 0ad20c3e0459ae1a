import "./challenge.css";
import type { LinkInfo } from "wire";
import { exactTime } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { latestOf, load } from "../../net/load";
import { goOnce, newRoom } from "../../net/navigate";
import { billingText, Facts } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import { ensureName } from "../../parts/people/ask_for_name";
import { Times, withOwnRow } from "../../parts/ranking/ranking";
import { reviewText } from "../../parts/ranking/review";
import { solversText, Terms } from "../../parts/results/attempt";
import { startLabel } from "../../parts/results/practice";
import { share } from "../../parts/sharing/share";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { MakersCard } from "./makers_card";
import { termsText, warningsText } from "./terms";

const id = location.pathname.split("/")[2];
const info = load<LinkInfo>(`/links/${id}`, { topic: [`link:${id}`, "me"] });

function LinkPage({ link }: { link: LinkInfo }) {
  const { title, author } = link.chart;
  const { solvers, top, you, left_out: leftOut } = link.table;
  return (
    <main class="page">
      <PageHead part="race" title={<bdi>{title ?? t("An untitled chart")}</bdi>}>
        {author && (
          <p class="byline">{rich("by <bdi>{author}</bdi>", { author, bdi: (name) => <bdi>{name}</bdi> })}</p>
        )}
      </PageHead>
      <div class="columns">
        <div class="column">
          {link.yours && <MakersCard link={link} onChange={info.set} />}
          <Attempt link={link} />
        </div>
        <section class="card stack">
          <div class="row spread">
            <h2>{t("Times")}</h2>
            <span class="muted">{solvers > 0 && solversText(solvers)}</span>
          </div>
          <Times
            label={t("Times")}
            rows={withOwnRow(top, you)}
            you={you?.player}
            total={solvers}
            withReplays={link.solved}
            leftOut={leftOut}
            empty={t("Nobody has a time yet.")}
          />
        </section>
      </div>
    </main>
  );
}

function Attempt({ link }: { link: LinkInfo }) {
  const { chart, attempt, resumes, review_state: review } = link;
  const { you, solvers } = link.table;
  return (
    <section class="card stack" aria-label={t("Your attempt")}>
      <Facts id="billing" facts={[billingText(chart)]} />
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
        {warningsText(link)}
      </p>
      <Terms genre={chart.genre}>{termsText(link)}</Terms>
      <div class="row">
        <Button
          look={(resumes || !attempt.practice) && "primary"}
          large
          guarded
          class="grow"
          aria-describedby="warnings terms"
          onClick={() => goOnce(() => start(link))}
        >
          {startLabel({ resumes, practice: attempt.practice })}
        </Button>
        {!link.yours && (
          <Button large onClick={() => share(link.url)}>
            {t("Copy link")}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Only on the terms that the page showed at the press. Another tab may be ahead. */
async function start({ id, attempt, resumes, stake }: LinkInfo) {
  const why = t(
    "Whoever has this link sees your name and time. Those who have solved it can watch your replay.",
  );
  if (!attempt.practice && !resumes && !(await ensureName(why))) return false;
  const latest = await latestOf(info);
  if (latest.attempt.practice && !attempt.practice) toast(termsText(latest));
  else if (latest.stake && !stake) toast(warningsText(latest));
  else return newRoom("/solo", { chart: { source: "link", id } });
  return false;
}

showPage(
  () => (
    <Loaded from={info} isPage>
      {(link) => <LinkPage link={link} />}
    </Loaded>
  ),
  { genre: () => info.value?.chart.genre },
);
