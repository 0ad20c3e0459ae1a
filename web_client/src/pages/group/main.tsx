import "./group.css";
import type { GroupTable } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { load } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { nowIn } from "../../parts/friends/around";
import { NameField, useNameDraft } from "../../parts/people/name_field";
import { Address } from "../../parts/sharing/address";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { KeepOffer } from "../../parts/sign_in/keep_offer";
import { PlayedBefore } from "../../parts/sign_in/played_before";
import { Members } from "./members";
import { Plans } from "./plans";
import { RaceNow } from "./race_now";
import { Season } from "./season";
import { Tables } from "./tables";
import { WeekChart } from "./week";

const path = location.pathname;
const track = new URLSearchParams(location.search).get("track") || "daily";
const table = load<GroupTable>(path + location.search, {
  topic: (group) => (group?.you ? `group:${group.id}` : "me"),
});

function Member({ group }: { group: GroupTable }) {
  const others = nowIn(group.id)?.around.players ?? [];
  return (
    <>
      {group.members === 1 && (
        <section class="card stack">
          <h2>{t("Invite your friends")}</h2>
          <p>
            {t(
              "You are the only member. Whoever opens this link can join, so it is all that your chat needs.",
            )}
          </p>
          <Address url={group.url} label={t("Link to this group")} action={t("Copy invitation")} />
        </section>
      )}
      <div class="columns">
        <div class="column">
          <WeekChart group={group} />
          <Season group={group} />
        </div>
        <div class="column">
          <Plans group={group} />
          <KeepOffer stake="group" />
          <Members group={group} around={[...others, group.you ?? ""]} />
          <Tables group={group} track={track} />
        </div>
      </div>
    </>
  );
}

function Invited() {
  const name = useNameDraft();
  const join = async () =>
    table.set(await api(`${path}/join${location.search}`, { name: await name.read() }));
  return (
    <Form class="card stack" onSubmit={join}>
      <h2>{t("You are invited")}</h2>
      <p>
        {t(
          "Race these friends live, at a chart of your own each week, and at the dailies. Members see when you have the site open.",
        )}
      </p>
      <div class="row">
        <NameField draft={name} />
        <Button type="submit" look="primary">
          {t("Join")}
        </Button>
      </div>
      <PlayedBefore />
    </Form>
  );
}

showPage(
  () => (
    <Loaded from={table} isPage>
      {(group) => (
        <main id="group" class="page">
          <PageHead part="race" title={<bdi>{group.title}</bdi>}>
            {group.you !== null && <RaceNow group={group} />}
          </PageHead>
          {group.you === null ? <Invited /> : <Member group={group} />}
        </main>
      )}
    </Loaded>
  ),
  { takesCall: (group) => group !== table.value?.id },
);
