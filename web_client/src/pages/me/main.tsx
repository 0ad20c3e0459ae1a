import "./me.css";
import type { Profile } from "wire";
import { t } from "../../lib/messages";
import { toastError } from "../../lib/notices";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { confirmed } from "../../parts/dialog/dialog";
import { NameField } from "../../parts/people/name_field";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Devices, devicesCard } from "./devices";
import { Figures } from "./figures";
import { History } from "./history";
import { Challenges, Friends, Records } from "./lists";
import { Passkeys } from "./passkeys";
import { Pace, Rating } from "./progress";
import { openSignIn, watchForLinks } from "./recovery";
import { Sets } from "./sets";
import { change, name, notice, ownApi, profile, renewals } from "./state";

/** A card shows only once it has something in it, so a newcomer's page is short. */
function Me({ own }: { own: Profile }) {
  // What was loaded as another player, before a recovery or a deletion, is dropped.
  const key = `${own.id} ${renewals.value}`;
  return (
    <main class="page">
      <PageHead part="profile" title={t("Your profile")}>
        {!own.games && (
          <p class="muted">{t("Your games, records and progress will show here once you have played.")}</p>
        )}
        <div class="row">
          <Button look="link" onClick={openSignIn}>
            {t("I have played before")}
          </Button>
          {own.games > 0 && (
            <Button look="link" onClick={() => devicesCard.current?.scrollIntoView()}>
              {t("Go to your devices")}
            </Button>
          )}
        </div>
      </PageHead>
      <p class="notice" role="alert">
        {notice.value}
      </p>
      <Figures own={own} />
      <div key={`progress ${key}`} class="columns">
        <Rating own={own} />
        <Pace />
      </div>
      <div class="columns">
        <div key={`play ${key}`} class="column">
          <History games={own.history} />
          <Friends />
          <Records own={own} />
          <Challenges />
          <Sets />
        </div>
        <div class="column">
          <Form class="card row" onSubmit={() => rename().catch(toastError)}>
            <NameField draft={name} />
            <Button type="submit">{t("Save")}</Button>
          </Form>
          <Passkeys key={`passkeys ${key}`} own={own} />
          <Devices key={key} player={own.id} />
          <section class="card stack">
            <h2>{t("Your data")}</h2>
            <div class="row">
              <Button href="/api/me/export" onClick={exportData}>
                {t("Export")}
              </Button>
              <Button onClick={deleteData}>{t("Delete everything")}</Button>
            </div>
          </section>
        </div>
      </div>
    </main>
  );
}

async function rename() {
  await change(ownApi("/me", { name: await name.read() }), t("Saved."), { renews: false });
}

/** A download cannot show a refusal, so the question is asked first. */
async function exportData(event: Event) {
  event.preventDefault();
  await ownApi("/me/name");
  location.assign("/api/me/export");
}

async function deleteData() {
  const warning = t(
    "Your history, records, streak, rating and times are deleted for good, and so are the sets and challenges that you made, with their tables of times. You leave every group and room, and each of your devices becomes a new player. Races that you were in show you as Anonymous. Replays still show the titles of your charts. If you gave a chart an author's name, that name stays where the chart was pasted into a game or copied.",
  );
  if (await confirmed(t("Delete all your data?"), warning, t("Delete")))
    await change(ownApi("/me/delete", {}), t("Deleted."));
}

showPage(() => (
  <Loaded from={profile} isPage>
    {(own) => <Me own={own} />}
  </Loaded>
));
watchForLinks();
