import type { GroupOffer } from "wire";
import { LANGUAGE, rich, t } from "../../../lib/messages";
import { site } from "../../../lib/site";
import { prefs } from "../../../lib/storage";
import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { Name } from "../../../parts/people/name";

/**
 * Offers to make a group of a round's racers, or to join the one that they made.
 * The button goes beside Rematch, where a phone shows it, and the note goes under the results.
 */
export function useKeepGroup({ room, you }: Model, isWanted: boolean) {
  const people = room.results.filter(({ bot }) => !bot);
  const mayKeep =
    isWanted &&
    !room.managed &&
    !room.club &&
    people.length > 1 &&
    people.some(({ player }) => player === you);
  const path = `/rooms/${room.code}/${room.round}/group`;
  const resource = useLoad<GroupOffer>(mayKeep && path, { topic: "me", isQuiet: true });
  const { offer, id, title } = resource.value ?? {};
  if (!offer) return {};

  async function keep() {
    resource.set(await api(path, { title: firstTitle() }));
    prefs.save({ inGroup: true });
  }
  const group = () => <Name name={title ?? ""} />;
  const link = () => (
    <a href={`/groups/${id}`} target="_blank" rel="noopener">
      {group()}
    </a>
  );
  const [sentence, action] = {
    keep: [
      t("Keep this group to race these friends again any day, with a table of your own."),
      t("Keep this group"),
    ],
    join: [
      rich("You are invited to <group></group>, a group of these racers.", { group }),
      t("Join the group"),
    ],
    invite: [
      rich("You are in <link></link>, but not all of these racers are.", { link }),
      t("Invite the others"),
    ],
    open: [rich("You are in <link></link>. Find it again on the home page.", { link })],
  }[offer];
  return {
    button: action ? (
      <Button key={offer} class="keeps-group" guarded aria-describedby="keep-group" onClick={keep}>
        {action}
      </Button>
    ) : (
      <Button key={offer} class="keeps-group" guarded href={`/groups/${id}`} target="_blank">
        {t("Your group")}
      </Button>
    ),
    note: (
      <p id="keep-group" role="status">
        {sentence}
      </p>
    ),
  };
}

/** It has nobody's name, which would outlast their profile. The owner can change it. */
function firstTitle() {
  const weekday = new Date().toLocaleDateString(LANGUAGE, { weekday: "long" });
  return t("{weekday} racers", { weekday }).slice(0, site.max_name_length);
}
