import "./highlight.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FinishedRound, Replay } from "wire";
import { classes } from "../../lib/classes";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { prefersStillness } from "../../lib/motion";
import { billingText } from "../chart/billing";
import { Button } from "../controls/button";
import { tintOf } from "../people/looks";
import { sidesOf } from "../replay/sides";
import { Boards } from "./boards";
import { captionOf, storyOf } from "./captions";
import { type Projector, projectorOf } from "./projector";
import { frameAt, type Reel, reelOf } from "./reel";
import { Tower } from "./tower";

interface HighlightProps {
  /** Its racers' looks must have been assigned. */
  finished: FinishedRound;
  /** If it does not, it shows its last picture. By default it does, unless motion is to be reduced. */
  startsItself?: boolean;
  /** It has played to its end, or been skipped. */
  onEnd?: () => void;
  /** Said if the round has no highlight. */
  otherwise?: string;
}

/** A finished race in 20 seconds. */
export function Highlight({ finished, otherwise, ...rest }: HighlightProps) {
  const cut = useMemo(() => {
    const sides = finished.replay && sidesOf(finished, finished.replay);
    const reel = sides && reelOf(sides.replay, sides.you);
    return reel && { reel, replay: sides.replay };
  }, [finished]);
  if (!cut) return otherwise ? <p>{otherwise}</p> : null;
  return <Screening finished={finished} {...cut} {...rest} />;
}

type Cut = { finished: FinishedRound; replay: Replay; reel: Reel };

function Screening({ startsItself = !prefersStillness(), onEnd, ...cut }: HighlightProps & Cut) {
  const { reel } = cut;
  const ended = useRef(onEnd);
  ended.current = onEnd;
  const projector = useMemo(() => {
    const made = projectorOf(reel.length, () => ended.current?.());
    // Before the first picture, which would otherwise be the last.
    if (startsItself) made.play();
    return made;
  }, [reel]);
  useLayoutEffect(() => projector.pause, [projector]);
  return (
    <section class="tv" aria-label={t("Highlight")}>
      <div role="img" aria-label={storyOf(reel, cut.finished)}>
        <Picture {...cut} projector={projector} />
      </div>
      <div class="tv-controls">
        <Track reel={reel} projector={projector} />
        <Buttons projector={projector} />
      </div>
    </section>
  );
}

function Picture({ finished, replay, reel, projector }: Cut & { projector: Projector }) {
  const frame = frameAt(reel, projector.at.value);
  const { isNews, text, detail, about } = captionOf(reel, frame, finished);
  return (
    <div class="tv-picture" data-part={frame.part} aria-hidden="true">
      <div class="tv-head">
        <b>{t("Highlight")}</b>
        <span class="tv-billing">{billingText(finished.chart)}</span>
        {frame.speed > 1 && frame.part !== "opening" && (
          <span class="tv-speed">{t("{speed}×", { speed: frame.speed })}</span>
        )}
        <span class="time">{clockTime(frame.ms)}</span>
      </div>
      <Boards replay={replay} reel={reel} frame={frame} />
      <Tower replay={replay} reel={reel} frame={frame} />
      <div class="tv-third">
        <p
          key={isNews && text}
          class={classes(isNews && "news")}
          style={about && tintOf(about.result.player)}
        >
          <strong>{text}</strong>
          {detail && <span>{detail}</span>}
        </p>
      </div>
    </div>
  );
}

function Track({ reel, projector }: { reel: Reel; projector: Projector }) {
  const along = (at: number) => `${(100 * at) / reel.length}%`;
  return (
    <div class="tv-track">
      <div style={{ width: along(projector.at.value) }} />
      {reel.beats.map(({ at, kind, run }) => (
        <i key={`${kind} ${at}`} style={{ ...tintOf(run.result.player), left: along(at) }} />
      ))}
    </div>
  );
}

function Buttons({ projector: { at, isPlaying, length, play, pause, skip } }: { projector: Projector }) {
  const main = useRef<HTMLDivElement>(null);
  const isOver = !isPlaying.value && at.value >= length;
  function skipAndKeepFocus() {
    skip();
    main.current?.querySelector("button")?.focus();
  }
  return (
    <div ref={main} class="row">
      <Button
        aria-label={isPlaying.value ? t("Pause the highlight") : undefined}
        onClick={isPlaying.value ? pause : play}
      >
        {isPlaying.value ? t("Pause") : isOver ? t("Watch the highlight") : t("Resume")}
      </Button>
      {!isOver && <Button onClick={skipAndKeepFocus}>{t("Skip")}</Button>}
    </div>
  );
}
