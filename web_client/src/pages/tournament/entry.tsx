// Entering, changing one's name or team, and withdrawing.

import { useEffect, useRef, useState } from "preact/hooks";
import type { OwnEntry, TournamentPage } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import { Button } from "../../parts/controls/button";
import { Form, Select, TextField } from "../../parts/controls/form";
import { confirmed } from "../../parts/dialog/dialog";
import { NameField, useNameDraft } from "../../parts/people/name_field";
import { HouseRules } from "../../parts/shell/house_rules";
import { PlayedBefore } from "../../parts/sign_in/played_before";
import { follower } from "./state";

interface FormProps {
  page: TournamentPage;
  onDone: () => void;
}

/** A host may change the teams while someone is choosing, so a choice is an id, and lapses with its team. */
function useTeam({ teams, team_ids: ids }: TournamentPage, own: number | null) {
  const [picked, pick] = useState<number | null>();
  const named = teams.map((name, index) => [ids[index], name] as const);
  const options = own ? named : [[null, t("The smallest")] as const, ...named];
  const id = options.find(([each]) => each === picked)?.[0] ?? (own && (ids[own - 1] ?? null));
  const field = teams.length > 0 && (
    <Select label={t("Team")} class="grow" value={id} options={options} onChange={pick} />
  );
  return { id, field };
}

export function EntryForm({ page, onDone }: FormProps) {
  const [draft, team] = [useNameDraft(), useTeam(page, null)];
  async function enter() {
    const name = await draft.read();
    await follower.act("enter", { name, team_id: team.id });
    // The entry stands even if the profile cannot take the name.
    if (draft.isEdited) api("/me", { name }).catch(() => {});
    onDone();
  }
  return (
    <Form id="entry" class="stack" onSubmit={enter}>
      <div class="row">
        <NameField draft={draft} />
        {team.field}
        <Button type="submit" look="primary">
          {t("Enter")}
        </Button>
      </div>
      <PlayedBefore draft={draft} />
      <HouseRules />
    </Form>
  );
}

function ChangeForm({ page, you, onDone }: FormProps & { you: OwnEntry }) {
  const [name, setName] = useState(you.entrant.name);
  const team = useTeam(page, you.entrant.team);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  const save = () =>
    follower.act("enter", { name, team_id: you.may_change_team ? team.id : null }).then(onDone);
  return (
    <Form class="stack" onSubmit={save}>
      <div ref={form} class="row">
        <TextField
          label={t("Name")}
          class="grow"
          required
          maxLength={site.max_name_length}
          value={name}
          onChange={setName}
        />
        {you.may_change_team && team.field}
        <Button type="submit" look="primary">
          {t("Save")}
        </Button>
      </div>
    </Form>
  );
}

export function Entered({
  page,
  you,
  takesFocus,
}: {
  page: TournamentPage;
  you: OwnEntry;
  takesFocus: boolean;
}) {
  const [isChanging, setChanging] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const focus = () => row.current?.querySelector("button")?.focus({ preventScroll: true });
  useEffect(() => void (takesFocus && focus()), [takesFocus]);
  const [name, team] = [isolated(you.entrant.name), isolated(page.teams[(you.entrant.team ?? 0) - 1])];

  function close() {
    setChanging(false);
    focus();
  }

  return (
    <>
      <div ref={row} class="row entered">
        <p class="muted grow">
          {team ? t("Entered as {name}, for {team}", { name, team }) : t("Entered as {name}", { name })}
        </p>
        <Button look="link" aria-expanded={isChanging} onClick={() => setChanging(!isChanging)}>
          {t("Change")}
        </Button>
        {!you.attempt && !you.entrant.is_out && (
          <Button look="link" onClick={() => withdraw(you)}>
            {t("Withdraw")}
          </Button>
        )}
      </div>
      {isChanging && <ChangeForm page={page} you={you} onDone={close} />}
    </>
  );
}

async function withdraw({ room }: OwnEntry) {
  const cost = sentences(
    room && t("You leave the running round."),
    follower.status?.round
      ? t(
          "You keep your points and can come back. While you are away, a cut passes over you and a knockout match is lost.",
        )
      : t("You can enter again for as long as entries are open."),
  );
  if (await confirmed(t("Withdraw?"), cost, t("Yes, withdraw"))) await follower.act("withdraw");
}
