import type { League, RatingTable } from "wire";
import { t } from "../../lib/messages";
import { load } from "../../net/load";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Ratings } from "./ratings";
import { Weeks } from "./weeks";

const league = load<League>(`/league${location.search}`, {
  topic: (week) => week && `league:${week.track}:${week.monday}`,
});
const ratings = load<RatingTable>("/ratings", { topic: ["ratings", "me"] });

showPage(() => (
  <Loaded from={league} isPage>
    {(shown) => (
      <main class="page">
        <PageHead part="league" title={t("League and ratings")} />
        <div class="columns">
          <Weeks league={shown} />
          <Loaded from={ratings}>{(table) => <Ratings table={table} />}</Loaded>
        </div>
      </main>
    )}
  </Loaded>
));
