import type { ComponentChildren } from "preact";
import type { ChallengeMade, OwnChart } from "wire";
import { t } from "../../lib/messages";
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

/** A card in which a pasted chart is raced, played alone or turned into a challenge. */
export function OwnChartCard({ first, children }: { first: "race" | "alone"; children?: ComponentChildren }) {
  return (
    <Importer
      id="own-chart"
      class="card"
      uses={first === "race" ? [RACE, ALONE, CHALLENGE] : [ALONE, RACE, CHALLENGE]}
    >
      <h2>{t("Bring your own chart")}</h2>
      {children}
    </Importer>
  );
}
