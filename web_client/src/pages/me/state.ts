// A device that is signed out becomes a new player without a word, so this page says whom it means.

import { batch, effect, signal, untracked } from "@preact/signals";
import type { Profile } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api, Refusal } from "../../net/api";
import { load } from "../../net/load";
import { nameDraft } from "../../parts/people/name_field";
import { lastShown } from "../../parts/sign_in/last_shown";

export const profile = load<Profile>("/me");
export const name = nameDraft();
export const notice = signal("");
/** Counts the changes after which all that was loaded beside the profile is out of date. */
export const renewals = signal(0);

/** The player on show, now or on an earlier visit. */
let shownId = lastShown.load().id;
/** Requests that are on their way, and may make this device another player on purpose. */
let changing = 0;

function noteShown({ id, name: text }: Profile) {
  shownId = id;
  lastShown.save({ id });
  name.show(text);
}

export function notify(text: string) {
  notice.value = text;
  scrollTo(0, 0);
}

let isFirst = true;
effect(() => {
  const answer = profile.value;
  if (!answer || (answer.id === shownId && !isFirst)) return;
  isFirst = false;
  if (shownId && answer.id !== shownId)
    notify(
      t(
        "This device was signed out, and now has the profile below. Unless the earlier profile was deleted, “I have played before” brings it back.",
      ),
    );
  untracked(() => noteShown(answer));
});
for (const type of ["focus", "visibilitychange"])
  addEventListener(type, () => document.hidden || changing || profile.refresh());

/** Like `api`, but refused unless this device is still the player on show. */
export async function ownApi<Answer>(path: string, body?: object) {
  const meant = shownId;
  try {
    return await api<Answer>(`${path}?as=${meant}`, body);
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || refusal.code !== "no-identity") throw refusal;
    await profile.refresh();
    if (shownId === meant) throw refusal;
    throw new Refusal(refusal.code, t("Nothing was done, because this device was signed out."));
  }
}

/** Shows the profile that a request answers with. */
export async function change(request: Promise<Profile>, done: string, { renews = true } = {}) {
  changing++;
  try {
    const answer = await request;
    batch(() => {
      noteShown(answer);
      profile.set(answer);
      notice.value = "";
      if (renews) renewals.value++;
    });
    toast(done);
  } finally {
    changing--;
  }
}
