// A tool for each kind of clue, made from the easel's data.

import type { CluePlace, ClueTool, Easel } from "wire";
import { geometryOf } from "../../../board/geometry";
import { t } from "../../../lib/messages";
import { cursor } from "../canvas/cursor";
import { nearestSpot } from "../canvas/spots";
import { type BoardTool, draft, edit, type Spot, symmetry } from "../state";
import { clueAt, type Partner, partnersOf, partnersToFill, toolOf, withClue, withoutClue } from "./changes";
import { ClueIcon } from "./icons";
import { clueName, placeName } from "./names";
import { NumberPad } from "./number_pad";
import { afterKey, BACK, LESS, MORE, TURN } from "./typed";

/** A digit after a longer pause begins a new number, so that values can be tried one after another. */
const SAME_NUMBER_MS = 1200;

export const images = () => symmetry.peek()?.images ?? [];

export function clueTool(easel: Easel, tool: ClueTool): BoardTool {
  const { polygons } = geometryOf(easel.drawing);
  const { places, entry } = tool;
  const spots = places.map(
    ({ at, point, cells }): Spot => ({
      point,
      outline: tool.layer ? undefined : polygons[at],
      get name() {
        return placeName(easel, cells);
      },
    }),
  );
  return {
    id: `clue ${tool.kind}`,
    label: entry.name,
    icon: <ClueIcon easel={easel} tool={tool} />,
    spots: () => spots,
    lit: (spot) => (tool.layer ? places[spot].cells : places[spot].scope),
    partners: (spot) => partnersOf(tool, places[spot], images()).map(({ place }) => places.indexOf(place)),
    holds(spot) {
      const clue = clueAt(easel, draft.peek(), tool, places[spot].at);
      return clue ? clueName(easel, toolOf(easel, clue) ?? tool, clue.values) : t("no clue");
    },
    ...(entry.form === "mark" ? stamping(easel, tool) : typing(easel, tool, spots)),
  };
}

/** The values of this tool's own kind of clue in a place. */
function valuesAt(easel: Easel, tool: ClueTool, { at }: CluePlace) {
  const clue = clueAt(easel, draft.peek(), tool, at);
  return clue?.kind === tool.kind ? clue.values : null;
}

function stamp(easel: Easel, tool: ClueTool, swept: number[], values: number[] | null) {
  edit((start) =>
    swept.reduce((chart, spot) => {
      const place = tool.places[spot];
      return values
        ? withClue(easel, chart, tool, place, values, partnersToFill(easel, chart, tool, place, images()))
        : withoutClue(easel, chart, tool, place, images());
    }, start),
  );
}

function stamping(easel: Easel, tool: ClueTool): Pick<BoardTool, "help" | "apply"> {
  const choices = tool.entry.choices?.length ? tool.entry.choices.map(({ values }) => values) : [[]];
  return {
    help:
      choices.length > 1
        ? t("Each tap gives the next form of this clue, and the last one takes it away.")
        : t("Tap or drag to put it down, and again to take it away."),
    apply(swept, erases) {
      const held = valuesAt(easel, tool, tool.places[swept[0]]);
      const next = held ? choices.findIndex((values) => String(values) === String(held)) + 1 : 0;
      stamp(easel, tool, swept, erases ? null : (choices[next] ?? null));
    },
  };
}

let runs = 0;

function typing(
  easel: Easel,
  tool: ClueTool,
  spots: Spot[],
): Pick<BoardTool, "help" | "apply" | "type" | "Pad"> {
  const { entry, places } = tool;
  const isArrow = entry.form === "arrow";
  const { sides } = geometryOf(easel.drawing);
  const aimsOf = ({ at }: CluePlace) => sides[at].flatMap(({ across }) => across?.cell ?? []);
  /** What has been typed since the cursor came here. It lapses with any other change to the chart. */
  let run: { where: unknown; chart: unknown; partners: Partner[]; id: number; at: number } | null = null;
  let tapped: CluePlace | null = null;

  const isRunning = () => run?.where === cursor.peek() && run.chart === draft.peek();

  /** @param joins It is undone together with the key before. */
  function write(place: CluePlace, values: number[] | null, joins: boolean) {
    const last = isRunning() ? run : null;
    const id = last && joins ? last.id : ++runs;
    const partners = last?.partners ?? partnersToFill(easel, draft.peek(), tool, place, images());
    if (values) edit((chart) => withClue(easel, chart, tool, place, values, partners), `typing ${id}`);
    else edit((chart) => withoutClue(easel, chart, tool, place, images()));
    run = values && { where: cursor.peek(), chart: draft.peek(), partners, id, at: Date.now() };
  }

  function turn(place: CluePlace) {
    const [values, aims] = [valuesAt(easel, tool, place), aimsOf(place)];
    if (values) write(place, [values[0], aims[(aims.indexOf(values[1]) + 1) % aims.length]], false);
    if (run) run.at = 0;
  }

  function type(key: string) {
    const here = cursor.peek();
    const place = here && places[nearestSpot(spots, here.point) ?? 0];
    const choice = entry.choices?.find(({ name }) => name === key);
    const isDigit = /^\d$/.test(key);
    if (!place || !(choice || isDigit || [BACK, MORE, LESS, isArrow && TURN].includes(key))) return false;
    if (key === TURN) turn(place);
    else if (choice) write(place, choice.values, false);
    else {
      const held = valuesAt(easel, tool, place);
      const goesOn = isRunning() && (entry.form === "list" || Date.now() - (run?.at ?? 0) < SAME_NUMBER_MS);
      const numbers = held && isArrow ? held.slice(0, 1) : held;
      const typed = afterKey(entry, numbers, key, goesOn);
      const aim = isArrow ? [held?.[1] ?? aimsOf(place)[0]] : [];
      const joins = goesOn && isDigit && String(typed).length > String(numbers).length;
      if (typed !== numbers || key === BACK) write(place, typed && [...typed, ...aim], joins);
    }
    return true;
  }

  function apply(swept: number[], erases: boolean) {
    if (erases) return stamp(easel, tool, swept, null);
    const [from, to] = swept.map((spot) => places[spot]);
    if (isArrow && to && aimsOf(from).includes(to.at)) {
      cursor.value = { point: from.point };
      write(from, [valuesAt(easel, tool, from)?.[0] ?? entry.least ?? 0, to.at], false);
      // The number that is typed next replaces this one.
      if (run) run.at = 0;
    } else if (isArrow && !to && tapped === from) turn(from);
    tapped = from;
  }

  const help = {
    arrow: t("Drag from a cell to the neighbour that its arrow points at. Then type its number."),
    list: t("Choose a cell, and type its numbers one after another."),
    number: t("Choose a place on the board, and type its number."),
  }[entry.form === "arrow" || entry.form === "list" ? entry.form : "number"];
  return { help, apply, type, Pad: () => <NumberPad entry={entry} help={help} onKey={type} /> };
}
