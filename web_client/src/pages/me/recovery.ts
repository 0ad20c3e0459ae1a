import { effect } from "@preact/signals";
import type { LinkOwner } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { api, type Refusal } from "../../net/api";
import { confirmed } from "../../parts/dialog/dialog";
import { change, notify, profile } from "./state";

/** Makes this device the player of a recovery link, once it has said who that is. */
export async function recover(token: string) {
  try {
    const { is_you: isYou, name, games } = await api<LinkOwner>("/me/recover/check", { token });
    if (isYou) return notify(t("That link is for this profile, so there is nothing to recover."));
    const present = profile.value;
    const title = name ? t("Become {name}?", { name: isolated(name) }) : t("Become a player with no name?");
    const warning = sentences(
      t("This link's player has played {games, plural, one {# game} other {# games}}.", { games }),
      present?.name
        ? t("This device is then no longer {name}.", { name: isolated(present.name) })
        : Boolean(present?.games) && t("This device is then no longer the player that it is now."),
      t("Go on only if the link is your own."),
    );
    if (await confirmed(title, warning, t("Recover")))
      await change(api("/me/recover", { token }), t("Welcome back."));
  } catch (refusal) {
    notify(sentences((refusal as Refusal).message, t("This browser keeps its player.")));
  }
}

/** Acts on a link in the address bar, once it is known whose place it would take. */
export function watchForLinks() {
  function offer() {
    const token = profile.value && location.hash.slice(1);
    if (!token) return;
    history.replaceState(null, "", "/me");
    recover(token);
  }
  effect(offer);
  addEventListener("hashchange", offer);
}
