import { useEffect, useRef } from "preact/hooks";
import type { Link } from "wire";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";
import { share } from "../sharing/share";

export function RecoveryLink({ link }: { link: Link }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), [link]);
  return (
    <>
      <div class="row">
        <input ref={field} class="grow" readonly aria-label={t("Recovery link")} value={link.url} />
        <Button onClick={() => share(link.url)}>{t("Copy")}</Button>
      </div>
      <p class="muted">{t("Save it somewhere private. Anyone who opens it can become you.")}</p>
    </>
  );
}
