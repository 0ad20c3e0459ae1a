import { useEffect, useState } from "preact/hooks";
import { t } from "../../../lib/messages";
import { useSteady } from "../../../lib/steady";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { SIGNS, type Sign, SignFace } from "../../../parts/reactions/signs";
import { live, send } from "../state";

/** The server's, with a little to spare. */
const GAP_MS = 3200;

/** What a finisher can send while the others solve. */
export function Reactions({ model: { room, you } }: { model: Model }) {
  const left = useSteady(() => live.value?.racers[you ?? ""]?.reaction?.left ?? null, [you]);
  const [sent, setSent] = useState<Sign>();
  useEffect(() => {
    const timer = sent && setTimeout(setSent, GAP_MS, undefined);
    return () => clearTimeout(timer);
  }, [sent]);
  // Not `disabled`, which would drop a keyboard's focus.
  const isResting = Boolean(sent) || left === 0;
  const react = (sign: Sign) =>
    !isResting && send({ type: "react", round: room.round, sign }) && setSent(sign);
  return (
    <fieldset class="reactions">
      <legend class="muted" aria-live="polite">
        {left === null
          ? t("Send a reaction")
          : t(
              "{left, plural, =0 {No reactions left in this race} one {# reaction left} other {# reactions left}}",
              { left },
            )}
      </legend>
      {(Object.keys(SIGNS) as Sign[]).map((sign) => (
        <Button
          key={sign}
          guarded
          class={sign === sent ? "sent" : undefined}
          {...(isResting && { "aria-disabled": true })}
          onClick={() => react(sign)}
        >
          <SignFace sign={sign} />
        </Button>
      ))}
    </fieldset>
  );
}
