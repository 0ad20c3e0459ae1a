// In a group's room, this stands in for the invitation, since the room's link lets no one else in.

import type { GroupTable, Person } from "wire";
import { t } from "../../../lib/messages";
import { useLoad } from "../../../net/load";
import { Button } from "../../../parts/controls/button";
import { nowIn } from "../../../parts/friends/around";
import "../../../parts/friends/friends.css";
import { share } from "../../../parts/sharing/share";

export function ClubCard({ id, people }: { id: string; people: Person[] }) {
  const group = useLoad<GroupTable>(`/groups/${id}`, { topic: `group:${id}`, isQuiet: true }).value;
  // By the room's own list, since the group hears of an arrival a moment later.
  const here = new Set(people.filter(({ online }) => online).map((person) => person.id));
  const elsewhere = nowIn(id)?.around.players.filter((player) => !here.has(player)).length ?? 0;
  return (
    <section id="club" class="card stack">
      <h2>
        <bdi>{group?.title ?? t("Your group")}</bdi>
      </h2>
      <p class={elsewhere ? "here" : "muted"}>
        {elsewhere
          ? t("{count, plural, one {# more member has} other {# more members have}} the site open.", {
              count: elsewhere,
            })
          : t("Only members can come in. An invitation lets a new friend join the group.")}
      </p>
      <div class="row">
        <Button class="grow" disabled={!group} onClick={() => group && share(group.url)}>
          {t("Copy invitation")}
        </Button>
        <Button class="grow" href={`/groups/${id}`}>
          {t("Group page")}
        </Button>
      </div>
    </section>
  );
}
