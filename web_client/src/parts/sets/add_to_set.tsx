import "./sets.css";
import { useState } from "preact/hooks";
import type { SetList, SetListing } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { Button } from "../controls/button";
import { Dialog } from "../dialog/dialog";
import { Loaded } from "../shell/problem";
import { NewSet } from "./new_set";
import { chartsText } from "./words";

/** For the maker of a challenge that holds no run. `challenge` is its id. */
export function AddToSet({ challenge }: { challenge: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("Add to a set")}</Button>
      {isOpen && <SetChooser challenge={challenge} onClose={() => setOpen(false)} />}
    </>
  );
}

function SetChooser({ challenge, onClose }: { challenge: string; onClose: () => void }) {
  const own = useLoad<SetList>("/sets", { topic: "me" });

  async function toggle({ id, challenges }: SetListing) {
    if (challenges.includes(challenge)) await api(`/sets/${id}/remove`, { challenge });
    else await api(`/sets/${id}/add`, { challenges: [challenge] });
    await own.refresh();
  }

  return (
    <Dialog id="add-to-set" title={t("Add to a set")} onClose={onClose}>
      <div class="stack">
        <p class="muted">{t("A set gathers your charts on one page, in your order.")}</p>
        <Loaded from={own}>
          {({ sets }) =>
            sets.length > 0 && (
              <ul class="set-choices">
                {sets.map((set) => (
                  <SetChoice
                    key={set.id}
                    set={set}
                    has={set.challenges.includes(challenge)}
                    toggle={toggle}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
        <NewSet challenges={[challenge]} onMade={own.refresh} />
      </div>
    </Dialog>
  );
}

function SetChoice({
  set,
  has,
  toggle,
}: {
  set: SetListing;
  has: boolean;
  toggle: (set: SetListing) => unknown;
}) {
  const [title, count] = [isolated(set.title), set.challenges.length];
  return (
    <li>
      <div>
        <a href={`/set/${set.id}`}>{title}</a>
        <p class="muted" aria-live="polite">
          {has
            ? t("{count, plural, one {It has this chart.} other {It has # charts, with this one.}}", {
                count,
              })
            : chartsText(count)}
        </p>
      </div>
      <Button
        look={!has && "primary"}
        guarded={String(has)}
        aria-label={has ? t("Take out of {title}", { title }) : t("Add to {title}", { title })}
        onClick={() => toggle(set)}
      >
        {has ? t("Take out") : t("Add")}
      </Button>
    </li>
  );
}
