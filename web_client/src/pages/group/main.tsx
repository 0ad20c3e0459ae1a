import type { GroupTable } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { load } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { NameField, useNameDraft } from "../../parts/people/name_field";
import { Address } from "../../parts/sharing/address";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Members } from "./members";
import { Tables } from "./tables";

const path = location.pathname;
const track = new URLSearchParams(location.search).get("track") || "daily";
const table = load<GroupTable>(path + location.search, {
  topic: (group) => (group?.you ? `group:${group.id}` : "me"),
});

function Member({ group }: { group: GroupTable }) {
  const isAlone = group.members === 1;
  return (
    <>
      {isAlone && (
        <section class="card stack">
          <h2>{t("Invite your friends")}</h2>
          <p>
            {t(
              "You are the only member. Whoever opens this link can join, and compare their times at both dailies with yours.",
            )}
          </p>
          <Address url={group.url} label={t("Link to this group")} action={t("Copy invitation")} />
        </section>
      )}
      <Tables group={group} track={track} />
      <Members group={group} />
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
      <p>{t("Members compare their times at both daily challenges.")}</p>
      <div class="row">
        <NameField draft={name} />
        <Button type="submit" look="primary">
          {t("Join")}
        </Button>
      </div>
    </Form>
  );
}

showPage(() => (
  <Loaded from={table} isPage>
    {(group) => (
      <main class="page">
        <PageHead part="daily" title={<bdi>{group.title}</bdi>} />
        {group.you === null ? <Invited /> : <Member group={group} />}
      </main>
    )}
  </Loaded>
));
