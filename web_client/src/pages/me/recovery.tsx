import { effect } from "@preact/signals";
import type { Profile } from "wire";
import { sentences, t } from "../../lib/messages";
import type { Refusal } from "../../net/api";
import { openDialog } from "../../parts/dialog/dialog";
import { SignInDialog } from "../../parts/sign_in/sign_in_dialog";
import { confirmToken, welcomed } from "../../parts/sign_in/tokens";
import { change, notify, profile } from "./state";

const finish = (request: Promise<Profile>) => change(request, t("Welcome back."));

export function openSignIn() {
  return openDialog((close) => <SignInDialog close={() => close()} finish={finish} />);
}

async function follow(token: string) {
  try {
    const send = await confirmToken(token);
    if (send) await finish(welcomed(send()));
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
    follow(token);
  }
  effect(offer);
  addEventListener("hashchange", offer);
}
