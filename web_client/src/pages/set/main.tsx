import "./set.css";
import type { SetInfo } from "wire";
import { isolated } from "../../lib/format";
import { dotted, listed, t } from "../../lib/messages";
import { chartsText } from "../../parts/sets/words";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Adding } from "./adding";
import { Charts } from "./charts";
import { MakersCard } from "./makers_card";
import { OperatorsCard } from "./operators_card";
import { info } from "./state";
import { Uses } from "./uses";
import { VisitorsCard } from "./visitors_card";

const MOST_AUTHORS = 3;

function SetPage({ set }: { set: SetInfo }) {
  return (
    <main class="page">
      <PageHead part="solo" title={<bdi>{set.title}</bdi>}>
        <p class="set-byline">{dotted(chartsText(set.charts.length), authorsText(set))}</p>
      </PageHead>
      <div class={set.yours ? "set-columns" : "set-columns visited"}>
        <div class="column">
          <Charts set={set} />
          {set.yours && <Adding set={set} />}
        </div>
        <div class="column">
          {set.yours ? <MakersCard set={set} /> : <VisitorsCard set={set} />}
          {set.yours && set.charts.length > 0 && <Uses set={set} />}
          {set.may_pin && <OperatorsCard set={set} />}
        </div>
      </div>
    </main>
  );
}

/** Only if every chart has one, or it would credit someone with the others. */
function authorsText({ charts }: SetInfo) {
  const authors = [...new Set(charts.map(({ chart }) => chart.author))];
  if (!authors.length || authors.length > MOST_AUTHORS || !authors.every(Boolean)) return "";
  return t("By {author}", { author: listed(authors.map(isolated)) });
}

showPage(
  () => (
    <Loaded from={info} isPage>
      {(set) => <SetPage set={set} />}
    </Loaded>
  ),
  { genre: () => info.value?.charts[0]?.chart.genre },
);
