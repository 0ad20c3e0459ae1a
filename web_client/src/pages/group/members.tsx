// Who is in the group, what has lately changed in it, and the way out.

import "./members.css";
import { useState } from "preact/hooks";
import type { GroupTable, Membership } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { latestOf, type Resource, useLoad } from "../../net/load";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { confirmed, openDialog } from "../../parts/dialog/dialog";
import { Name, Pebble } from "../../parts/people/name";
import { share } from "../../parts/sharing/share";
import { Manage } from "./manage";
import { News } from "./members_news";

const LISTED_AT_FIRST = 12;

/** `around` has the ids of those who have the site open. */
export function Members({ group, around = [] }: { group: GroupTable; around?: readonly string[] }) {
  const path = `/groups/${group.id}`;
  const resource = useLoad<Membership>(`${path}/members`, { topic: `group:${group.id}`, isQuiet: true });
  const [showsAll, setShowsAll] = useState(false);
  const { value, refusal } = resource;
  if (!value) return refusal ? <p class="error">{refusal.message}</p> : null;

  const isAround = (player: string) => around.includes(player);
  const members = [...value.members].sort((a, b) => Number(isAround(b.player)) - Number(isAround(a.player)));
  const manage = () => openDialog((close) => <Manage path={path} group={resource} onClose={() => close()} />);
  return (
    <section id="members" class="card stack">
      <h2>{t("{count, plural, one {# member} other {# members}}", { count: members.length })}</h2>
      <ul class="member-chips">
        {members.slice(0, showsAll ? undefined : LISTED_AT_FIRST).map(({ player, name }) => (
          <li key={player}>
            <Pebble player={player} />
            <Name name={name} subject={player !== group.you && { player }} />
            {player === value.owner && <span class="muted">{t("Owner")}</span>}
            {isAround(player) && <span class="is-around" role="img" aria-label={t("Around now")} />}
          </li>
        ))}
        {(showsAll || members.length <= LISTED_AT_FIRST) &&
          value.invited.map(({ player, name }) => (
            <li key={player} class="is-invited">
              <Name name={name} />
              <span class="muted">{t("Invited")}</span>
            </li>
          ))}
      </ul>
      {!showsAll && members.length > LISTED_AT_FIRST && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {t("Show everyone")}
        </Button>
      )}
      <News news={value.news} />
      <div class="row">
        {members.length > 1 && <Button onClick={() => share(value.url)}>{t("Copy invitation")}</Button>}
        {value.owner === group.you && <Button onClick={manage}>{t("Manage")}</Button>}
        <Button look="link" onClick={() => goOnce(() => leave(path, resource, group.you))}>
          {t("Leave the group")}
        </Button>
      </div>
    </section>
  );
}

async function leave(path: string, group: Resource<Membership>, you: string | null) {
  const { members, owner } = await latestOf(group);
  const heir = members.find(({ player }) => player !== you);
  const outlook = !heir
    ? t("You are its last member, so the group ends and its link stops working.")
    : owner === you
      ? t(
          "{name} becomes its owner. You stay in the tables of its finished weeks, and can come back with its link.",
          { name: heir.name },
        )
      : t(
          "You stay in the tables of its finished weeks. You can come back with its link, for as long as the group has a member.",
        );
  if (!(await confirmed(t("Leave the group?"), outlook, t("Leave")))) return false;
  await api(`${path}/leave`, {});
  return "/";
}
