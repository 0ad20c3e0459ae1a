import { useEffect, useRef, useState } from "preact/hooks";
import type { Link, PasskeyList } from "wire";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { Button } from "../controls/button";
import { noteOffered, settleOffer } from "./offers";
import { addPasskey, takesPasskeys } from "./passkeys";
import { RecoveryLink } from "./recovery_link";

const TITLES = { streak: t("Keep your streak safe"), group: t("Keep your place safe") };
export type Stake = keyof typeof TITLES;

export function OfferCard({ stake }: { stake: Stake }) {
  const list = useLoad<PasskeyList>("/me/passkeys", { isQuiet: true }).value;
  const [link, setLink] = useState<Link>();
  const [isDone, setDone] = useState(false);
  const [hasTried, setTried] = useState(false);
  const isSafe = list?.passkeys.some(({ host }) => host === location.hostname);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isSafe) settleOffer();
    if (!card.current) return;
    // On a phone it is often below the fold, and is not passed over until it has been seen.
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && noteOffered(),
      { threshold: 0.5 },
    );
    observer.observe(card.current);
    return () => observer.disconnect();
  }, [list]);
  if (!list || isSafe || isDone) return null;

  function end(words: string) {
    settleOffer();
    setDone(true);
    toast(words);
  }

  async function add() {
    await addPasskey().finally(() => setTried(true));
    end(t("Passkey added."));
  }

  async function showLink() {
    setLink(await api<Link>("/me/recovery", {}));
    settleOffer();
  }

  const byPasskey = takesPasskeys(list) && !link;
  return (
    <section ref={card} id="keep-offer" class="card stack">
      <h2>{TITLES[stake]}</h2>
      <p class="muted">
        {sentences(
          t("If this browser's data is cleared, it forgets who you are."),
          byPasskey
            ? t("A passkey brings you back, with no password and no mail.")
            : t("Your recovery link brings you back, on any device."),
        )}
      </p>
      {link ? (
        <RecoveryLink link={link} />
      ) : (
        <div class="row">
          {byPasskey && <Button onClick={add}>{t("Add a passkey")}</Button>}
          {(!byPasskey || hasTried) && <Button onClick={showLink}>{t("Show recovery link")}</Button>}
          <Button look="quiet" onClick={() => end(t("You can do it later, on your profile."))}>
            {t("Not now")}
          </Button>
        </div>
      )}
    </section>
  );
}
