import "./genres.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../lib/classes";
import { sizeText } from "../../lib/format";
import { t } from "../../lib/messages";
import { genreOf, site } from "../../lib/site";
import { Select } from "../controls/form";
import { type FreshChoice, inGenre, offeredChoice, type Wish } from "./fresh";
import { Mosaic } from "./mosaic";

export const GRADES: Record<string, string | undefined> = {
  easy: t("Easy"),
  medium: t("Medium"),
  hard: t("Hard"),
};
const SIZES: Record<string, string | undefined> = {
  small: t("Small"),
  medium: t("Medium"),
  large: t("Large"),
};

interface GenreTilesProps {
  value: string;
  onChange: (genre: string) => void;
  /** Shown under a genre's name. */
  note?: (genre: string) => ComponentChildren;
}

export function GenreTiles({ value, onChange, note }: GenreTilesProps) {
  const group = useId();
  const tiles = useRef<HTMLDivElement>(null);
  // Where they are one row that scrolls. Not `scrollIntoView`, which would move the page too.
  useLayoutEffect(() => {
    const row = tiles.current;
    const share = (site.genres.findIndex(({ id }) => id === value) + 0.5) / site.genres.length;
    row?.scrollTo(share * row.scrollWidth - row.clientWidth / 2, 0);
  }, []);
  return (
    <div ref={tiles} class="genres" role="radiogroup" aria-label={t("Genre")}>
      {site.genres.map(({ id, name }) => (
        <label key={id} class={classes(id === value && "chosen")}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={id === value}
            onChange={() => onChange(id)}
          />
          <Mosaic id={id} />
          {name}
          {note?.(id)}
        </label>
      ))}
    </div>
  );
}

interface FreshProps {
  value: Wish;
  onChange: (choice: FreshChoice) => void;
}

/** A fresh chart's size and difficulty, for a row. */
export function FreshFields({ value, onChange }: FreshProps) {
  const choice = offeredChoice(site.genres, value);
  const { sizes, difficulties } = genreOf(choice.genre) ?? site.genres[0];
  const change = (wish: Wish) => onChange(offeredChoice(site.genres, { ...choice, ...wish }));
  return (
    <>
      <Select
        label={t("Size")}
        class="grow"
        value={choice.size}
        options={sizes.map((size) => [size, SIZES[size] ?? sizeText(size)])}
        onChange={(size) => change({ size })}
      />
      <Select
        label={t("Difficulty")}
        class="grow"
        value={choice.difficulty}
        options={difficulties[choice.size].map((grade) => [grade, GRADES[grade] ?? grade])}
        onChange={(difficulty) => change({ difficulty })}
      />
    </>
  );
}

/** Chooses the genre, size and difficulty of a fresh chart. */
export function FreshChooser({ value, onChange }: FreshProps) {
  const choice = offeredChoice(site.genres, value);
  return (
    <div class="stack">
      <GenreTiles value={choice.genre} onChange={(genre) => onChange(inGenre(site.genres, choice, genre))} />
      <div class="row">
        <FreshFields value={choice} onChange={onChange} />
      </div>
    </div>
  );
}
