import { useState } from "preact/hooks";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { Button } from "../controls/button";
import { Form, TextField } from "../controls/form";
import { Dialog, openDialog } from "../dialog/dialog";
import { PlayedBefore } from "../sign_in/played_before";
import { ownName } from "./name_field";

let isAsking = false;

/** Whether the player has a name. One who has none is asked for it, told `why`, and may decline. */
export async function ensureName(why: string) {
  return Boolean(await ownName()) || askForName(why);
}

/** Saves the answer in the profile, and gives whether there was one. */
export async function askForName(why: string) {
  if (isAsking) return false;
  isAsking = true;
  const isNamed = await openDialog<boolean>((close) => <NameDialog why={why} close={close} />);
  isAsking = false;
  return isNamed === true;
}

function NameDialog({ why, close }: { why: string; close: (isNamed?: boolean) => void }) {
  const [name, setName] = useState("");
  return (
    <Dialog id="naming" title={t("What should we call you?")} isQuestion onClose={() => close()}>
      <Form class="stack" onSubmit={() => api("/me", { name }).then(() => close(true))}>
        <p>{why}</p>
        <TextField label={t("Your name")} required autocomplete="nickname" value={name} onChange={setName} />
        <PlayedBefore />
        <div class="row end">
          <Button onClick={() => close()}>{t("Cancel")}</Button>
          <Button type="submit" look="primary">
            {t("Continue")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
