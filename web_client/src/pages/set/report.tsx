import { useState } from "preact/hooks";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { Button } from "../../parts/controls/button";
import { Form, Select } from "../../parts/controls/form";
import { Dialog } from "../../parts/dialog/dialog";
import { REASONS } from "../../parts/people/conduct";
import { PATH } from "./state";

export function Report() {
  const [isOpen, setOpen] = useState(false);
  const [reason, setReason] = useState("offensive");

  async function send() {
    await api(`${PATH}/report`, { reason });
    setOpen(false);
    toast(t("Reported. Thank you."));
  }

  const reasons = REASONS.filter(([each]) => each !== "cheating");
  return (
    <>
      <Button look="link" onClick={() => setOpen(true)}>
        {t("Report…")}
      </Button>
      {isOpen && (
        <Dialog title={t("Report this set")} onClose={() => setOpen(false)}>
          <Form class="stack" onSubmit={send}>
            <Select label={t("Why")} value={reason} options={reasons} onChange={setReason} />
            <p class="muted">{t("It goes to the site's operators. The set's maker is not told.")}</p>
            <Button type="submit" look="primary">
              {t("Send")}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
