import "./collection_tiles.css";
import type { ComponentChildren } from "preact";
import type { ChartListing } from "wire";
import { classes } from "../../lib/classes";
import { sizeText } from "../../lib/format";
import { listed, t } from "../../lib/messages";
import { Button, type ButtonProps } from "../controls/button";
import { difficultyText } from "./billing";
import { Mosaic } from "./mosaic";

export interface CollectionTilesProps {
  /** Those of one genre. */
  charts: ChartListing[];
  onChoose: (chart: ChartListing) => unknown;
  /** What a page adds to a tile. */
  more?: (chart: ChartListing) => { isSolved?: boolean; button?: ButtonProps; foot?: ComponentChildren };
}

/** Each is made from its listing alone: to see the chart itself would spend a timed attempt. */
export function CollectionTiles({ charts, onChoose, more }: CollectionTilesProps) {
  return (
    <ol class="collection" aria-label={t("Built-in charts")}>
      {charts.map((chart, index) => {
        const { isSolved, button, foot } = more?.(chart) ?? {};
        return (
          <li key={chart.id} class={classes(isSolved && "solved")}>
            <Button {...button} class="open" onClick={() => onChoose(chart)}>
              <Mosaic id={chart.id} />
              <span class="ordinal">{index + 1}</span>
              <strong>{chart.title}</strong>
              <span class="muted">
                {listed([sizeText(chart.size), difficultyText(chart.difficulty ?? "")], "unit")}
              </span>
              {chart.teaches && (
                <span class="muted teaches">
                  {t("Teaches: {technique}", { technique: chart.teaches.toLowerCase() })}
                </span>
              )}
            </Button>
            {foot}
          </li>
        );
      })}
    </ol>
  );
}
