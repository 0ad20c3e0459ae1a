// What a returning player's page leads with. A newcomer never fetches it.

import "./yours.css";
import type { ComponentChildren } from "preact";
import type { Home, HomeGroup, LastRoom } from "wire";
import { datedText, momentText } from "../../lib/dates";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { prefs } from "../../lib/storage";
import { api } from "../../net/api";
import { load } from "../../net/load";
import { goOnce } from "../../net/navigate";
import { Mosaic } from "../../parts/chart/mosaic";
import { Button } from "../../parts/controls/button";
import { namesText } from "../../parts/friends/around";
import { RaceButton } from "../../parts/friends/race_button";
import { WhoIsHere } from "../../parts/friends/who_is_here";

const MINUTE_MS = 60_000;

const home = load<Home>("/home", { topic: "home", againInMs: untilOutdated });

/** A meeting's words change when it begins, and it gives way to the next some time after. */
function untilOutdated({ now, groups }: Home) {
  const waits = groups.flatMap(({ meeting_at: at }) =>
    at === null ? [] : [at > now ? at - now : 10 * MINUTE_MS],
  );
  return Math.min(...waits);
}

export function Yours({ meanwhile }: { meanwhile: ComponentChildren }) {
  if (!home.value) return !home.refusal && meanwhile;
  const { now, groups, invitations, last_room: lastRoom } = home.value;
  if (!groups.length && !Object.keys(invitations).length && !lastRoom) return null;
  return (
    <div id="yours">
      {Object.entries(invitations).map(([id, title]) => (
        <Invitation key={id} id={id} title={title} />
      ))}
      {groups.map((group) => (
        <Group key={group.id} group={group} now={now} />
      ))}
      {lastRoom && <Room room={lastRoom} now={now} />}
    </div>
  );
}

function Invitation({ id, title }: { id: string; title: string }) {
  async function join() {
    await api(`/groups/${id}/join`, {});
    prefs.save({ inGroup: true });
    return `/groups/${id}`;
  }
  async function decline() {
    await api(`/groups/${id}/leave`, {});
    await home.refresh();
  }
  return (
    <section class="card stack invitation-card">
      <h2>{t("You are invited to {group}", { group: isolated(title) })}</h2>
      <p class="muted">{t("Its members race together, and see when you have the site open.")}</p>
      <div class="row">
        <Button look="primary" guarded onClick={() => goOnce(join)}>
          {t("Join the group")}
        </Button>
        <Button look="quiet" guarded onClick={decline}>
          {t("No thanks")}
        </Button>
      </div>
    </section>
  );
}

function Group({ group, now }: { group: HomeGroup; now: number }) {
  const { id, title, meeting_at: meetingAt } = group;
  return (
    <section class="card stack group-card">
      <Mosaic id={site.genres[id.charCodeAt(0) % site.genres.length].id} />
      <div class="about">
        <h2>
          <a href={`/groups/${id}`}>
            <bdi>{title}</bdi>
          </a>
        </h2>
        <WhoIsHere group={id} otherwise={t("Nobody else is around just now.")} />
        {meetingAt !== null && (
          <p class="muted">
            {meetingAt <= now
              ? t("The meeting is on now.")
              : t("Next meeting: {when}, your time.", { when: momentText(meetingAt, now) })}
          </p>
        )}
      </div>
      <div class="row">
        <RaceButton group={id} />
        {group.week_chart_awaits && <Button href={`/groups/${id}`}>{t("The week's chart awaits")}</Button>}
      </div>
    </section>
  );
}

function Room({ room, now }: { room: LastRoom; now: number }) {
  const [names, when] = [namesText(room.rivals, room.more_rivals), datedText(room.at, now)];
  return (
    <section class="card stack">
      <h2>{t("Your last room")}</h2>
      <p class="muted">{t("You raced {names} on {when}.", { names, when })}</p>
      <div class="row">
        <Button href={`/r/${room.code}`}>{t("Back to the room")}</Button>
      </div>
    </section>
  );
}
