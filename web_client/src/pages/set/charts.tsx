import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SetEntry, SetInfo } from "wire";
import { exactTime, isolated } from "../../lib/format";
import { dotted, t } from "../../lib/messages";
import { announce, toast, toastError } from "../../lib/notices";
import { billingText } from "../../parts/chart/billing";
import { Mosaic } from "../../parts/chart/mosaic";
import { Button } from "../../parts/controls/button";
import { Icon } from "../../parts/controls/icon";
import { REVIEW_LABELS } from "../../parts/ranking/review";
import { receptionText } from "../../parts/results/reception";
import { entryName } from "../../parts/sets/words";
import { change, listingOf } from "./state";

const [UP, DOWN, CROSS, TICK] = ["M6 14l6-6 6 6", "M6 10l6 6 6-6", "M7 7l10 10M17 7L7 17", "M5 12l5 5 9-10"];

export function Charts({ set: { charts, yours } }: { set: SetInfo }) {
  const card = useRef<HTMLElement>(null);
  const [isArranging, setArranging] = useState(false);
  // The page's head names an author whom all the charts share.
  const namesAuthors = new Set(charts.map(({ chart }) => chart.author)).size > 1;
  // A row that is moved loses the focus, and one that goes takes it along.
  const focused = card.current?.contains(document.activeElement) && (document.activeElement as HTMLElement);
  useLayoutEffect(() => {
    if (focused && focused !== document.activeElement)
      (focused.isConnected ? focused : card.current)?.focus();
  });
  return (
    <section ref={card} class="card set-charts" aria-label={t("Charts")} tabIndex={-1}>
      {yours && charts.length > 0 && (
        <div class="row spread">
          <h2>{t("Charts")}</h2>
          <Button look="link" onClick={() => setArranging(!isArranging)}>
            {isArranging ? t("Done") : t("Reorder or take out")}
          </Button>
        </div>
      )}
      {charts.length ? (
        <ol>
          {charts.map((entry, index) => (
            <Row
              key={entry.id}
              entry={entry}
              place={index + 1}
              count={charts.length}
              {...{ yours, isArranging, namesAuthors }}
            />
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
  isArranging: boolean;
  namesAuthors: boolean;
}

function Row(props: RowProps) {
  const { entry, place, yours, isArranging, namesAuthors } = props;
  const { id, chart, is_closed: isClosed } = entry;
  const name = entryName(chart, place);
  const author = namesAuthors && chart.author && t("By {author}", { author: isolated(chart.author) });
  const listing = yours && !isArranging && listingOf(id);
  return (
    <li>
      {!isArranging && <span class="set-place">{place}</span>}
      <Mosaic id={chart.genre} />
      <div class="set-words">
        {isClosed && !yours ? <strong>{name}</strong> : <a href={`/challenge/${id}`}>{name}</a>}
        <p class="muted">{dotted(billingText(chart), author)}</p>
        {listing && <p class="muted">{receptionText(listing)}</p>}
        <p class="set-tags">
          {yours && chart.caveat === "several-solutions" && <span class="tag">{t("Several solutions")}</span>}
          {isClosed && <span class="tag">{t("Closed for now")}</span>}
          {!yours && <Stage entry={entry} />}
        </p>
      </div>
      {isArranging && <Arranging {...props} name={name} />}
      {!yours && entry.progress === "solved" && !entry.review_state && <Solved time={entry.time_ms} />}
    </li>
  );
}

function Stage({ entry: { progress, review_state: review } }: { entry: SetEntry }) {
  if (review) return <span class="tag">{REVIEW_LABELS[review]}</span>;
  return progress === "begun" ? <span class="tag">{t("Begun")}</span> : null;
}

function Solved({ time }: { time: number | null }) {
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
