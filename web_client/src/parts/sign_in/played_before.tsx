import { lazy } from "../../lib/lazy";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";
import { openOnArrival } from "../dialog/open_dialogs";
import type { NameDraft } from "../people/name_field";

const signIn = lazy(() => import("./sign_in_dialog"));

/** It goes wherever a name is first asked for. With a `draft`, it shows once the profile is known to have none. */
export function PlayedBefore({ draft }: { draft?: NameDraft }) {
  if (draft && !draft.isNameless.value) return null;
  const open = () =>
    openOnArrival(signIn.need(), ({ SignInDialog }, close) => <SignInDialog close={close} />);
  return (
    <Button look="link" onClick={open}>
      {t("I have played before")}
    </Button>
  );
}
