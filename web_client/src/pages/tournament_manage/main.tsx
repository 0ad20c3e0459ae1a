import "./manage.css";
import { useEffect } from "preact/hooks";
import type { Programme } from "wire";
import { duration, isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import { readCatalogue } from "../../net/catalogue";
import { load } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { ensureName } from "../../parts/people/ask_for_name";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded, Problem } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { PlayedBefore } from "../../parts/sign_in/played_before";
import { type Desk, openDesk } from "./desk";
import { Endings } from "./endings";
import { Hosts } from "./hosts";
import { Players } from "./players";
import { Reviews } from "./reviews";
import { RoundEditor } from "./round_editor";
import { Rounds } from "./rounds";
import { Announce, Running } from "./running";
import { Settings } from "./settings";

const { code } = site.page;
/** From the co-host link. */
const key = location.hash.slice(1);

const opened = load(async () => {
  const path = `/tournaments/${code}`;
  const [programme, { charts }] = await Promise.all([
    key ? api<Programme>(`${path}/hosts`, { key }) : api<Programme>(`${path}/programme`),
    readCatalogue(),
  ]);
  if (location.search === "?copy") toast(t("This is the copy. It has its own link, and no players yet."));
  // The key must not stay on a screen that others see, or go with an address that is copied for the players.
  history.replaceState(null, "", location.pathname);
  if (key) ensureName(t("The other hosts see this name.")).catch(console.error);
  return openDesk(code, programme, charts);
});

function Page() {
  const { refusal } = opened;
  const wayIn = t(
    "If you run this tournament, open it in the browser in which you made it, or open its co-host link.",
  );
  if (refusal?.code === "not-host") return <NotHost why={key ? refusal.message : wayIn} />;
  return (
    <Loaded from={opened} isPage>
      {(desk) => <Manage desk={desk} />}
    </Loaded>
  );
}

function NotHost({ why }: { why: string }) {
  return (
    <main class="narrow card stack">
      <PageHead part="tournaments" title={t("This page is for the hosts")} />
      <p>{why}</p>
      <Button look="primary" href={`/t/${code}`}>
        {t("Go to the tournament")}
      </Button>
      <PlayedBefore />
    </main>
  );
}

function Manage({ desk }: { desk: Desk }) {
  const { status, refusal } = desk.follower;
  const { title } = desk.programme.value;
  const editing = desk.editing.value;
  useEffect(() => {
    document.title = t("Manage {title} · {site}", { title: isolated(title), site: site.site_name });
  }, [title]);
  if (!status) return refusal ? <Problem refusal={refusal} /> : null;
  if (!status.is_host) return <NotHost why={t("You are no longer a host of this tournament.")} />;
  return (
    <main class="page manage">
      <PageHead part="tournaments" title={<bdi>{title}</bdi>}>
        <p class="muted">{factsOf(desk.programme.value)}</p>
      </PageHead>
      <div class="manage-columns">
        <div class="column">
          <Running desk={desk} status={status} />
          <Reviews desk={desk} />
        </div>
        <Rounds desk={desk} />
        <div class="column">
          <Settings desk={desk} />
          <Announce desk={desk} status={status} />
          <Players desk={desk} status={status} />
          <Hosts programme={desk.programme} />
          <Endings desk={desk} status={status} />
        </div>
      </div>
      {editing !== null && <RoundEditor key={editing} desk={desk} roundKey={editing} />}
    </main>
  );
}

function factsOf({ rounds, window, teams, group, public: isListed }: Programme) {
  const count = rounds.filter(({ state }) => state !== "void" && state !== "skipped").length;
  return sentences(
    window
      ? t("{count, plural, one {# chart} other {# charts}} in {time}.", {
          count,
          time: duration(window.duration_s),
        })
      : teams.length
        ? t(
            "{count, plural, one {# round} other {# rounds}}, {teams, plural, one {# team} other {# teams}}.",
            { count, teams: teams.length },
          )
        : t("{count, plural, one {# round} other {# rounds}}.", { count }),
    group
      ? t("Only the group's members can see it.")
      : isListed
        ? t("Anyone can find it.")
        : t("Only those with its link or code can find it."),
  );
}

// Opening the co-host link over this page changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());
showPage(Page);
