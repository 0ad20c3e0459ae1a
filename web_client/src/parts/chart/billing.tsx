import "./billing.css";
import type { Billing } from "wire";
import { isolated, sizeText } from "../../lib/format";
import { t } from "../../lib/messages";
import { genreOf } from "../../lib/site";

const CAVEATS = {
  "several-solutions": t("This chart has more than one solution. Any valid answer wins."),
  unverified: t("This chart was too hard to verify in time. It may have no solution, or several."),
};
const DIFFICULTIES: Record<string, string | undefined> = {
  easy: t("easy"),
  medium: t("medium"),
  hard: t("hard"),
};

export function caveatText({ caveat }: Billing) {
  return caveat ? CAVEATS[caveat] : "";
}

export function difficultyText(difficulty: string) {
  return DIFFICULTIES[difficulty] ?? difficulty;
}

/** Each part is isolated, so that right-to-left text does not reorder the rest. Empty with neither. */
export function creditText(chart: Pick<Billing, "title" | "author">) {
  const [title, author] = [chart.title, chart.author].map((text) => text && isolated(text));
  if (!author) return title ?? "";
  return title ? t("{title} by {author}", { title, author }) : t("By {author}", { author });
}

export function billingText(chart: Pick<Billing, "genre" | "size" | "difficulty">) {
  const [genre, size] = [genreOf(chart.genre)?.name ?? chart.genre, sizeText(chart.size)];
  return chart.difficulty
    ? t("{genre} {size}, {difficulty}", { genre, size, difficulty: difficultyText(chart.difficulty) })
    : t("{genre} {size}", { genre, size });
}

/** A row of tags. */
export function Facts({ facts, id }: { facts: (string | false | null | undefined)[]; id?: string }) {
  return (
    <p id={id} class="billing">
      {facts.map(
        (fact) =>
          fact && (
            <span key={fact} class="tag">
              {fact}
            </span>
          ),
      )}
    </p>
  );
}
