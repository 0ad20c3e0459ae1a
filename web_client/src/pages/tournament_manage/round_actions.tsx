// What a host can do to a round, other than edit it.

import type { ChartPreview, PlannedRound } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { api } from "../../net/api";
import { Board } from "../../parts/board/board";
import { Button } from "../../parts/controls/button";
import { confirmed, Dialog, openDialog } from "../../parts/dialog/dialog";
import type { Desk } from "./desk";
import { isLatest } from "./plans";

interface RoundActionsProps {
  desk: Desk;
  round: PlannedRound;
  /** The round has gone, or is void. */
  onDone: () => void;
}

export function RoundActions({ desk: { path, programme, follower }, round, onDone }: RoundActionsProps) {
  const { key, state, cut, number, is_fixed: isFixed } = round;
  const { rounds, window } = programme.value;
  const name = isolated(round.name);
  const wasStarted = state === "racing" || state === "ended";
  const isCutOpen = isLatest(round, programme.value);

  async function preview() {
    const warning = t("Whoever has seen a chart does not score on it, and gets no seat when it is raced.");
    const question = t("Look at the chart of {name}?", { name });
    if (!round.supplied_by_you && !(await confirmed(question, warning, t("Show it")))) return;
    // Another host may have moved it, and a look at the wrong chart cannot be taken back.
    await programme.refresh();
    const { number, id } = programme.round(key);
    const { drawing } = await api<ChartPreview>(`${path}/preview`, { round: number, id });
    openDialog((close) => (
      <Dialog id="preview" title={name} onClose={() => close()}>
        <Board drawing={drawing} />
      </Dialog>
    ));
    await programme.refresh();
  }

  async function remove() {
    const loss = t("Its chart is not kept, so it would have to be given again.");
    const question = t("Take {name} out?", { name });
    if (round.chart.source !== "fresh" && !(await confirmed(question, loss, t("Take it out")))) return;
    const before: PlannedRound | undefined = rounds[number - 2];
    const keepsCut = cut ? await askAboutCut(name, cut, keepingText(before), Boolean(before)) : false;
    if (keepsCut === undefined) return;
    await programme.remove(key, keepsCut);
    onDone();
  }

  async function annul(again: boolean) {
    const effects = sentences(
      state === "racing"
        ? t("It ends now and counts for nothing, and that cannot be undone.")
        : t("It counts for nothing, and that cannot be undone."),
      again && t("A round like it, on a fresh chart, comes next."),
      cut !== null && again && t("The cut comes after that one."),
      cut !== null && !isCutOpen && t("Its cut has been made, and stands."),
    );
    if (!(await confirmed(t("Void {name}?", { name }), effects, t("Void")))) return;
    const keeping = t(
      "If you keep the cut, it goes by the other rounds so far. You can change it until the next round starts.",
    );
    const keepsCut = cut && isCutOpen && !again ? await askAboutCut(name, cut, keeping, true) : true;
    if (keepsCut === undefined) return;
    await follower.act("void", { round: number, again, keep_cut: keepsCut });
    onDone();
  }

  const actions: [applies: boolean, label: string, act: () => Promise<void>][] = [
    [state === "ahead", t("Preview the chart"), preview],
    [!isFixed && rounds.length > 1, t("Take it out"), remove],
    [window ? isFixed && state !== "void" : wasStarted && !round.knockout, t("Void it"), () => annul(false)],
    [wasStarted && isCutOpen, t("Void it and race again"), () => annul(true)],
  ];
  const offered = actions.filter(([applies]) => applies);
  if (!offered.length) return null;
  return (
    <div class="row">
      {offered.map(([, label, act]) => (
        <Button key={label} look="link" onClick={act}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** What would become of the cut of a round that is taken out. */
function keepingText(before: PlannedRound | undefined) {
  if (!before) return t("No round comes before it, so the cut goes too. You can set one on another round.");
  const [name, cut] = [isolated(before.name), before.cut];
  return cut
    ? t("If you keep the cut, it comes after {name}, in place of its own cut to {cut}.", { name, cut })
    : t("If you keep the cut, it comes after {name}.", { name });
}

/** Whether to keep it. Undefined if the host backs out. */
function askAboutCut(name: string, cut: number, keeping: string, mayKeep: boolean) {
  return openDialog<boolean>((close) => (
    <Dialog title={t("What about its cut?")} isQuestion onClose={() => close()}>
      <p>{sentences(t("Only the top {cut} were to go on after {name}.", { cut, name }), keeping)}</p>
      <div class="row">
        {mayKeep && <Button onClick={() => close(true)}>{t("Keep the cut")}</Button>}
        <Button onClick={() => close(false)}>{t("Drop the cut")}</Button>
        <Button look="quiet" autofocus onClick={() => close()}>
          {t("Cancel")}
        </Button>
      </div>
    </Dialog>
  ));
}
