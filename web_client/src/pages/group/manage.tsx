// The owner's tools.

import { useState } from "preact/hooks";
import type { GroupMember, Membership } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import type { Resource } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { Form, Select, TextField } from "../../parts/controls/form";
import { confirmed, Dialog } from "../../parts/dialog/dialog";
import { Name } from "../../parts/people/name";
import { Address } from "../../parts/sharing/address";

type Act = (action: string, body?: object) => Promise<void>;

interface ManageProps {
  path: string;
  group: Resource<Membership>;
  onClose: () => void;
}

export function Manage({ path, group, onClose }: ManageProps) {
  const { value } = group;
  const [title, setTitle] = useState(value?.title ?? "");
  if (!value) return null;
  const act: Act = async (action, body = {}) => group.set(await api(`${path}/${action}`, body));
  const others = value.members.filter(({ player }) => player !== value.owner);

  async function rename() {
    await act("rename", { title });
    toast(t("The name is saved."));
  }

  async function replaceLink() {
    const outlook = t("The old link then lets nobody new in. It keeps working for members.");
    if (await confirmed(t("Replace the link?"), outlook, t("Replace"))) await act("link");
  }

  async function remove({ player, name }: GroupMember) {
    const outlook = t(
      "They cannot come back unless you invite them. The link is replaced too, so that they cannot use it under another name. The old one keeps working for members.",
    );
    if (await confirmed(t("Remove {name}?", { name }), outlook, t("Remove"))) await act("remove", { player });
  }

  async function handOver({ player, name }: GroupMember) {
    const outlook = t("You stay a member, and only they can make you the owner again.");
    if (!(await confirmed(t("Make {name} the owner?", { name }), outlook, t("Hand over")))) return;
    await act("owner", { player });
    onClose();
  }

  return (
    <Dialog id="manage-group" title={t("Manage the group")} onClose={onClose}>
      <Form class="row" onSubmit={rename}>
        <TextField
          label={t("The group's name")}
          class="grow"
          required
          maxLength={site.max_name_length}
          value={title}
          onChange={setTitle}
        />
        <Button type="submit">{t("Rename")}</Button>
      </Form>
      <Address url={value.url} label={t("Link to this group")} action={t("Copy invitation")} />
      <Button look="link" onClick={replaceLink}>
        {t("Replace the link")}
      </Button>
      <People
        heading={t("Members")}
        people={others}
        actions={{ [t("Make owner")]: handOver, [t("Remove")]: remove }}
      />
      <People heading={t("Invited")} people={value.invited} actions={{ [t("Remove")]: remove }} />
      <People
        heading={t("Removed")}
        people={value.removed}
        actions={{ [t("Invite back")]: ({ player }) => act("invite", { player }) }}
      />
      {others.length > 0 && others.length + value.removed.length > 1 && (
        <GivePlace members={others} removed={value.removed} act={act} />
      )}
    </Dialog>
  );
}

interface PeopleProps {
  heading: string;
  people: readonly GroupMember[];
  /** By their labels. */
  actions: Record<string, (person: GroupMember) => Promise<void>>;
}

function People({ heading, people, actions }: PeopleProps) {
  if (!people.length) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <ul class="managed-people">
        {people.map((person) => (
          <li key={person.player}>
            <Name name={person.name} />
            {Object.entries(actions).map(([label, action]) => (
              <Button key={label} look="link" onClick={() => action(person)}>
                {label}
              </Button>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function GivePlace({
  members,
  removed,
  act,
}: {
  members: GroupMember[];
  removed: readonly GroupMember[];
  act: Act;
}) {
  const [[lost, to], setChosen] = useState(["", ""]);
  const everyone = [...members, ...removed];
  const nameOf = (id: string) => everyone.find(({ player }) => player === id)?.name ?? "";
  const choices = (people: GroupMember[], but: string) => [
    ["", t("Choose a player")] as const,
    ...people
      .filter(({ player }) => player !== but)
      .map(
        (each) =>
          [
            each.player,
            removed.includes(each) ? t("{name} (removed)", { name: each.name }) : each.name,
          ] as const,
      ),
  ];

  async function give() {
    const names = { lost: nameOf(lost), to: nameOf(to) };
    const outlook = t(
      "The results of {lost} in this group then count for {to}, and {lost} is no longer a member. The group is told. You cannot undo it.",
      names,
    );
    if (!(await confirmed(t("Are they the same person?"), outlook, t("Give the place")))) return;
    await act("place", { player: lost, to });
    setChosen(["", ""]);
    toast(t("The place is given."));
  }

  return (
    <details id="give-place">
      <summary>{t("Has someone lost their player?")}</summary>
      <Form class="stack" onSubmit={give}>
        <p class="muted">
          {t(
            "Have them join again with the link, and then give them their old place. If the group is full, first remove the lost player.",
          )}
        </p>
        <Select
          label={t("Lost player")}
          required
          value={lost}
          options={choices(everyone, to)}
          onChange={(id) => setChosen([id, to])}
        />
        <Select
          label={t("New player")}
          required
          value={to}
          options={choices(members, lost)}
          onChange={(id) => setChosen([lost, id])}
        />
        <Button type="submit">{t("Give the place")}</Button>
      </Form>
    </details>
  );
}
