// Pausing practice. The server keeps the pause, so every tab and device shows it.

import "./pause.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Intent } from "../../../input/intents";
import { t } from "../../../lib/messages";
import { announce } from "../../../lib/notices";
import { isSolving, type Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { Icon } from "../../../parts/controls/icon";
import { BoardPlace } from "../../../parts/editor/play_area";
import { challengeId, connection, latest, send } from "../state";

const KEYS = ["u", "pause"];
const BARS = "M9 5v14M15 5v14";

export function canPause(model: Model | null): model is Model {
  return Boolean(model?.room.solo?.practice && isSolving(model));
}

/** It names the state that it wants, so a second press before the answer changes nothing. */
export function togglePause({ room }: Model) {
  send({ type: "pause", round: room.round, paused: !room.paused_at });
}

/** True if the intent was used. */
export function handlePauseKey(intent: Intent) {
  const model = latest.value;
  if (intent.type !== "key" || !KEYS.includes(intent.key) || !canPause(model)) return false;
  togglePause(model);
  return true;
}

export function PauseButton() {
  const model = latest.value;
  if (!canPause(model) || model.room.paused_at || connection.ended.value) return null;
  return (
    <Button
      class="pause-button"
      title={t("Pause (U)")}
      aria-label={t("Pause")}
      onClick={() => togglePause(model)}
    >
      <Icon path={BARS} />
    </Button>
  );
}

/** Takes the place of the board. */
export function Paused({ model }: { model: Model }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) button.current?.focus();
    announce(t("Paused."));
  }, []);
  return (
    <BoardPlace>
      <div class="paused card">
        <Icon path={BARS} />
        <h2>{t("Paused")}</h2>
        <p class="muted">
          {challengeId.value
            ? t("Your marks are kept, and the break is left out of your time.")
            : t("Your marks are kept.")}
        </p>
        <Button ref={button} look="primary" title={t("Resume (U)")} onClick={() => togglePause(model)}>
          {t("Resume")}
        </Button>
      </div>
    </BoardPlace>
  );
}
