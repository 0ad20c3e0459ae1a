import type { ComponentChildren } from "preact";
import type { ChallengeMade, OwnChart } from "wire";
import { rich, t } from "../../lib/messages";
import { api, type Refusal } from "../../net/api";
import { enterRace, enterRoom, goOnce } from "../../net/navigate";
import { Importer, type Use } from "./importer";

function passOn(refusal: Refusal) {
  throw refusal;
}

async function newChallenge(chart: OwnChart) {
  return `/challenge/${(await api<ChallengeMade>("/challenges", { chart })).id}`;
}

const RACE: Use = [t("Race it"), (chart) => enterRace({ chart }, passOn)];
const ALONE: Use = [t("Play it alone"), (chart) => enterRoom("/solo", { chart }, "", passOn)];
const CHALLENGE: Use = [t("Make a challenge"), (chart) => goOnce(() => newChallenge(chart), passOn)];

async function inEditor({ text, title, author }: OwnChart) {
  // So that what is no chart is refused here, where it can be put right.
  await api("/editor/open", { text });
  return `/editor#${new URLSearchParams({ chart: text, title: title ?? "", author: author ?? "" })}`;
}

const EDIT: Use = [t("Open in the editor"), (chart) => goOnce(() => inEditor(chart), passOn)];

/** A card in which a pasted chart is raced, played alone, turned into a challenge or edited. */
export function OwnChartCard({ first, children }: { first: "race" | "alone"; children?: ComponentChildren }) {
  return (
    <Importer
      id="own-chart"
      class="card"
      uses={first === "race" ? [RACE, ALONE, CHALLENGE, EDIT] : [ALONE, RACE, CHALLENGE, EDIT]}
    >
      <h2>{t("Bring your own chart")}</h2>
      <p class="muted">
        {rich("Paste one here, or <a>make your own in the editor</a>.", {
          a: (words) => <a href="/editor">{words}</a>,
        })}
      </p>
      {children}
    </Importer>
  );
}
