import "./challenge.css";
import { useState } from "preact/hooks";
import type { ChallengeInfo } from "wire";
import { isolated } from "../../lib/format";
import { lazy } from "../../lib/lazy";
import { rich, t } from "../../lib/messages";
import { load } from "../../net/load";
import { creditText } from "../../parts/chart/billing";
import { Embedding } from "../../parts/embedding/embedding";
import { PlaceInSet } from "../../parts/sets/place_in_set";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Attempt } from "./attempt";
import { AttemptsCard } from "./attempts_card";
import { CommentsCard } from "./comments_card";
import { CorrectionsCard } from "./corrections_card";
import { MakersCard } from "./makers_card";
import type { RevisionChoice } from "./revision_chooser";
import { TimesCard } from "./times_card";

const picture = lazy(() => import("./own_chart"));
const id = location.pathname.split("/")[2];
const info = load<ChallengeInfo>(`/challenges/${id}`, { topic: [`challenge:${id}`, "me"] });

type Published = NonNullable<ChallengeInfo["published"]>;

function ChallengePage({ challenge }: { challenge: ChallengeInfo }) {
  const [earlier, setEarlier] = useState<number | null>(null);
  const { published } = challenge;
  const own = published?.id === id ? published : null;
  const choice = { challenge, earlier, onChoose: setEarlier };
  return (
    <main class="page">
      <PageHead part="race" title={<bdi>{heading(challenge)}</bdi>}>
        <Byline challenge={challenge} />
        <PlaceInSet challenge={id} />
      </PageHead>
      {own?.yours ? <ForSetter published={own} {...choice} /> : <ForRacers own={own} {...choice} />}
    </main>
  );
}

/** The chart and its link, and then what they come back for: how its solvers got on. */
function ForSetter({ published, ...choice }: RevisionChoice & { published: Published }) {
  const { challenge } = choice;
  const OwnChart = picture.value?.OwnChart;
  return (
    <>
      <div class="columns">
        <MakersCard challenge={challenge} onChange={info.set} />
        <Attempt challenge={challenge} source={info}>
          <div id="own-chart">{OwnChart && <OwnChart id={id} revision={published.revision} />}</div>
        </Attempt>
      </div>
      <AttemptsCard present={published.revision} {...choice} />
      <div class="columns">
        <div class="column">
          {published.comments_open && <CommentsCard published={published} />}
          <CorrectionsCard published={published} />
        </div>
        <div class="column">
          <TimesCard {...choice} />
          <Embedding challenge={challenge} />
        </div>
      </div>
    </>
  );
}

function ForRacers({ own, ...choice }: RevisionChoice & { own: Published | null }) {
  const { challenge } = choice;
  const { published } = challenge;
  return (
    <div class="columns">
      <div class="column">
        {challenge.yours && <MakersCard challenge={challenge} onChange={info.set} />}
        <Attempt challenge={challenge} source={info} />
        {own && <CorrectionsCard published={own} />}
      </div>
      <div class="column">
        <TimesCard {...choice} />
        {!(challenge.yours || challenge.gate) && <Embedding challenge={challenge} />}
        {published?.comments_open && <CommentsCard published={published} />}
        {challenge.yours && <Embedding challenge={challenge} />}
      </div>
    </div>
  );
}

function heading({ sender, gate, yours, chart, table, unranked }: ChallengeInfo) {
  if (gate) return t("The week's chart");
  if (!sender) return chart.title ?? (yours ? t("Your challenge") : t("A challenge"));
  if (yours) return t("Your challenge");
  const name = isolated(sender.name);
  if (!(table.you || unranked.length)) return t("Can you beat {name}?", { name });
  return table.you && table.you.time_ms < sender.time_ms
    ? t("You beat {name}", { name })
    : t("You have raced {name}", { name });
}

function Byline({ challenge: { sender, gate, chart } }: { challenge: ChallengeInfo }) {
  const { author } = chart;
  const words = gate ? (
    <a href={`/groups/${gate.key}`}>{t("Back to the group")}</a>
  ) : sender ? (
    creditText(chart)
  ) : (
    author && rich("by <bdi>{author}</bdi>", { author, bdi: (name) => <bdi>{name}</bdi> })
  );
  return words ? <p class="byline">{words}</p> : null;
}

showPage(
  () => (
    <Loaded from={info} isPage>
      {(challenge) => <ChallengePage challenge={challenge} />}
    </Loaded>
  ),
  { genre: () => info.value?.chart.genre },
);
