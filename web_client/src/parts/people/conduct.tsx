// What opens from a player's name: muting them, reporting them, and for a host deleting their line.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { mutes } from "../../lib/storage";
import { api } from "../../net/api";
import { Button } from "../controls/button";
import { Form, Select } from "../controls/form";
import { Dialog } from "../dialog/dialog";
import type { Subject } from "./name";

export const REASONS: [string, string][] = [
  ["offensive", t("It is offensive")],
  ["spam", t("It is an advertisement or spam")],
  ["impersonation", t("They pretend to be someone else")],
  ["cheating", t("They cheated")],
  ["other", t("Something else")],
];

interface ConductProps {
  subject: Subject;
  onClose: () => void;
}

export function Conduct({ name, subject, onClose }: ConductProps & { name: string }) {
  const [isReporting, setReporting] = useState(false);
  const { player, line, comment, isOwn, deleteLine } = subject;
  const words = line ?? comment;
  const isMuted = () => mutes.load().players.includes(player);

  function toggleMute() {
    const [wasMuted, others] = [isMuted(), mutes.load().players.filter((other) => other !== player)];
    mutes.save({ players: wasMuted ? others : [...others, player] });
    onClose();
    if (wasMuted === isMuted()) toast(t("This browser lets the site keep no settings."));
    else if (wasMuted) toast(t("You see their chat again."));
    else toast(t("This browser hides their chat. They are not told."));
  }

  return (
    <Dialog id="conduct" title={<bdi>{name}</bdi>} onClose={onClose}>
      {words && <p dir="auto">{words.text}</p>}
      {isReporting ? (
        <ReportForm subject={subject} onClose={onClose} />
      ) : (
        <div class="stack">
          {deleteLine && (
            <Button onClick={() => [onClose(), deleteLine()]}>
              {comment ? t("Delete this comment for everyone") : t("Delete this line for everyone")}
            </Button>
          )}
          {!isOwn && <Button onClick={toggleMute}>{isMuted() ? t("Unmute") : t("Mute for me")}</Button>}
          {!isOwn && <Button onClick={() => setReporting(true)}>{t("Report…")}</Button>}
        </div>
      )}
    </Dialog>
  );
}

/** The things that can be reported, each with its label, the likeliest first. */
function choicesFor({ line, comment, results = [] }: Subject) {
  const [, place, code] = location.pathname.toUpperCase().split("/");
  const where = place === "R" ? { room: code } : place === "T" ? { tournament: code } : {};
  const choices: [string, object][] = [[t("Their name"), { kind: "name", ...where }]];
  if (line) choices.unshift([t("This chat line"), { kind: "line", room: code, line: line.id }]);
  if (comment) choices.unshift([t("This comment"), { kind: "comment", challenge: comment.challenge }]);
  for (const { label, run } of results) {
    const [room, round] = run.split("/");
    choices.push([label, { kind: "result", room, round: Number(round) }]);
  }
  return choices;
}

function ReportForm({ subject, onClose }: ConductProps) {
  const choices = choicesFor(subject);
  const [chosen, setChosen] = useState(0);
  const [reason, setReason] = useState("offensive");
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("select")?.focus(), []);

  async function send() {
    await api("/reports", { ...choices[chosen][1], player: subject.player, reason });
    onClose();
    toast(t("Reported. Thank you."));
  }

  return (
    <Form ref={form} class="stack" onSubmit={send}>
      <Select
        label={t("What to report")}
        value={chosen}
        options={choices.map(([label], index) => [index, label])}
        onChange={(index) => {
          setChosen(index);
          setReason("round" in choices[index][1] ? "cheating" : "offensive");
        }}
      />
      <Select label={t("Why")} value={reason} options={REASONS} onChange={setReason} />
      <p class="muted">{t("It goes to the site's operators. The player is not told.")}</p>
      <Button type="submit" look="primary">
        {t("Send")}
      </Button>
    </Form>
  );
}
