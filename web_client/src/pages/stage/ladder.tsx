import "./ladder.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { animate, FALLING } from "../../lib/motion";
import { Button } from "../../parts/controls/button";
import { tintOf } from "../../parts/people/looks";
import { Name, Pebble } from "../../parts/people/name";
import { onAir, pinned, togglePin } from "./commentary";
import { type Cell, COLUMN_GAP, fit, pageOf, widthInEm } from "./ladder_fit";
import { Pin } from "./pin";
import type { Turn } from "./slideshow";
import { pages } from "./state";

const MOVE_MS = 650;

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = "700 100px system-ui, sans-serif";

/** A list that fills its place with the largest letters that fit, and whose rows glide to their places. */
export function Ladder({ turn: { slide, rows, page } }: { turn: Turn }) {
  const [list, space] = useSpace();
  // It only grows, so that the columns do not come and go with a long word.
  const rowEm = useRef(0);
  rowEm.current = Math.max(
    rowEm.current,
    widthInEm(slide.rows, (text) => ruler.measureText(text).width / 100),
  );
  const fitted = space && fit(slide.rows.length, rowEm.current, space, rows[0]?.match ? 2 : 1);
  const { cells, count } = fitted ? pageOf(rows, fitted, page) : { cells: [], count: 1 };
  const shown = useUnhurried(cells, JSON.stringify([fitted, page]));
  useLayoutEffect(() => {
    pages.value = count;
    return () => {
      pages.value = 1;
    };
  }, [count]);
  const style = fitted && {
    fontSize: `${fitted.font}rem`,
    "--columns": fitted.columns,
    "--pitch": `${fitted.pitch}em`,
  };
  return (
    <section id="list">
      <div class="list-head">
        <h2 id="list-title">{slide.title}</h2>
        {slide.note && <p>{slide.note}</p>}
        {count > 1 && (
          <p id="list-page">{t("Page {page} of {pages}", { page: (page % count) + 1, pages: count })}</p>
        )}
      </div>
      <ol ref={list} id="ladder" style={style} aria-labelledby="list-title">
        {shown.map((cell) => (
          <Rung key={cell.row.id} {...cell} />
        ))}
      </ol>
    </section>
  );
}

/** The list's size, in rem. */
function useSpace() {
  const list = useRef<HTMLOListElement>(null);
  const [space, setSpace] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: size }]) => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSpace({ width: size.width / rem, height: size.height / rem });
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return [list, space] as const;
}

/** Rows that are on their way get there before they are sent elsewhere, unless the layout changes. */
function useUnhurried(cells: Cell[], layout: string) {
  const held = useRef({ cells, layout, until: 0 });
  const [last, now] = [held.current, performance.now()];
  if (layout === last.layout && now < last.until) return last.cells;
  const places = new Map(last.cells.map(({ row, x, y }) => [row.id, `${x} ${y}`]));
  const moves = cells.some(({ row, x, y }) => places.has(row.id) && places.get(row.id) !== `${x} ${y}`);
  held.current = { cells, layout, until: moves ? now + MOVE_MS : 0 };
  return cells;
}

function Rung({ row: { id, name, place, rise, note, value, done = 0, won, faint, match }, x, y }: Cell) {
  const element = useRef<HTMLLIElement>(null);
  const isPinned = pinned.value.includes(id);
  const was = useRef("");
  const translate = `calc(${x} * (100% + ${COLUMN_GAP}em)) ${y}em`;
  // A transition would be cut short, since a row that changes places also moves in the document.
  useLayoutEffect(() => {
    if (!element.current) return;
    if (was.current) {
      animate(
        element.current,
        { translate: [was.current, translate] },
        { duration: MOVE_MS, easing: "ease-in-out" },
      );
    } else {
      const frames = { opacity: [0, 1], transform: ["translateY(-0.8em)", "none"] };
      animate(element.current, frames, { duration: 260, delay: 7 * y, easing: FALLING, fill: "backwards" });
    }
    was.current = translate;
  }, [translate]);
  return (
    <li
      ref={element}
      class={classes(faint && "faint", match && "matched")}
      data-won={won ? (place ?? "match") : undefined}
      style={{ ...tintOf(id), "--done": done, translate }}
    >
      <span class="rung-bar" />
      {place !== undefined && <span class="rung-place">{place}</span>}
      {isPinned ? <Pin /> : <Pebble player={id} />}
      <Name name={name} />
      {!!rise && (
        <span class={classes("rung-rise", rise > 0 && "up")}>{rise > 0 ? `▲${rise}` : `▼${-rise}`}</span>
      )}
      <span class="rung-note">{note}</span>
      {value && <span class="rung-value">{value}</span>}
      {onAir.value?.pinnable.includes(id) && (
        <Button
          class="rung-pin"
          aria-label={t("Pin {name}", { name })}
          aria-pressed={isPinned}
          onClick={() => togglePin(id)}
        />
      )}
    </li>
  );
}
