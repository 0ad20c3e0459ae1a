import { effect, signal } from "@preact/signals";
import { t } from "../../lib/messages";
import { isSolving } from "../../net/room_model";
import { latest } from "./state";

/** The page's title, without the news that goes in front of it. */
export const pageTitle = signal(document.title);

// For a player who waits in another tab.
effect(() => {
  const [model, title] = [latest.value, pageTitle.value];
  if (model?.room.phase === "countdown") document.title = t("Starting now! {title}", { title });
  else if (model?.drawing && isSolving(model) && !model.room.solo)
    document.title = t("Go! {title}", { title });
  else document.title = title;
});
