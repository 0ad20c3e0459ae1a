import "./heat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drawing, Heat, HotPlace } from "wire";
import { dotted, sentences, t } from "../../lib/messages";
import { BoardElement, useBoard } from "../board/board";
import { StepReader } from "../board/step_reader";
import { Button } from "../controls/button";
import { HeatBoard } from "./heat_board";
import { bandsOf, letterOf } from "./heat_scale";
import { lasting } from "./lasting";

/** The heat map, beside the places at which most stalled. */
export function HeatFindings({ drawing, heat }: { drawing: Drawing; heat: Heat }) {
  const [chosen, choose] = useState<HotPlace | null>(null);
  const { hottest, mistakes, boards, counted } = heat;
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (chosen) figure.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  const most = Math.max(...mistakes);
  if (!hottest.length && !most) return <p>{t("No stall or wrong mark could be placed on the chart.")}</p>;
  return (
    <div class="columns">
      <figure ref={figure} class="stack">
        {chosen?.step ? (
          <PlaceStep drawing={drawing} place={chosen} onBack={() => choose(null)} />
        ) : (
          <>
            <HeatBoard drawing={drawing} heat={heat} />
            <Legend heat={heat} />
          </>
        )}
      </figure>
      <div class="stack">
        <ol class="hot-places" aria-label={t("Hottest places")}>
          {hottest.map((place, index) => {
            const { stalled, step, wrong } = place;
            const words = (
              <>
                <b>{letterOf(index)}</b>
                <span>
                  <strong>
                    {t(
                      "{stalled} of {boards} {counted, select, teams {teams} computers {computers} other {racers}} {stalled, plural, one {stalled for} other {stalled, typically for}} {time}",
                      { stalled, boards, counted, time: lasting(place.median_ms) },
                    )}
                  </strong>
                  <span class="muted">
                    {dotted(
                      step &&
                        (step.grade
                          ? t("{name} ({grade})", { name: step.name, grade: step.grade })
                          : step.name),
                      whereText(drawing, place.cells),
                      wrong > 0 && t("{wrong} had a wrong mark here", { wrong }),
                    )}
                  </span>
                </span>
              </>
            );
            return (
              <li key={index}>
                {step ? (
                  <Button
                    aria-pressed={place === chosen}
                    onClick={() => choose(place === chosen ? null : place)}
                  >
                    {words}
                  </Button>
                ) : (
                  <div>{words}</div>
                )}
              </li>
            );
          })}
        </ol>
        <p class="muted">
          {sentences(
            most > 1 &&
              t("{count} made their first wrong mark at {where}.", {
                count: most,
                where: whereText(drawing, [mistakes.indexOf(most)]),
              }),
            hottest.some(({ step }) => step) && t("Choose a place to see its step on the board."),
          )}
        </p>
      </div>
    </div>
  );
}

function Legend({ heat: { stalled, mistakes } }: { heat: Heat }) {
  const bands = bandsOf(Math.max(...stalled));
  return (
    <figcaption class="heat-legend muted">
      {bands.length > 0 && (
        <div>
          {t("How many stalled")}
          {bands.map(({ shade, from, to }) => (
            <span key={shade} class={`heat-${shade}`}>
              {from === to ? from : t("{from}–{to}", { from, to })}
            </span>
          ))}
        </div>
      )}
      {mistakes.some(Boolean) && <div>{t("✕ Someone's first wrong mark")}</div>}
    </figcaption>
  );
}

function PlaceStep({ drawing, place, onBack }: { drawing: Drawing; place: HotPlace; onBack: () => void }) {
  const view = useBoard(drawing, place.marks);
  return (
    <>
      <BoardElement view={view} class="heat-board" />
      {place.step && <StepReader view={view} step={place.step} />}
      <Button look="link" onClick={onBack}>
        {t("Back to the heat map")}
      </Button>
    </>
  );
}

function whereText({ rows }: Drawing, [cell, ...others]: number[]) {
  const row = rows.findIndex((cells) => cells.includes(cell));
  return t(
    "row {row}, column {column}{others, plural, =0 {} one { and # more cell} other { and # more cells}}",
    {
      row: row + 1,
      column: rows[row].indexOf(cell) + 1,
      others: others.length,
    },
  );
}
