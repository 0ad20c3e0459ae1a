import "./tournament.css";
import type { TournamentPage } from "wire";
import { datedText, momentText } from "../../lib/dates";
import { duration } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { Facts } from "../../parts/chart/billing";
import { PageHead } from "../../parts/shell/page_head";
import { Problem } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Podium } from "../../parts/tournament/podium";
import { disqualifiedText, podiumOf } from "../../parts/tournament/standings";
import { playersText } from "../../parts/tournament/words";
import { Invitation } from "./invitation";
import { LiveRound } from "./live_round";
import { OwnPart } from "./own_part";
import { Programme } from "./programme";
import { code, follower, heading } from "./state";
import { Tables } from "./tables";

function Tournament() {
  const { page } = follower;
  if (!page && follower.refusal) return <Problem refusal={follower.refusal} />;
  return (
    <main class="page">
      <PageHead part="tournaments" title={<bdi>{page?.title ?? heading}</bdi>}>
        {page && <Facts id="facts" facts={factsOf(page, follower.clock.now())} />}
        {page?.about && (
          <p class="about" dir="auto">
            {page.about}
          </p>
        )}
        <p class="row">
          {page?.group && (
            <a class="muted" href={`/groups/${page.group}`}>
              {t("Go to the group")}
            </a>
          )}
          <a class="muted" href={`/t/${code}/stage`} target="_blank" rel="noopener">
            {t("Show on a big screen")}
          </a>
        </p>
      </PageHead>
      {page && <Parts page={page} />}
    </main>
  );
}

function factsOf(
  { players, rounds, window, teams, phase, group, open_to_bots: isOpenToBots }: TournamentPage,
  now: number,
) {
  const count = rounds.filter(({ state }) => state !== "void" && state !== "skipped").length;
  const began = phase === "finished" && rounds.find((round) => round.starts_at)?.starts_at;
  return [
    playersText(players),
    group && t("Members only"),
    isOpenToBots && t("Open to bots"),
    teams.length > 0 && t("{teams, plural, one {# team} other {# teams}}", { teams: teams.length }),
    window
      ? t("{count, plural, one {# chart} other {# charts}} in {length}", {
          count,
          length: duration(window.duration_s),
        })
      : t("{count, plural, one {# round} other {# rounds}}", { count }),
    window &&
      t("{from} to {to}", { from: datedText(window.opens_at, now), to: datedText(window.closes_at, now) }),
    began ? new Date(began).toLocaleDateString(undefined, { dateStyle: "long" }) : null,
  ];
}

function Parts({ page }: { page: TournamentPage }) {
  const isOver = page.phase === "finished";
  const podium = isOver ? podiumOf(page) : [];
  const rulings = sentences(
    disqualifiedText(page),
    page.is_abandoned && t("Its last host has deleted their profile."),
  );
  const aside = (
    <div class="column aside">
      <Programme page={page} />
      <Invitation />
    </div>
  );
  // Once it is over, the results come before the programme.
  return (
    <div class="column parts">
      {podium.length > 0 && (
        <div class="card winners">
          <Podium ranking={podium} />
        </div>
      )}
      {rulings && <p class="notice">{rulings}</p>}
      <div class="columns now">
        <div class="column">
          <OwnPart page={page} />
          <Announcements page={page} />
          <LiveRound />
        </div>
        {!isOver && aside}
      </div>
      <Tables page={page} />
      {isOver && aside}
    </div>
  );
}

function Announcements({ page: { announcements } }: { page: TournamentPage }) {
  if (!announcements.length) return null;
  const lines = announcements.map(({ at, text }, index) => (
    <li key={index}>
      <p dir="auto">{text}</p>
      <span class="muted">{momentText(at, follower.clock.now())}</span>
    </li>
  ));
  return (
    <section class="card stack" aria-label={t("Announcements")}>
      <h2>{t("Announcements")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol class="announcements" tabIndex={0} aria-label={t("Latest first")}>
        {lines.reverse()}
      </ol>
    </section>
  );
}

showPage(Tournament, { genre: () => (follower.status?.next_round ?? follower.status?.round)?.chart.genre });
