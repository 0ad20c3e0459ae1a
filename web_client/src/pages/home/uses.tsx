// The three things that most visitors come for.

import type { ComponentChildren } from "preact";
import type { DailySummary, Listing, PublicRooms } from "wire";
import { listed, sentences, t } from "../../lib/messages";
import { type LoadOptions, type Resource, useLoad } from "../../net/load";
import { billingText } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import { Icon } from "../../parts/controls/icon";
import { CodeForm } from "../../parts/shell/code_form";

/** Someone who goes straight on to a race has no use for a socket here. */
export const IF_THEY_STAY = { followAfterMs: 4000 };
const OWN_DAY: LoadOptions<DailySummary> = {
  ...IF_THEY_STAY,
  topic: (day) => day && [`day:${day.track}:${day.date}`, "me"],
};

function Use({ icon, title, children }: { icon: string; title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>
        <Icon path={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}

export function RaceCard() {
  return (
    <Use icon="M6 21V4h13l-3 4.500 3 4.500H6" title={t("Race")}>
      <p class="muted">
        {t("Create a race and send its link. Or get a rival at once: a person, or else a computer.")}
      </p>
      <Button id="quick" class="foot" onClick={() => location.assign("/quick")}>
        {t("Quick race")}
      </Button>
      <CodeForm />
    </Use>
  );
}

export function WatchCard({ rooms }: { rooms: Resource<PublicRooms> }) {
  const open = rooms.value?.rooms ?? [];
  return (
    <Use icon="M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm7 0a3 3 0 0 0 6 0 3 3 0 0 0-6 0" title={t("Watch")}>
      <p class="muted">{t("A live public race, or else a recent one played back, or computers racing.")}</p>
      {!rooms.value && rooms.refusal && (
        <p class="error" role="alert">
          {rooms.refusal.message}
        </p>
      )}
      {open.length > 0 && (
        <ul id="public-rooms" aria-label={t("Public rooms")}>
          {open.map((room) => (
            <PublicRoom key={room.code} room={room} />
          ))}
        </ul>
      )}
      <Button class="foot" href="/watch">
        {t("Watch a race")}
      </Button>
    </Use>
  );
}

function PublicRoom({ room: { code, host, phase, chart, racers, rated } }: { room: Listing }) {
  const count = t("{racers, plural, one {# racer} other {# racers}}", { racers });
  return (
    <li>
      <div>
        <bdi class="name">{host ?? code}</bdi>
        <span class="muted">{listed([count, billingText(chart), rated && t("rated")], "unit")}</span>
      </div>
      {phase === "lobby" || phase === "finished" ? (
        <a href={`/r/${code}`}>{t("Join")}</a>
      ) : (
        <a href={`/r/${code}/watch`}>{t("Watch")}</a>
      )}
    </li>
  );
}

export function DailyCard({ mayAsk }: { mayAsk: boolean }) {
  return (
    <Use icon="M4 6h16v14H4zm0 5h16M8 3v4m8-4v4" title={t("The daily challenge")}>
      {mayAsk ? <OwnDailies /> : <Dailies />}
    </Use>
  );
}

function OwnDailies() {
  const main = useLoad<DailySummary>("/daily", OWN_DAY);
  const variety = useLoad<DailySummary>("/daily?track=variety", OWN_DAY);
  return <Dailies main={main.value} variety={variety.value} />;
}

function Dailies({ main, variety }: { main?: DailySummary; variety?: DailySummary }) {
  return (
    <>
      <p class="muted">
        {main &&
          sentences(
            t("{chart}.", { chart: billingText(main.billing) }),
            main.solved ? t("You have solved it.") : t("One chart for everyone, and one attempt each."),
            main.streak > 0 &&
              t("Streak: {days, plural, one {# day} other {# days}}.", { days: main.streak }),
          )}
      </p>
      <Button class="foot" href="/daily">
        {main?.resumes ? t("Resume today's chart") : t("Play today's chart")}
      </Button>
      <Button href="/daily?track=variety">{variety?.resumes ? t("Resume variety") : t("Variety")}</Button>
    </>
  );
}
