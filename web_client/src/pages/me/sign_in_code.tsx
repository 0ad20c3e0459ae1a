import "./sign_in_code.css";
import type { SignInCode, SignInCodeState } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { Dialog, openDialog } from "../../parts/dialog/dialog";
import { OnlyHere } from "../../parts/sharing/only_here";
import { share } from "../../parts/sharing/share";
import { ownApi } from "./state";

const QUIET_ZONE = 3;
const LOOK_AGAIN_MS = 1000;

/** Shows a new code, and then another for as long as the player asks. */
export async function showSignInCode(player: string) {
  const made = await ownApi<SignInCode>("/me/sign-in-code", {});
  const endsAt = Date.now() + made.life_ms;
  if (
    await openDialog<boolean>((close) => (
      <CodeDialog player={player} made={made} endsAt={endsAt} close={close} />
    ))
  )
    await showSignInCode(player);
}

interface CodeProps {
  player: string;
  made: SignInCode;
  /** By this device's clock. */
  endsAt: number;
  close: (wantsAnother?: boolean) => void;
}

function CodeDialog({ player, made, endsAt, close }: CodeProps) {
  const isLive = (state: SignInCodeState) => state.expires_at === made.expires_at;
  const { value: state, refusal } = useLoad<SignInCodeState>(`/me/sign-in-code?as=${player}`, {
    topic: "me",
    againInMs: (now) => (isLive(now) ? Math.max(endsAt - Date.now(), LOOK_AGAIN_MS) : undefined),
  });
  const isSignedOut = refusal?.code === "no-identity";
  return (
    <Dialog id="sign-in-code" title={t("Add a device")} onClose={() => close()}>
      {!isSignedOut && (!state || isLive(state)) ? (
        <>
          <p>
            {t("Scan this with your other device. Or press “I have played before” there, and type the code.")}
          </p>
          <QrCode rows={made.qr} />
          <p class="sign-in-code">{made.code.replace(/(...)(?=.)/g, "$1 ")}</p>
          <p class="muted">
            {t("It works once, for {minutes} minutes. Whoever uses it becomes you, so give it to nobody.", {
              minutes: made.life_ms / 60_000,
            })}
          </p>
          <OnlyHere url={made.url} />
          <Button onClick={() => share(made.url)}>{t("Copy it as a link")}</Button>
        </>
      ) : (
        <>
          <p role="status">
            {isSignedOut || state?.expires_at || Date.now() > endsAt - LOOK_AGAIN_MS
              ? t("This code no longer works.")
              : t("This code has been used. Your list of devices shows by which.")}
          </p>
          <Button onClick={() => close(true)}>{t("Show a new code")}</Button>
        </>
      )}
    </Dialog>
  );
}

function QrCode({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index: x }) => `M${x} ${y + 0.5}h${run.length}`),
  );
  return (
    <svg
      class="sign-in-qr"
      role="img"
      aria-label={t("QR code of the link")}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
    >
      <path d={runs.join("")} />
    </svg>
  );
}
