import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SvgBoard } from "../../board/board";
import { describeScene } from "../../board/scene_words";
import { sceneOf } from "../../board/scenes";
import { UNDECIDED } from "../../board/slots";
import { clockTime } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { BoardElement } from "../../parts/board/board";
import { useScene } from "../../parts/board/overlays";
import { StepReader } from "../../parts/board/step_reader";
import { useWatchedBoard } from "../../parts/board/watched_board";
import { Button } from "../../parts/controls/button";
import { Name } from "../../parts/people/name";
import type { Finding } from "./findings";
import type { Opened, Playback } from "./playback";

/** One racer's board, large. It follows the replay, and at a finding's moment has that drawn on it. */
export function CloseUp({ playback, opened }: { playback: Playback; opened: Opened }) {
  const { boards, racers } = playback.moment.value;
  const [board, { name }] = [boards[opened.player], racers[opened.player]];
  const finding = playback.isAtFinding.value ? opened.finding : null;
  const marks = [...board.marks];
  for (const [slot, value] of finding?.implied ?? []) marks[slot] = value;
  const view = useWatchedBoard({ drawing: playback.replay.drawing, seen: { ...board, marks } });
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.parentElement?.scrollIntoView();
  }, [opened]);

  function close() {
    playback.opened.value = null;
    opened.back();
  }

  const who = () => <Name name={name} />;
  return (
    <section ref={card} id="close-up" class="card" tabIndex={-1} aria-labelledby="close-up-title">
      <div class="row spread">
        <h2 id="close-up-title">
          {finding
            ? rich("<who>{name}</who> at {time}", { name, who, time: clockTime(finding.from) })
            : who()}
        </h2>
        <Button look="link" onClick={close}>
          {t("Back to the analysis")}
        </Button>
      </div>
      <BoardElement view={view} />
      {finding && (
        <div class="stack">
          <strong>{finding.title}</strong>
          {finding.step ? (
            <>
              <p class="muted">{finding.detail}</p>
              <StepReader view={view} step={finding.step} />
              {finding.implied.length > 0 && (
                <p class="muted">{t("Easy marks that were left unwritten are filled in here.")}</p>
              )}
            </>
          ) : (
            <WrongMarks view={view} finding={finding} />
          )}
        </div>
      )}
    </section>
  );
}

function WrongMarks({ view, finding: { wrong, reason } }: { view: SvgBoard; finding: Finding }) {
  const scene = useMemo(() => sceneOf({ rings: wrong.map((slot) => [slot, UNDECIDED]) }), [wrong]);
  useScene(view, scene);
  return (
    <p>
      {reason} <span class="unseen">{describeScene(view, scene)}</span>
    </p>
  );
}
