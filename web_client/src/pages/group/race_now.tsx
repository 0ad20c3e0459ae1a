import type { GroupTable } from "wire";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { nowIn, raceNow } from "../../parts/friends/around";
import { WhoIsHere } from "../../parts/friends/who_is_here";

export function RaceNow({ group }: { group: GroupTable }) {
  return (
    <section id="race-now" class="card stack">
      <h2>{t("Race together")}</h2>
      <div role="status">
        <WhoIsHere group={group.id} otherwise={t("Nobody else is around just now.")} />
      </div>
      <Button look="primary" large onClick={() => raceNow(group.id)}>
        {t("Race now")}
      </Button>
      <p class="muted">
        {nowIn(group.id)?.is_racing
          ? t("You can watch, and take a seat for the next round.")
          : t("It leads to the group's own room. Members who have the site open hear that you are there.")}
      </p>
    </section>
  );
}
