import { signal } from "@preact/signals";
import type { PlayerFile, PlayerFiles } from "wire";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Form, TextField } from "../../parts/controls/form";
import { Name } from "../../parts/people/name";
import { Loaded } from "../../parts/shell/problem";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { Card, useConsole } from "./console";
import { find, Lift, NO_NAME, PlayerButton, sanctionText } from "./sanctions";

// A search outlives a look at another section.
const wanted = signal("");
const found = signal<PlayerFile[] | undefined>(undefined);

async function search() {
  // It is not asked again, so its sanctions would go stale.
  found.value = (await find(wanted.value)).map((file) => ({ ...file, sanctions: [] }));
}

export function People() {
  const sanctioned = useConsole<PlayerFiles>("/people");
  return (
    <>
      <Card title={t("Find a player")}>
        <Form class="row" onSubmit={search}>
          <TextField
            label={t("An id, or part of a name")}
            class="grow"
            type="search"
            required
            maxLength={200}
            value={wanted.value}
            onChange={(text) => {
              wanted.value = text;
            }}
          />
          <Button type="submit">{t("Find")}</Button>
        </Form>
        {found.value && (
          <WorkList
            label={t("Players found")}
            items={found.value}
            itemKey={({ player }) => player}
            empty={t("Nobody was found.")}
          >
            {personRow}
          </WorkList>
        )}
      </Card>
      <Card title={t("Sanctions")}>
        <Loaded from={sanctioned}>
          {({ people }) => (
            <WorkList
              id="sanctioned"
              label={t("Sanctions")}
              items={people}
              itemKey={({ player }) => player}
              empty={t("Nobody is banned, muted or disqualified, and no name is locked.")}
            >
              {personRow}
            </WorkList>
          )}
        </Loaded>
      </Card>
    </>
  );
}

function personRow({ player, name, sanctions }: PlayerFile) {
  return (
    <WorkRow
      actions={
        <>
          {sanctions.map((sanction, place) => (
            <Lift key={`${place} ${sanction.kind}`} sanction={sanction} />
          ))}
          <PlayerButton player={player} />
        </>
      }
    >
      <p>
        <Name name={name ?? NO_NAME} /> <span class="muted">{player}</span>
      </p>
      {sanctions.map((sanction) => (
        <p key={sanction.kind}>{sanctionText(sanction)}</p>
      ))}
    </WorkRow>
  );
}
