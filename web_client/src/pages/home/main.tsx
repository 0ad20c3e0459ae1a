import "./home.css";
import { signal } from "@preact/signals";
import type { PublicRooms } from "wire";
import { lazy } from "../../lib/lazy";
import { rich, t } from "../../lib/messages";
import { prefs } from "../../lib/storage";
import { load } from "../../net/load";
import { enterRace } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { showPage } from "../../parts/shell/show_page";
import { BelowTheFold } from "./below_the_fold";
import { DailyCard, IF_THEY_STAY, RaceCard, WatchCard } from "./uses";

const LEAVING_MS = 5000;

const rooms = load<PublicRooms>("/rooms", { ...IF_THEY_STAY, topic: ["rooms", "me"] });
const showcase = lazy(() => import("./showcase"));
const yours = lazy(() => import("./yours"));

const isLeaving = signal(false);
let isSettled = false;

async function createRace() {
  isLeaving.value = true;
  await enterRace({});
  // It may have been refused, or the visitor may stop the next page or come back from it.
  setTimeout(() => {
    isLeaving.value = false;
  }, LEAVING_MS);
}

function Home() {
  // What a race does not need waits for the first answer, and is not begun for someone on their way to one.
  isSettled ||= Boolean(rooms.value ?? rooms.refusal) && !isLeaving.value;
  const Showcase = isSettled && showcase.value?.Showcase;
  const { inGroup } = prefs.load();
  const Yours = (inGroup || rooms.value?.returning) && yours.value?.Yours;
  // A member's cards are sure to come, so the page keeps their place.
  const place = inGroup && <div id="yours" />;
  const unfinished = rooms.value?.yours;
  return (
    <main class="home">
      {unfinished && (
        <p class="card row spread">
          <strong>{t("You have a race to finish.")}</strong>
          <Button look="primary" large href={`/r/${unfinished}`}>
            {t("Back to your race")}
          </Button>
        </p>
      )}
      {Yours ? <Yours meanwhile={place} /> : place}
      <section class="hero">
        <h1>
          {rich("One puzzle, one clock. <em>First to finish wins.</em>", { em: (words) => <em>{words}</em> })}
        </h1>
        <p class="lead">
          {t("Race friends on the same chart, watch a race, or play the daily challenge. No sign-up.")}
        </p>
        <div class="row">
          <Button id="create" look="primary" large onClick={createRace}>
            {t("Create a race")}
          </Button>
          {!prefs.load().guided && (
            <a id="newcomer" href="/first-minute">
              {t("New here? Learn it in a minute")}
            </a>
          )}
        </div>
        <div id="showcase" aria-hidden="true">
          {Showcase && <Showcase />}
        </div>
      </section>
      <div class="uses">
        <RaceCard />
        <WatchCard rooms={rooms} />
        <DailyCard mayAsk={isSettled} />
      </div>
      {isSettled && <BelowTheFold />}
    </main>
  );
}

// A group's card says all that a call would.
showPage(Home, { takesCall: () => false });
