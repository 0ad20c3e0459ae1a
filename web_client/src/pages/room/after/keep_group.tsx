import type { GroupOffer } from "wire";
import { LANGUAGE, rich, t } from "../../../lib/messages";
import { site } from "../../../lib/site";
import { prefs } from "../../../lib/storage";
import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { Name } from "../../../parts/people/name";

/** For a round that is over. It offers to make a group of its racers, or to join the one that they made. */
export function KeepGroup({ race: { room, you } }: { race: Model }) {
  const people = room.results.filter(({ bot }) => !bot);
  const mayKeep =
    !room.managed && !room.club && people.length > 1 && people.some(({ player }) => player === you);
  const path = `/rooms/${room.code}/${room.round}/group`;
  const resource = useLoad<GroupOffer>(mayKeep && path, { topic: "me", isQuiet: true });
  const { offer, id, title } = resource.value ?? {};
  if (!offer) return null;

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
    keep: [t("Race these friends again any day, with a table of your own."), t("Keep this group")],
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
  return (
    <div id="keep-group" class="row spread">
      <p role="status">{sentence}</p>
      {action && (
        <Button key={offer} guarded onClick={keep}>
          {action}
        </Button>
      )}
    </div>
  );
}

/** It has nobody's name, which would outlast their profile. The owner can change it. */
function firstTitle() {
  const weekday = new Date().toLocaleDateString(LANGUAGE, { weekday: "long" });
  return t("{weekday} racers", { weekday }).slice(0, site.max_name_length);
}
