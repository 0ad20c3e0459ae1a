import "./comments.css";
import { useId } from "preact/hooks";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { Icon } from "../controls/icon";

const STAR = "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17.1l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";
const COUNTS = [1, 2, 3, 4, 5];

function starsText(stars: number) {
  return t("{stars, plural, one {# star} other {# stars}}", { stars });
}

export function Star({ isLit }: { isLit: boolean }) {
  return (
    <span class={classes("star", isLit && "lit")}>
      <Icon path={STAR} />
    </span>
  );
}

export function Stars({ stars }: { stars: number }) {
  return (
    <span class="stars" role="img" aria-label={starsText(stars)}>
      {COUNTS.map((count) => (
        <Star key={count} isLit={count <= stars} />
      ))}
    </span>
  );
}

interface ChooserProps {
  stars: number | null;
  onChange: (stars: number | null) => void;
}

/** A second press on the chosen star takes the rating away. */
export function StarChooser({ stars, onChange }: ChooserProps) {
  const name = useId();
  return (
    <div class="star-chooser" role="radiogroup" aria-label={t("Your rating")}>
      {COUNTS.map((count) => (
        <label key={count}>
          <input
            type="radio"
            name={name}
            aria-label={starsText(count)}
            checked={count === stars}
            onClick={() => onChange(count === stars ? null : count)}
          />
          <Star isLit={count <= (stars ?? 0)} />
        </label>
      ))}
    </div>
  );
}
