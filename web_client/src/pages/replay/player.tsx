import "./player.css";
import type { TargetedKeyboardEvent } from "preact";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Rivals } from "../../parts/race/rivals";
import { CloseUp } from "./close_up";
import type { Playback } from "./playback";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** Each part reads only what it shows, so a tick draws little. */
export function Player({ playback }: { playback: Playback }) {
  const opened = playback.opened.value;
  return (
    <section id="player" class="stack" aria-label={t("Replay")}>
      <div class="card transport">
        <PlayButton playback={playback} />
        <Scrubber playback={playback} />
        <Speed playback={playback} />
      </div>
      {playback.hasRest && <ComputersRest playback={playback} />}
      {opened && <CloseUp key={opened.player} playback={playback} opened={opened} />}
      {/* A solo game's one tile would only repeat the close-up. */}
      {(!opened || playback.replay.runs.length > 1) && <Rivals race={playback.moment} />}
    </section>
  );
}

function ComputersRest({ playback: { length, replay, showRest } }: { playback: Playback }) {
  return (
    <label class="check muted">
      <input
        type="checkbox"
        checked={length.value === replay.length_ms}
        onChange={(event) => showRest(event.currentTarget.checked)}
      />
      {t("Include the rest of the computers' race, to {time}", { time: clockTime(replay.length_ms) })}
    </label>
  );
}

function PlayButton({ playback: { isPlaying, play, pause } }: { playback: Playback }) {
  return (
    <Button look="primary" onClick={isPlaying.value ? pause : play}>
      {isPlaying.value ? t("Pause") : t("Play")}
    </Button>
  );
}

function Scrubber({ playback: { ms, length, seek, pause } }: { playback: Playback }) {
  // The slider's own arrow keys would move by a millisecond.
  function step(event: TargetedKeyboardEvent<HTMLInputElement>) {
    const seconds = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!seconds) return;
    event.preventDefault();
    seek(ms.value + 1000 * seconds);
  }
  return (
    <>
      <input
        type="range"
        min={0}
        max={length.value}
        value={ms.value}
        aria-label={t("Time")}
        aria-valuetext={clockTime(ms.value)}
        onKeyDown={step}
        onInput={(event) => {
          pause();
          seek(event.currentTarget.valueAsNumber);
        }}
      />
      <span class="time">{clockTime(ms.value)}</span>
    </>
  );
}

function Speed({ playback: { speed } }: { playback: Playback }) {
  return (
    <select
      aria-label={t("Speed")}
      value={speed.value}
      onChange={(event) => {
        speed.value = Number(event.currentTarget.value);
      }}
    >
      {SPEEDS.map((factor) => (
        <option key={factor} value={factor}>
          {t("{speed}×", { speed: factor < 1 ? "½" : factor })}
        </option>
      ))}
    </select>
  );
}
