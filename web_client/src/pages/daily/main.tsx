import "./daily.css";
import { weekdayText } from "../../lib/dates";
import { t } from "../../lib/messages";
import { load } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { readDay } from "../../parts/sharing/daily_result";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { KeepOffer } from "../../parts/sign_in/keep_offer";
import { Tracks } from "../../parts/weeks/tracks";
import { Attempt } from "./attempt";
import { Calendar, dayAddress } from "./calendar";
import { Leaders } from "./leaders";

const daily = load(() => readDay(location.search), {
  topic: (day) => day && [`day:${day.track}:${day.date}`, `times:${day.track}:${day.date}`, "me"],
});
const own = load("/me/name");

function Page() {
  return (
    <Loaded from={daily} isPage>
      {(day) => (
        <main class="page">
          <PageHead part="daily" title={t("The daily challenge")}>
            <p class="muted">{t("Next chart: {when}, your time", { when: turnText(day.next_at) })}</p>
          </PageHead>
          <Tracks
            label={t("Dailies")}
            track={day.track}
            href={(track) => (track === "daily" ? "/daily" : `/daily?track=${track}`)}
          />
          {own.refusal?.code === "no-identity" && (
            <p class="notice">
              {t(
                "Playing needs the site's cookie, which is all that says who you are. Allow it, and reload the page.",
              )}
            </p>
          )}
          {day.unfinished && day.unfinished !== day.date && (
            <Unfinished track={day.track} date={day.unfinished} />
          )}
          <div class="columns">
            <div class="column">
              <Attempt day={day} from={daily} />
              {day.streak > 1 && <KeepOffer stake="streak" />}
              <Calendar day={day} />
            </div>
            <div class="column">
              <Leaders day={day} />
            </div>
          </div>
        </main>
      )}
    </Loaded>
  );
}

function Unfinished({ track, date }: { track: string; date: string }) {
  return (
    <div class="card row unfinished">
      <p class="grow">
        {t(
          "You have not finished the chart of {day}. Its clock is running, and it still counts for that day.",
          { day: weekdayText(date) },
        )}
      </p>
      <Button look="primary" href={dayAddress(track, date)}>
        {t("Go back to it")}
      </Button>
    </div>
  );
}

function turnText(at: number) {
  return new Date(at).toLocaleString(undefined, { weekday: "long", hour: "numeric", minute: "2-digit" });
}

showPage(Page, { genre: () => daily.value?.billing.genre });
