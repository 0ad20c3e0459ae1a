import "../../../parts/sets/sets.css";
import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import type { Followed } from "../../../parts/sets/followed";
import { entryName } from "../../../parts/sets/words";

/** After a chart of a set: the next one, or with none left the set's page. */
export function SetOnward({ followed: { set, next }, isMain }: { followed: Followed; isMain: boolean }) {
  return (
    <Button
      class="set-next"
      look={isMain && "primary"}
      href={next ? `/challenge/${next.id}` : `/set/${set.id}`}
    >
      {next ? t("Next: {title}", { title: entryName(next.chart, next.place) }) : t("Back to the set")}
    </Button>
  );
}
