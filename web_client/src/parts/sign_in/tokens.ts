// A token is a sign-in code, or what follows the # in a code's link or in a recovery link.

import type { LinkOwner, Returned } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { api, Refusal } from "../../net/api";
import { confirmed } from "../dialog/dialog";
import { welcomeBack } from "../merging/welcome_back";
import { lastShown } from "./last_shown";

/** A recovery link's token is longer than any code, even with a few characters lost. */
const SHORTEST_RECOVERY = 34;

/** Says whose the token is. If the player goes on, it gives the call that makes this device that player. */
export async function confirmToken(token: string) {
  const path = token.length < SHORTEST_RECOVERY ? "/sign-in/code" : "/me/recover";
  const { is_you: isYou, name, games } = await api<LinkOwner>(`${path}/check`, { token });
  if (isYou) throw new Refusal("wrong-phase", t("That is for this profile, so there is nothing to recover."));
  const title = name ? t("Become {name}?", { name: isolated(name) }) : t("Become a player with no name?");
  const warning = sentences(
    t("That player has played {games, plural, one {# game} other {# games}}.", { games }),
    t("This device switches to their profile, so go on only if it is your own."),
  );
  return (await confirmed(title, warning, t("Recover"))) && (() => api<Returned>(path, { token }));
}

/** Gives the profile, once it is settled whether this browser's earlier games join it. */
export async function welcomed(request: Promise<Returned>) {
  const answer = await request;
  lastShown.save({ id: answer.id });
  return welcomeBack(answer);
}
