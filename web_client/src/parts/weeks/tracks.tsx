import { t } from "../../lib/messages";
import { Button } from "../controls/button";

const TRACKS = [
  ["daily", t("Sto-stone")],
  ["variety", t("Variety")],
];

/** The choice between the two dailies. */
export function Tracks({
  label,
  track,
  href,
}: {
  label: string;
  track: string;
  href: (track: string) => string;
}) {
  return (
    <nav class="row" aria-label={label}>
      {TRACKS.map(([each, name]) => (
        <Button key={each} href={href(each)} aria-current={each === track ? "page" : undefined}>
          {name}
        </Button>
      ))}
    </nav>
  );
}
