// Under a shared board: who else is on it, or the vote on a restart.

import "./teams.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { SvgBoard } from "../../../board/board";
import type { PendingStrokes } from "../../../input/strokes/pending_strokes";
import { isolated } from "../../../lib/format";
import { rich, sentences, t } from "../../../lib/messages";
import { announce, toast } from "../../../lib/notices";
import { steady } from "../../../lib/steady";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { confirmed } from "../../../parts/dialog/dialog";
import { tintOf } from "../../../parts/people/looks";
import { Name } from "../../../parts/people/name";
import { standingText } from "../../../parts/people/standing";
import { nameList } from "../../../parts/race/teams";
import { tickingNow } from "../race/ticks";
import { clock, connection, send, teamNews } from "../state";
import { reportPointing, showTeammates, signOf } from "./teammate_layer";
import { type Teammate, teammates } from "./teammates";

/** Those who want the restart, while the vote is open. */
const agreed = steady(() => {
  const { restart } = teamNews.value;
  return restart && tickingNow() < restart.until ? restart.players : [];
});

export function TeamStrip({
  model,
  view,
  strokes,
}: {
  model: Model;
  view: SvgBoard;
  strokes: PendingStrokes;
}) {
  const { round } = model.room;
  useLayoutEffect(() => showTeammates(view, strokes), [view]);
  useLayoutEffect(
    () => reportPointing(view, (cell) => connection.send({ type: "point", round, cell })),
    [view],
  );
  useLayoutEffect(tellHowVotesEnd, []);
  return (
    <div id="team-strip">{agreed.value.length ? <Ballot model={model} /> : <Legend model={model} />}</div>
  );
}

function Legend({ model: { racers, you } }: { model: Model }) {
  const team = racers[you ?? ""].team ?? 0;
  const others = () => teammates.value.map((teammate) => <Key key={teammate.id} teammate={teammate} />);
  return (
    <p class="legend">
      {Object.values(racers).every((racer) => racer.team === team)
        ? rich("Co-op against the clock, with <others></others>", { others })
        : rich("Team {team}, with <others></others>", { team, others })}
    </p>
  );
}

function Key({ teammate }: { teammate: Teammate }) {
  const who = () => <Name name={teammate.name} />;
  const why = teammate.status === "solving" ? t("Away") : standingText(teammate);
  return (
    <span>
      <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true" style={tintOf(teammate.id)}>
        <path d={signOf(teammate)} />
      </svg>
      {teammate.isHere ? who() : rich("<who></who> ({why})", { who, why })}
    </span>
  );
}

function Ballot({ model: { racers, you, room } }: { model: Model }) {
  const hasAgreed = agreed.value.includes(you ?? "");
  const awaited = teammates.value.filter(({ id, isHere }) => isHere && !agreed.value.includes(id));
  const waiting = awaited.length
    ? t("Waiting for {names}.", { names: nameList(awaited.map(({ name }) => name)) })
    : t("Restart now?");
  const question = hasAgreed
    ? waiting
    : t("{name} asks to restart.", { name: isolated(racers[agreed.value[0]]?.name) });
  const vote = (agree: boolean) => send({ type: "restart", round: room.round, agree });
  useEffect(() => announce(question), []);
  return (
    <p>
      <span>{question}</span>
      {/* Whoever was awaited may have gone, and then another agreement settles it. */}
      {!(hasAgreed && awaited.length) && (
        <Button look="primary" guarded onClick={() => vote(true)}>
          {t("Agree")}
        </Button>
      )}
      <Button onClick={() => vote(false)}>{hasAgreed ? t("Cancel") : t("Keep going")}</Button>
    </p>
  );
}

function tellHowVotesEnd() {
  let before = teamNews.peek().restart;
  return teamNews.subscribe(({ restart, authors }) => {
    if (before && !restart && clock.now() < before.until)
      toast(authors.some(Boolean) ? t("The restart is off.") : t("Your team restarted."));
    before = restart;
  });
}

export async function askToRestart({ marks, drawing }: SvgBoard, round: number) {
  if (marks.every((mark, slot) => mark === drawing.given[slot]))
    return toast(t("The board has no marks to clear."));
  const [consent, action] = teammates.peek().some(({ isHere }) => isHere)
    ? [t("Every teammate who is here has to agree."), t("Ask the team")]
    : [t("No teammate is here to ask."), t("Restart")];
  const warning = sentences(consent, t("It cannot be undone, and the clock keeps running."));
  if (await confirmed(t("Clear your team's board?"), warning, action))
    send({ type: "restart", round, agree: true });
}
