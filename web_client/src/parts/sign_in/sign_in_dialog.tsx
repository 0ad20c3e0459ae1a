import { useState } from "preact/hooks";
import type { PasskeyList, Profile, Returned } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../controls/button";
import { Form, TextField } from "../controls/form";
import { Dialog } from "../dialog/dialog";
import { signInByPasskey, takesPasskeys } from "./passkeys";
import { confirmToken, welcomed } from "./tokens";

interface SignInProps {
  close: () => void;
  /** Is given the request that makes this device the player. Without it, the page loads again. */
  finish?: (request: Promise<Profile>) => Promise<void>;
}

async function reloadAs(request: Promise<Profile>) {
  await request;
  location.reload();
}

export function SignInDialog({ close, finish = reloadAs }: SignInProps) {
  const list = useLoad<PasskeyList>("/me/passkeys", { isQuiet: true });
  const [text, setText] = useState("");
  const hasPasskeys = list.value && takesPasskeys(list.value);

  async function comeBack(request: Promise<Returned>) {
    await finish(welcomed(request));
    close();
  }

  async function sendText() {
    const send = await confirmToken(text.slice(text.indexOf("#") + 1).trim());
    if (send) await comeBack(send());
  }

  return (
    <Dialog id="sign-in" title={t("Get your profile back")} onClose={close}>
      {hasPasskeys && (
        <Form class="stack" onSubmit={() => comeBack(signInByPasskey())}>
          <Button type="submit" look="primary">
            {t("Use a passkey")}
          </Button>
        </Form>
      )}
      <p>
        {t(
          "In the browser where you played, open Menu, then Profile, and press “Add a device”. Scan its QR code, or type its code here.",
        )}
      </p>
      <Form class="row" onSubmit={sendText}>
        <TextField
          label={t("Code or recovery link")}
          class="grow"
          required
          spellcheck={false}
          autocapitalize="characters"
          autocomplete="one-time-code"
          value={text}
          onChange={setText}
        />
        <Button type="submit" look={!hasPasskeys && "primary"}>
          {t("Use it")}
        </Button>
      </Form>
      <p class="muted">
        {t("With none of these, the owner of your group can give you back your place in it.")}
      </p>
    </Dialog>
  );
}
