import "./podium.css";
import { t } from "../../lib/messages";
import { Name } from "../people/name";
import type { Placed } from "./standings";

export type { Placed };

const MOST_ON_A_STEP = 3;

/** Those who share a place share its step. It is drawn in em, so the font size of its place scales it. */
export function Podium({ ranking }: { ranking: Placed[] }) {
  const steps = [1, 2, 3]
    .map((place) => ranking.filter((row) => row.place === place))
    .filter(({ length }) => length);
  if (!steps.length) return null;
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {steps.map((placed) => {
        const [[{ place, score }], more] = [placed, placed.length - MOST_ON_A_STEP];
        return (
          <li key={place} data-place={place}>
            {placed.slice(0, MOST_ON_A_STEP).map(({ name }, index) => (
              <Name key={index} name={name} />
            ))}
            {more > 0 && <span class="podium-score">{t("and {more} more", { more })}</span>}
            {score && <span class="podium-score">{score}</span>}
            <span class="podium-stone">
              <span>{place}</span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
