import { byId, setText } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { setUpLayout } from "../../ui/layout.js";
import { goOnce } from "../../ui/navigate.js";

/** Someone who is in already may open the used link again. */
async function enter() {
  await api("/enter-console", { token: location.hash.slice(1) }).catch((refusal) =>
    api("/admin/sessions").catch(() => Promise.reject(refusal)),
  );
  history.replaceState(null, "", "/admin");
  return "/admin";
}

setUpLayout();
// It takes a press, so that a mail program which opens links does not use this one up.
byId("enter").onclick = () => goOnce(enter, ({ message }) => setText(byId("refusal"), message));
