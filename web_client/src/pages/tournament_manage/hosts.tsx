import { useEffect } from "preact/hooks";
import type { TournamentHost } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import { Name } from "../../parts/people/name";
import { share } from "../../parts/sharing/share";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { Fold } from "./forms";
import type { SharedProgramme } from "./shared_programme";

const NAMES_EVERY_MS = 5000;

export function Hosts({ programme }: { programme: SharedProgramme }) {
  const { hosts, host_url: url } = programme.value;
  return (
    <Fold title={t("Hosts")} tag={hosts.length}>
      <HostList programme={programme} />
      <p class="muted">
        {t(
          "Whoever opens the co-host link can edit and run this tournament, so keep it from the players. It also lets you in from another device.",
        )}
      </p>
      <Button onClick={() => share(url, t("Copied. Send it only to co-hosts."))}>
        {t("Copy the co-host link")}
      </Button>
    </Fold>
  );
}

function HostList({ programme }: { programme: SharedProgramme }) {
  const { hosts, is_organiser: isOrganiser } = programme.value;
  // A host's name is in their profile, so the tournament's version tells nothing of a new one.
  useEffect(() => {
    const refresh = () => document.hidden || programme.refresh().catch(console.error);
    refresh();
    const timer = setInterval(refresh, NAMES_EVERY_MS);
    return () => clearInterval(timer);
  }, [programme]);

  async function remove({ player, name }: TournamentHost) {
    const effect = t("The co-host link is replaced, so the old one lets nobody in. The other hosts stay.");
    if (await confirmed(t("Remove {name} as a host?", { name: isolated(name) }), effect, t("Remove")))
      await programme.post("hosts/remove", { player });
  }

  return (
    <WorkList label={t("Hosts")} items={hosts} itemKey={({ player }) => player}>
      {(host) => (
        <WorkRow
          actions={
            host === hosts[0] ? (
              <span class="tag">{t("Organiser")}</span>
            ) : (
              isOrganiser && (
                <Button
                  look="link"
                  aria-label={t("Remove {name} as a host", { name: host.name })}
                  onClick={() => remove(host)}
                >
                  {t("Remove")}
                </Button>
              )
            )
          }
        >
          <Name name={host.name} />
        </WorkRow>
      )}
    </WorkList>
  );
}
