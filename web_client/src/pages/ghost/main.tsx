import type { GhostInfo } from "wire";
import { exactTime, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { catalogue } from "../../net/catalogue";
import { latestOf, load } from "../../net/load";
import { goOnce, newRoom } from "../../net/navigate";
import { billingText, creditText, Facts } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import { ensureName } from "../../parts/people/ask_for_name";
import { HowToPlay } from "../../parts/results/attempt";
import { Challengers } from "../../parts/results/challengers";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { termsText } from "./terms";

const id = location.pathname.split("/")[2];
const info = load<GhostInfo>(`/ghosts/${id}`, { topic: [`ghost:${id}`, "me"] });

function Ghost({ ghost }: { ghost: GhostInfo }) {
  const { chart, attempt, resumes, sent } = ghost;
  const offered = attempt.kind === "collection" ? catalogue().value : undefined;
  const title = offered?.charts.find((listed) => listed.id === attempt.key)?.title;
  const time = exactTime(ghost.time_ms);

  /** Only on the terms that the page showed at the press. Midnight or another tab may be ahead. */
  async function start() {
    if (!sent && !(await ensureName(t("The ghost's sender sees this name, and how you did.")))) return false;
    const latest = await latestOf(info);
    if (attempt.practice || !latest.attempt.practice)
      return newRoom("/solo", { chart: { source: "ghost", id } });
    toast(termsText(latest, title));
    return false;
  }

  return (
    <main class="narrow card stack">
      <PageHead part="profile" title={heading(ghost)} />
      <Facts
        id="billing"
        facts={[
          creditText(chart),
          billingText(chart),
          sent ? t("Your time: {time}", { time }) : t("Their time: {time}", { time }),
        ]}
      />
      {sent && (
        <>
          <h2>{t("How friends did")}</h2>
          <div id="challengers" class="stack">
            <Challengers ghost={sent} />
          </div>
          <h2>{t("Race it yourself")}</h2>
        </>
      )}
      <p>
        {t(
          "You get the same chart, and see the ghost's progress as if it raced beside you. Whether or not your run counts, you are told who won.",
        )}
      </p>
      <p id="terms" class="notice">
        {termsText(ghost, title)}
      </p>
      <Button look="primary" large aria-describedby="terms" onClick={() => goOnce(start)}>
        {resumes ? t("Resume") : t("Start")}
      </Button>
      <HowToPlay genre={chart.genre} />
    </main>
  );
}

function heading({ time_ms: time, sent, yours, ...ghost }: GhostInfo) {
  const name = isolated(ghost.name);
  if (sent) return t("Your ghost");
  if (!yours) return t("Can you beat {name}?", { name });
  return (yours.time_ms ?? time) < time
    ? t("You beat {name}", { name })
    : t("You have raced {name}", { name });
}

showPage(
  () => (
    <Loaded from={info} isPage>
      {(ghost) => <Ghost ghost={ghost} />}
    </Loaded>
  ),
  { genre: () => info.value?.chart.genre },
);
