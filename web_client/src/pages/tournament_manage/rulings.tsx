// The dialogs in which a host changes an entry.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TournamentEntrant, TournamentPage } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { Button } from "../../parts/controls/button";
import { Check, Form, Select } from "../../parts/controls/form";
import { Dialog } from "../../parts/dialog/dialog";
import type { Follower } from "../../parts/tournament/follower";
import { isTargetOf } from "./entrants";

interface RulingProps {
  follower: Follower;
  page: TournamentPage;
  entrant: TournamentEntrant;
  close: () => void;
}

interface AskProps {
  title: string;
  action: string;
  send: () => Promise<unknown>;
  close: () => void;
  children: ComponentChildren;
}

/** It closes once its form has been sent. */
function Ask({ title, action, send, close, children }: AskProps) {
  return (
    <Dialog title={title} onClose={close}>
      <Form class="stack" onSubmit={() => send().then(close)}>
        {children}
        <Button type="submit" look="primary">
          {action}
        </Button>
      </Form>
    </Dialog>
  );
}

export function Remove({ follower, entrant: { player, name }, close }: RulingProps) {
  const [hidesName, setHidesName] = useState(false);
  const send = () => follower.act("remove", { player, hide_name: hidesName });
  return (
    <Ask title={t("Remove {name}?", { name: isolated(name) })} action={t("Remove")} send={send} close={close}>
      <p>{t("They take no further part, and what they have raced stands. You can readmit them later.")}</p>
      <Check label={t("Show them as Anonymous")} checked={hidesName} onChange={setHidesName} />
    </Ask>
  );
}

export function Disqualify({ follower, entrant: { player, name }, close }: RulingProps) {
  const [hidesName, setHidesName] = useState(false);
  const send = () => follower.act("disqualify", { player, hide_name: hidesName });
  return (
    <Ask
      title={t("Disqualify {name}?", { name: isolated(name) })}
      action={t("Disqualify")}
      send={send}
      close={close}
    >
      <p>
        {t(
          "They take no further part, and the results are worked out without them, which the page then says. Cuts and matches stand if a later round has been drawn. Readmitting them undoes it.",
        )}
      </p>
      <Check label={t("Show them as Anonymous")} checked={hidesName} onChange={setHidesName} />
    </Ask>
  );
}

export function Team({
  follower,
  page: { teams, team_ids: ids },
  entrant: { player, name, team },
  close,
}: RulingProps) {
  const [chosen, setChosen] = useState(ids[(team ?? 1) - 1]);
  const send = () => follower.act("team", { player, team_id: chosen });
  return (
    <Ask
      title={t("The team of {name}", { name: isolated(name) })}
      action={t("Change it")}
      send={send}
      close={close}
    >
      <Select
        label={t("Their team")}
        value={chosen}
        options={teams.map((each, at) => [ids[at], each])}
        onChange={setChosen}
      />
      <p class="muted">{t("Any rounds that they have raced then count for that team.")}</p>
    </Ask>
  );
}

export function Move({ follower, page, entrant, close }: RulingProps) {
  const [target, setTarget] = useState("");
  const name = isolated(entrant.name);
  // The follower's, since they may enter while this is open.
  const newestFirst = (follower.page ?? page).entrants.filter((each) => isTargetOf(entrant, each)).reverse();

  async function send() {
    await follower.act("move", { player: entrant.player, to: target });
    toast(t("{name} now plays on the new device.", { name }));
  }

  return (
    <Ask title={t("Move an entry")} action={t("Move it")} send={send} close={close}>
      <p>
        {t(
          "If {name} has changed device, have them enter again there under any name. The two entries then become one, with this name, its points and any open charts. That cannot be undone.",
          { name },
        )}
      </p>
      <Select
        label={t("The entry on their new device")}
        required
        value={target}
        options={[["", t("Choose…")], ...newestFirst.map((each) => [each.player, each.name] as const)]}
        onChange={setTarget}
      />
    </Ask>
  );
}
