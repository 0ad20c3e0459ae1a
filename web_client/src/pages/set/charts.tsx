import { useLayoutEffect, useRef } from "preact/hooks";
import type { SetEntry, SetInfo } from "wire";
import { exactTime, isolated } from "../../lib/format";
import { dotted, t } from "../../lib/messages";
import { announce, toast, toastError } from "../../lib/notices";
import { billingText } from "../../parts/chart/billing";
import { Mosaic } from "../../parts/chart/mosaic";
import { Button } from "../../parts/controls/button";
import { Icon } from "../../parts/controls/icon";
import { REVIEW_LABELS } from "../../parts/ranking/review";
import { entryName } from "../../parts/sets/words";
import { change } from "./state";

const [UP, DOWN, CROSS, TICK] = ["M6 14l6-6 6 6", "M6 10l6 6 6-6", "M7 7l10 10M17 7L7 17", "M5 12l5 5 9-10"];

export function Charts({ set: { charts, yours } }: { set: SetInfo }) {
  const card = useRef<HTMLElement>(null);
  // A row that is moved loses the focus, and one that goes takes it along.
  const focused = card.current?.contains(document.activeElement) && (document.activeElement as HTMLElement);
  useLayoutEffect(() => {
    if (focused && focused !== document.activeElement)
      (focused.isConnected ? focused : card.current)?.focus();
  });
  return (
    <section ref={card} class="card set-charts" aria-label={t("Charts")} tabIndex={-1}>
      {charts.length ? (
        <ol>
          {charts.map((entry, index) => (
            <Row key={entry.id} entry={entry} place={index + 1} count={charts.length} yours={yours} />
          ))}
        </ol>
      ) : (
        <p class="muted">{yours ? t("Add the first charts below.") : t("This set has no charts yet.")}</p>
      )}
    </section>
  );
}

interface RowProps {
  entry: SetEntry;
  place: number;
  count: number;
  yours: boolean;
}

function Row(props: RowProps) {
  const { entry, place, yours } = props;
  const { id, chart, is_closed: isClosed } = entry;
  const name = entryName(chart, place);
  return (
    <li>
      {!yours && <span class="set-place">{place}</span>}
      <Mosaic id={chart.genre} />
      <div class="set-words">
        {isClosed && !yours ? <strong>{name}</strong> : <a href={`/challenge/${id}`}>{name}</a>}
        <p class="muted">
          {dotted(billingText(chart), chart.author && t("By {author}", { author: isolated(chart.author) }))}
        </p>
      </div>
      {isClosed && <span class="tag">{t("Closed for now")}</span>}
      {yours ? <Arranging {...props} name={name} /> : <Progress entry={entry} />}
    </li>
  );
}

function Progress({ entry: { progress, time_ms: time, review_state: review } }: { entry: SetEntry }) {
  if (review) return <span class="tag">{REVIEW_LABELS[review]}</span>;
  if (progress !== "solved") return progress === "begun" ? <span class="tag">{t("Begun")}</span> : null;
  return (
    <span class="set-solved time">
      <Icon path={TICK} />
      {time === null ? t("Solved") : <span class="unseen">{t("Solved")}</span>}
      {time !== null && exactTime(time)}
    </span>
  );
}

function Arranging({ entry: { id: challenge }, place, count, name }: RowProps & { name: string }) {
  async function moveTo(to: number) {
    if (to < 1 || to > count) return;
    await change("/move", { challenge, place: to });
    announce(t("{name} is now number {to} of {count}.", { name, to, count }));
  }

  async function takeOut() {
    await change("/remove", { challenge });
    toast(t("{name} is out of the set. Its own link stays.", { name }));
  }

  const step = (by: number, label: string, path: string) => (
    <Button
      look="quiet"
      aria-label={label}
      aria-disabled={place + by < 1 || place + by > count}
      onClick={() => moveTo(place + by)}
    >
      <Icon path={path} />
    </Button>
  );
  return (
    <div class="set-arranging">
      <select
        aria-label={t("Place of {name}", { name })}
        value={place}
        onChange={({ currentTarget: select }) =>
          moveTo(Number(select.value)).catch((refusal) => {
            select.value = String(place);
            toastError(refusal);
          })
        }
      >
        {Array.from({ length: count }, (_, index) => (
          <option key={index} value={index + 1}>
            {index + 1}
          </option>
        ))}
      </select>
      {step(-1, t("Move {name} up", { name }), UP)}
      {step(1, t("Move {name} down", { name }), DOWN)}
      <Button
        look="quiet"
        guarded={String(count)}
        aria-label={t("Take {name} out", { name })}
        onClick={takeOut}
      >
        <Icon path={CROSS} />
      </Button>
    </div>
  );
}
