import "./tournaments.css";
import { signal } from "@preact/signals";
import type { GroupList, TournamentLists, TournamentMade, TournamentTemplates } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { latestOf, load } from "../../net/load";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { Select } from "../../parts/controls/form";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { TournamentList } from "../../parts/tournament/list";

const BLANK = {
  id: "blank",
  summary: t("One round to begin with. Add your own charts, or choose from the collection."),
  tournament: { title: t("Tournament"), rounds: [{}] },
};

const lists = load<TournamentLists>("/tournaments?yours", {
  topic: (shown) => ["tournaments", `own-tournaments:${shown?.yours[0]?.code ?? "none"}`],
});
const offered = load<TournamentTemplates>("/tournament-templates");
const own = load<GroupList>("/groups", { topic: "me" });
/** The group that a new tournament is for. */
const group = signal(new URLSearchParams(location.search).get("group") || null);
const isFromGroup = group.peek() !== null;

async function make(id: string) {
  // A contest's closing time counts from when the templates were fetched, and this page may be days old.
  const { tournament } = (await latestOf(offered)).templates.find((each) => each.id === id) ?? BLANK;
  return `/t/${(await api<TournamentMade>("/tournaments", { ...tournament, group: group.value })).code}/manage`;
}

function Lists({ yours, public: listed }: TournamentLists) {
  if (!yours.length && !listed.length) return null;
  return (
    <div class="columns">
      <TournamentList title={t("Yours")} tournaments={yours} />
      <TournamentList title={t("Open to all")} tournaments={listed} />
    </div>
  );
}

function WhoCanEnter() {
  if (!own.value) return null;
  const { groups } = own.value;
  const options = Object.entries(groups).map(
    ([id, title]) => [id, t("Only the members of {title}", { title: isolated(title) })] as const,
  );
  // Falling back to "anyone" unasked would open what was meant to be closed.
  if (group.value && !(group.value in groups)) options.push([group.value, t("A group that you are not in")]);
  if (!options.length) return null;
  return (
    <Select<string | null>
      label={t("Who can see it and enter")}
      class="who-can-enter"
      value={group.value}
      options={[[null, t("Anyone with its link")], ...options]}
      onChange={(id) => {
        group.value = id;
      }}
    />
  );
}

function Templates({ templates }: TournamentTemplates) {
  return (
    <ul class="templates">
      {[...templates, BLANK].map(({ id, summary, tournament }, index) => {
        const name = id === BLANK.id ? t("Blank programme") : tournament.title;
        return (
          <li key={id} class="card stack">
            <h3>{name}</h3>
            <p class="muted">{summary}</p>
            <Button
              look={!index && "primary"}
              aria-label={t("Create: {name}", { name })}
              onClick={() => goOnce(() => make(id))}
            >
              {t("Create")}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

showPage(() => (
  <main class="page">
    <PageHead part="tournaments" title={t("Tournaments")}>
      <p class="muted">
        {t("A puzzle evening or a weekend contest, with one link, one code and one table for everyone.")}
      </p>
    </PageHead>
    {!isFromGroup && <Loaded from={lists}>{(shown) => <Lists {...shown} />}</Loaded>}
    <section class="stack">
      <h2>{t("Run your own")}</h2>
      <p class="muted">
        {t("You can change its rounds and times afterwards. The charts are fresh, so you can race too.")}
      </p>
      <WhoCanEnter />
      <Loaded from={offered}>{(shown) => <Templates {...shown} />}</Loaded>
    </section>
  </main>
));
