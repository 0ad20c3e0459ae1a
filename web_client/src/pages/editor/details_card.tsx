import type { BoardSymmetry } from "wire";
import { t } from "../../lib/messages";
import { CreditFields, creditsOf } from "../../parts/chart/credit_fields";
import { Select } from "../../parts/controls/form";
import { SizeChooser } from "./outline/size_chooser";
import { draft, edit, symmetry, wantedSymmetry } from "./state";
import { easel } from "./tools/chosen";

const SYMMETRIES: Record<BoardSymmetry["id"], string> = {
  "half-turn": t("Half turn"),
  "third-turn": t("Third of a turn"),
  "quarter-turn": t("Quarter turn"),
  "sixth-turn": t("Sixth of a turn"),
  "left-right": t("Left and right"),
  "top-bottom": t("Top and bottom"),
  "both-mirrors": t("Both mirrors"),
  "falling-diagonal": t("Falling diagonal"),
  "rising-diagonal": t("Rising diagonal"),
};

export function Credits() {
  return (
    <CreditFields
      value={creditsOf(draft.value)}
      onChange={(credits) => edit((chart) => ({ ...chart, ...credits }), "credits")}
    />
  );
}

/** The board's size and symmetry, and the chart's title and author. */
export function DetailsCard() {
  const offered = easel.value?.symmetries ?? [];
  return (
    <section id="details" class="card stack" aria-label={t("The chart")}>
      <div class="row">
        <SizeChooser />
      </div>
      <Select
        label={t("Symmetry")}
        disabled={!offered.length}
        value={symmetry.value?.id ?? null}
        options={[[null, t("None")], ...offered.map(({ id }) => [id, SYMMETRIES[id]] as const)]}
        onChange={(id) => {
          wantedSymmetry.value = id;
        }}
      />
      <Credits />
    </section>
  );
}
