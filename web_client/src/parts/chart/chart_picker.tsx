import "./chart_picker.css";
import type { ComponentChildren } from "preact";
import type { ChartListing } from "wire";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { CollectionTiles, type CollectionTilesProps } from "./collection_tiles";
import { type FreshChoice, inGenre, offeredChoice, type Wish } from "./fresh";
import { FreshFields, GenreTiles } from "./fresh_chooser";

interface ChartPickerProps extends Omit<CollectionTilesProps, "charts"> {
  /** The genre on show, and the size and difficulty of a fresh chart in it. */
  value: Wish;
  onChange: (choice: FreshChoice) => void;
  /** The button that takes a fresh chart. */
  freshAction: ComponentChildren;
  /** The whole collection, once it has come. */
  charts: ChartListing[] | undefined;
  genreNote?: (genre: string) => ComponentChildren;
  /** Shown above the built-in charts. */
  children?: ComponentChildren;
}

/** A genre by its picture, and then a fresh chart or a built-in one. */
export function ChartPicker({
  value,
  onChange,
  freshAction,
  charts,
  genreNote,
  children,
  ...tiles
}: ChartPickerProps) {
  const choice = offeredChoice(site.genres, value);
  return (
    <div class="chart-picker stack">
      <GenreTiles
        value={choice.genre}
        note={genreNote}
        onChange={(genre) => onChange(inGenre(site.genres, choice, genre))}
      />
      <section class="fresh">
        <h2>{t("A fresh chart that nobody has seen")}</h2>
        <div class="row">
          <FreshFields value={choice} onChange={onChange} />
          {freshAction}
        </div>
      </section>
      {charts && (
        <section class="built-in">
          <h2>{t("Built-in charts")}</h2>
          {children}
          <CollectionTiles {...tiles} charts={charts.filter(({ genre }) => genre === choice.genre)} />
        </section>
      )}
    </div>
  );
}
