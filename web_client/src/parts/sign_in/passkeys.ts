import {
  type PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  type PublicKeyCredentialRequestOptionsJSON as RequestOptions,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import type { PasskeyList, Returned } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";

/** `ask` makes the requests. */
export async function addPasskey(ask = api) {
  const { options } = await ask<{ options: CreationOptions }>("/me/passkeys/options", {});
  const credential = await startRegistration({ optionsJSON: options }).catch(({ name }: Error) => {
    throw new Error(
      name === "InvalidStateError"
        ? t("This device already has a passkey for your profile.")
        : t("No passkey was added. Try again, or save your recovery link instead."),
    );
  });
  return ask<PasskeyList>("/me/passkeys", { challenge: options.challenge, credential });
}

export async function signInByPasskey() {
  const { options } = await api<{ options: RequestOptions }>("/sign-in/passkey/options", {});
  // A browser does not say whether the person declined, or had none.
  const credential = await startAuthentication({ optionsJSON: options }).catch(() => {
    throw new Error(t("No passkey was used. Try again, or use a code."));
  });
  return api<Returned>("/sign-in/passkey", { challenge: options.challenge, credential });
}

/** Whether this browser can use passkeys at this address. One inside another app often cannot. */
export function takesPasskeys({ origin }: PasskeyList) {
  return origin === location.origin && "PublicKeyCredential" in window;
}
