import "./track.css";
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { animate } from "../../lib/motion";
import { useSteady } from "../../lib/steady";
import { Lane } from "./lane";
import { lanesOf, standingOf } from "./lanes";
import { ordinal, type RaceSnapshot } from "./ranking";
import { heldRanking } from "./running_order";
import { useSlidingRows } from "./sliding_rows";

interface TrackProps {
  /** A signal, so that one racer's progress renders only their lane. */
  race: ReadonlySignal<RaceSnapshot>;
  /** The time on the viewer's timeline. */
  now: () => number;
  /** Laid over the track, whose size never changes during a race. */
  children?: ComponentChildren;
}

/** Everyone runs towards one finish line, and the lanes swap when someone is overtaken. */
export function Track({ race, now, children }: TrackProps) {
  const rank = useMemo(heldRanking, []);
  const order = useRef<string[]>([]);
  const { lanes, standing, isSeated, letters } = useSteady(() => {
    const { you, racers } = race.value;
    const ranked = rank(race.value);
    return {
      lanes: lanesOf(ranked, you, order.current),
      standing: standingOf(ranked, you),
      letters: Math.max(
        ...Object.values(racers).map(({ name, isLaneless }) => (isLaneless ? 0 : name.length)),
      ),
      isSeated: Boolean(racers[you ?? ""]),
    };
  }, [race]);
  order.current = lanes.map(({ player }) => player);
  const list = useRef<HTMLUListElement>(null);
  useSlidingRows(list, order.current.join());
  return (
    <div class={classes("track", !isSeated && "whole")} style={{ "--letters": letters }}>
      <OwnPlace {...standing} />
      <ul ref={list} class="lanes" tabIndex={isSeated ? undefined : 0} aria-label={t("Progress")}>
        {lanes.map((lane) => (
          <Lane key={lane.player} {...lane} race={race} now={now} />
        ))}
      </ul>
      {children}
    </div>
  );
}

/** A new place rolls in from the side that the racer is moving to, in green for a gain and red for a loss. */
function OwnPlace({ place, count, text, news }: ReturnType<typeof standingOf>) {
  const figure = useRef<HTMLElement>(null);
  const last = useRef(place);
  useLayoutEffect(() => {
    const gain = place && last.current ? Math.sign(last.current - place) : 0;
    last.current = place;
    if (!gain || !figure.current) return;
    const color = gain > 0 ? "var(--good)" : "var(--bad)";
    const frames = [
      { translate: `0 ${gain * 15}%`, scale: 1 + gain / 5, color, easing: "ease-out" },
      { translate: "0 0", scale: 1, color, offset: 0.2 },
      { color, offset: 0.7 },
    ];
    animate(figure.current, frames, { duration: 1400 });
  }, [place]);
  return (
    <p class="own-place" data-place={place}>
      <b ref={figure} aria-hidden="true">
        {place ? ordinal(place) : <span class="flag" />}
      </b>
      {place && <small aria-hidden="true">{t("of {count}", { count })}</small>}
      {place && <span class="unseen">{text}</span>}
      <span class="news">{news}</span>
    </p>
  );
}
