import type { Feedback, Step } from "wire";
import { classes } from "../../../lib/classes";
import { clockTime } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { StepReader } from "../../../parts/board/step_reader";
import { Button } from "../../../parts/controls/button";
import { Icon } from "../../../parts/controls/icon";
import { dismiss } from "./finish";
import { Sheet } from "./sheet";
import { board, stepAt, wantedStep } from "./showing";

/** Par, the cost of each step as a chart, and the steps themselves. */
export function SolvingPath({ feedback: { path = [], par_ms, hardest } }: { feedback: Feedback }) {
  if (!path.length) return null;
  const [place, peak] = [stepAt.value, hardest ?? 0];
  const open = (at: number) => {
    dismiss();
    wantedStep.value = at;
  };
  return (
    <>
      <dl class="path-facts">
        <div>
          <dt>{t("Par")}</dt>
          <dd>{clockTime(par_ms ?? 0)}</dd>
        </div>
        <div>
          <dt>{t("Steps")}</dt>
          <dd>{path.length}</dd>
        </div>
        <div>
          <dt>{t("Hardest step")}</dt>
          <dd>{path[peak].name}</dd>
        </div>
      </dl>
      <Costs path={path} peak={peak} place={null} />
      <div class="even-buttons">
        <Button onClick={() => open(0)}>{t("Step through")}</Button>
        <Button onClick={() => open(peak)}>{t("Hardest moment")}</Button>
      </div>
      {place !== null && <Stepper path={path} peak={peak} place={place} />}
    </>
  );
}

interface PathProps<Place> {
  path: Step[];
  peak: number;
  place: Place;
}

function Stepper({ path, peak, place }: PathProps<number>) {
  const go = (to: number | null) => {
    wantedStep.value = to === null ? null : (to + path.length) % path.length;
  };
  const values = { step: place + 1, steps: path.length, name: path[place].name };
  const title =
    place === peak
      ? t("Step {step} of {steps}, the hardest: {name}", values)
      : t("Step {step} of {steps}: {name}", values);
  return (
    <Sheet label={t("Solving path")} onClose={() => go(null)}>
      <div class="path-controls">
        <Button aria-label={t("Previous step")} onClick={() => go(place - 1)}>
          <Icon path="m15 5-7 7 7 7" />
        </Button>
        <div class="scrubber">
          <Costs path={path} peak={peak} place={place} />
          <input
            type="range"
            aria-label={t("Step")}
            aria-valuetext={title}
            max={path.length - 1}
            value={place}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
        </div>
        <Button aria-label={t("Next step")} onClick={() => go(place + 1)}>
          <Icon path="m9 5 7 7-7 7" />
        </Button>
        <Button onClick={() => go(null)}>{t("Done")}</Button>
      </div>
      {board.value && (
        <StepReader view={board.value} step={path[place]}>
          <strong>{title}</strong>
        </StepReader>
      )}
    </Sheet>
  );
}

/** A bar for each step, as tall as it takes a solver long. */
function Costs({ path, peak, place }: PathProps<number | null>) {
  const most = Math.max(1, ...path.map(({ cost = 0 }) => cost));
  return (
    <div class="step-costs" aria-hidden="true">
      {path.map(({ cost = 0 }, index) => (
        <i
          key={index}
          class={classes(index === peak && "peak", index === place && "now")}
          style={{ height: `${Math.max(6, (100 * cost) / most)}%` }}
        />
      ))}
    </div>
  );
}
