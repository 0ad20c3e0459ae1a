import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlannedRound, Programme } from "wire";
import { duration } from "../../lib/format";
import { dotted, listed, t } from "../../lib/messages";
import { billingText, caveatText, creditText } from "../../parts/chart/billing";
import { useDropZone } from "../../parts/chart/drop_zone";
import { BatchFold } from "../../parts/chart_batch/batch_fold";
import { Button } from "../../parts/controls/button";
import { Icon } from "../../parts/controls/icon";
import { pointsText } from "../../parts/results/round_words";
import { type Desk, NEW } from "./desk";
import { canMove, takesRounds } from "./plans";
import { Tagged } from "./tagged";

const STATES = { ahead: "", racing: t("Racing"), ended: t("Ended"), void: t("Void"), skipped: t("Skipped") };
const SOURCES = { fresh: t("fresh"), collection: t("from the collection"), text: t("a host's own") };

export function chartText({ chart }: PlannedRound) {
  return listed([billingText(chart), creditText(chart) || SOURCES[chart.source]], "unit");
}

export function Rounds({ desk }: { desk: Desk }) {
  const programme = desk.programme.value;
  return (
    <section {...useDropZone(desk.batch.takeFiles)} class="card stack rounds" aria-label={t("Programme")}>
      <h2>{t("Programme")}</h2>
      <ol class="planned" aria-label={t("Rounds")}>
        {programme.rounds.map((round) => (
          <Round key={round.key} desk={desk} round={round} />
        ))}
      </ol>
      {takesRounds(programme) && (
        <>
          <Button
            onClick={() => {
              desk.editing.value = NEW;
            }}
          >
            {programme.window ? t("Add a chart") : t("Add a round")}
            {desk.roundDraft(NEW).draft.isEdited && <span class="tag">{t("Not saved")}</span>}
          </Button>
          <BatchFold batch={desk.batch} title={t("Paste or drop your own charts")} action={t("Add them")}>
            <p class="muted">
              {t("Each is added to the programme. You do not score on the charts that you bring.")}
            </p>
          </BatchFold>
        </>
      )}
    </section>
  );
}

function Round({ desk, round }: { desk: Desk; round: PlannedRound }) {
  const programme = desk.programme.value;
  const { key, name, number, is_fixed: isFixed } = round;
  const isUnsaved = !isFixed && desk.roundDraft(key).draft.isEdited;
  const pressed = useRef<HTMLElement | null>(null);
  // Moving a row in the page takes the keyboard's focus from it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) pressed.current?.focus({ preventScroll: true });
    pressed.current = null;
  }, [number]);

  const mover = (step: -1 | 1, label: string, icon: string) => (
    <Button
      look="quiet"
      aria-label={label}
      aria-disabled={!canMove(round, step, programme)}
      onClick={({ currentTarget }) => {
        if (!canMove(round, step, programme)) return;
        pressed.current = currentTarget;
        return desk.programme.move(key, step);
      }}
    >
      <Icon path={icon} />
    </Button>
  );

  return (
    <li data-state={round.state}>
      <Tagged name={name} tags={[...tagsOf(round, programme), isUnsaved && t("Not saved")]} />
      <div class="about">
        <p class="muted">{dotted(chartText(round), !programme.window && duration(round.time_limit_s))}</p>
        {round.chart.caveat && <p class="notice">{caveatText(round.chart)}</p>}
      </div>
      {!isFixed && mover(-1, t("Move {name} up", { name }), "m6 15 6-6 6 6")}
      {!isFixed && mover(1, t("Move {name} down", { name }), "m6 9 6 6 6-6")}
      <Button
        look="quiet"
        aria-label={isFixed ? t("Options: {name}", { name }) : t("Edit: {name}", { name })}
        onClick={() => {
          desk.editing.value = key;
        }}
      >
        {isFixed ? t("Options") : t("Edit")}
      </Button>
    </li>
  );
}

function tagsOf(
  { state, weight, cut, knockout, title, supplied_by_you: isOwn }: PlannedRound,
  { window }: Programme,
) {
  // A warm-up with no title is named as one.
  const worth =
    weight === 0 ? Boolean(title) && t("Warm-up") : weight > 1 && t("Points ×{weight}", { weight });
  return [
    STATES[state],
    window ? pointsText(weight) : knockout ? t("Knockout") : worth,
    cut !== null && t("Top {cut} go on", { cut }),
    isOwn && state === "ahead" && t("You sit out"),
  ];
}
