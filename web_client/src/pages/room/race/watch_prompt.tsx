// Tells a racer of a spectator who has come since the lobby, and offers to show their board.

import { effect, signal } from "@preact/signals";
import { sentences, t } from "../../../lib/messages";
import { announce } from "../../../lib/notices";
import { choosesToShow, isShowing, isSolving } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { latest, send } from "../state";
import { watchersOf, watchersText } from "../watchers";
import { known } from "./known_watchers";
import { isQuiet } from "./quiet";

const PROMPT_MS = 20_000;

/** Empty while there is nothing to ask. */
export const watchPrompt = signal("");
let timer = 0;

function close() {
  watchPrompt.value = "";
}

effect(() => {
  const model = latest.value;
  if (!model) return;
  const watchers = watchersOf(model);
  const { phase } = model.room;
  const fresh = [...watchers.keys()].filter((id) => !known.includes(id));
  if (phase === "racing") known.push(...fresh);
  if (!isSolving(model) || !choosesToShow(model) || isShowing(model) || !watchers.size || isQuiet.value)
    return close();
  if (fresh.length || watchPrompt.peek()) watchPrompt.value = watchersText(watchers);
  if (!fresh.length) return;
  announce(sentences(watchPrompt.peek(), t("You can show your board from the menu.")));
  clearTimeout(timer);
  timer = setTimeout(close, PROMPT_MS);
});

export function WatchPrompt({ text }: { text: string }) {
  return (
    // A click leaves the focus on the board, so that Space goes on marking.
    <p id="watch-prompt" class="verdict" onMouseDown={(event) => event.preventDefault()}>
      <span>{text}</span>
      <Button guarded onClick={() => send({ type: "show_board", shown: true })}>
        {t("Show my board")}
      </Button>
      <Button onClick={close}>{t("Not now")}</Button>
    </p>
  );
}
