import "./moment_card.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drawing, Tally } from "wire";
import { pile } from "../../board/pile";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { tintOf } from "../people/looks";
import { closenessText, failedBoardText } from "../story/closeness";
import type { Moment } from "./moments";

const TILES = [...Array(16).keys()];

/** It plays once, so give each its own `key`. Screen readers are told apart from it, and of fewer. */
export function MomentCard({ moment, drawing }: { moment: Moment; drawing: Drawing }) {
  if (moment.kind === "go")
    return (
      <div class="moment" data-kind="go" aria-hidden="true">
        <b>{t("Go!")}</b>
      </div>
    );
  const tally = moment.kind !== "failed" && drawing.can_drop && moment.tally;
  return (
    <div
      class="moment"
      data-kind={moment.kind}
      data-place={moment.kind === "finish" ? moment.place : undefined}
      style={tintOf(moment.player)}
      aria-hidden="true"
    >
      {tally ? (
        <FallingPile drawing={drawing} tally={tally} />
      ) : (
        <FullBoard isRight={moment.kind === "finish"} />
      )}
      <div class="moment-words">
        <span class="moment-who">
          <span class="pebble" />
          <bdi class="name">{moment.name}</bdi>
        </span>
        <b>{headline(moment)}</b>
        {moment.kind === "finish" && <span class="time">{clockTime(moment.time)}</span>}
      </div>
    </div>
  );
}

function headline(moment: Exclude<Moment, { kind: "go" }>) {
  if (moment.kind === "failed") return failedBoardText();
  if (moment.kind !== "finish") return closenessText(moment.tally);
  return t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}!", { place: moment.place });
}

function FallingPile({ drawing, tally }: { drawing: Drawing; tally: Tally }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.replaceChildren(pile(drawing, tally, true)), [drawing, tally]);
  return <div ref={place} class="moment-picture" />;
}

/** For a genre with no drop. It is the same for every board. */
function FullBoard({ isRight }: { isRight: boolean }) {
  return (
    <div class="moment-picture full-board">
      {TILES.map((tile) => (
        <i key={tile} style={{ animationDelay: `${tile * 40}ms` }} />
      ))}
      <svg viewBox="0 0 10 10" aria-hidden="true">
        <path d={isRight ? "M2.500 5.300 4.300 7 7.600 3.200" : "M3 3 7 7M7 3 3 7"} />
      </svg>
    </div>
  );
}
