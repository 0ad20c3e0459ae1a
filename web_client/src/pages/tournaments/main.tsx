import "./tournaments.css";
import type { TournamentLists, TournamentMade, TournamentTemplates } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { latestOf, load } from "../../net/load";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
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

async function make(id: string) {
  // A contest's closing time counts from when the templates were fetched, and this page may be days old.
  const { tournament } = (await latestOf(offered)).templates.find((each) => each.id === id) ?? BLANK;
  return `/t/${(await api<TournamentMade>("/tournaments", tournament)).code}/manage`;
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
    <Loaded from={lists}>{(shown) => <Lists {...shown} />}</Loaded>
    <section class="stack">
      <h2>{t("Run your own")}</h2>
      <p class="muted">
        {t("You can change everything afterwards. The charts are fresh, so you can race too.")}
      </p>
      <Loaded from={offered}>{(shown) => <Templates {...shown} />}</Loaded>
    </section>
  </main>
));
