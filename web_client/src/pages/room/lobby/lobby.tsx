import "./lobby.css";
import type { ComponentChildren } from "preact";
import { isInTournament, type Model } from "../../../net/room_model";
import { Chat } from "../chat/chat";
import { later } from "../chunks";
import { mode } from "../state";
import { Invite } from "./invite";
import { JoinForm } from "./join_form";
import { Players } from "./players";
import { Setup } from "./setup";
import { Stake } from "./stake";

/** @param children Further cards: what runs the room in place of a host, or the rounds so far. */
export function Lobby({ model, children }: { model: Model; children?: ComponentChildren }) {
  const { managed, club } = model.room;
  const ClubCard = club && later.value?.ClubCard;
  return (
    <>
      <div class="column">
        <Stake model={model} />
        <JoinForm model={model} />
        {managed ? (
          children
        ) : club ? (
          ClubCard && <ClubCard id={club.key} people={model.room.people} />
        ) : (
          <Invite />
        )}
        {!isInTournament(model) && mode !== "stream" && <Setup model={model} />}
      </div>
      <div class="column">
        <Players model={model} />
        {!managed && children}
        <Chat model={model} />
      </div>
    </>
  );
}
