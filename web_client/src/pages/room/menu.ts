import type { ClientMessage, RoomView } from "wire";
import type { Editor } from "../../input/editor";
import { fillText } from "../../input/words";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { choosesToShow, isInTournament, isShowing, isSolving, type Model } from "../../net/room_model";
import { confirmed } from "../../parts/dialog/dialog";
import type { MenuAction } from "../../parts/shell/menu";
import { removePlayer } from "./questions";
import { canPause, togglePause } from "./race/pause";
import { isGuarded, send } from "./state";

const RATING_AT_STAKE = t("If the race is rated for you, you lose to all who finish.");

/** What the menu offers at this moment. */
export function menuActions(model: Model, editor: Editor | undefined): MenuAction[] {
  const onBoard = editor && isSolving(model) && !model.room.paused_at ? boardActions(editor, model.room) : [];
  const pause: Offers = [
    canPause(model) && [model.room.paused_at ? t("Resume") : t("Pause"), () => togglePause(model)],
  ];
  return [...pause, ...onBoard, ...(model.room.solo ? [] : roomActions(model))].filter((action) => !!action);
}

type Offers = (MenuAction | false | null | undefined)[];

function boardActions(editor: Editor, { solo, round }: RoomView): Offers {
  const { drawing } = editor.view;
  return [
    drawing.can_drop && [t("Drop the stones"), () => editor.handle({ type: "drop" })],
    [fillText(drawing), () => editor.handle({ type: "fill" })],
    editor.isOnTrial && [t("Keep the trial"), () => editor.handle({ type: "keep" })],
    editor.isOnTrial && [t("Discard the trial"), () => editor.handle({ type: "discard" })],
    [
      editor.isOnTrial ? t("Start a trial inside it") : t("Start a trial"),
      () => editor.handle({ type: "trial" }),
    ],
    [t("Restart"), () => editor.handle({ type: "restart" })],
    solo && !isGuarded.value && [t("Take a hint"), () => editor.handle({ type: "hint" })],
    // With no hints, this is the way on for someone who is stuck.
    isGuarded.value && giveUp(round, t("You get no time for this game, and can watch the others' replays.")),
  ];
}

function roomActions(model: Model): Offers {
  const { me, hosting, room, racers } = model;
  const { round, phase, options, managed } = room;
  const [solving, isShown] = [isSolving(model), isShowing(model)];
  const tournamentPage = isInTournament(model) && `/t/${managed?.key}`;
  const costOfLeaving = solving
    ? sentences(t("That counts as giving up this race."), options.rated && RATING_AT_STAKE)
    : t("You give up your seat.");
  const others = hosting && phase !== "lobby" ? room.people.filter((one) => one !== me && !one.bot) : [];
  return [
    solving && giveUp(round, afterGivingUp(room)),
    me &&
      !solving &&
      !managed && [
        me.racing ? t("Watch the next round") : t("Race the next round"),
        () => send({ type: "join", name: me.name, racing: !me.racing }),
      ],
    me &&
      racers[me.id] &&
      choosesToShow(model) &&
      phase !== "finished" && [
        isShown ? t("Hide my board") : t("Show my board"),
        () => send({ type: "show_board", shown: !isShown }),
      ],
    !solving && [t("Open the stage"), () => open(`${tournamentPage || `/r/${room.code}`}/stage`)],
    hosting &&
      phase === "racing" &&
      !options.rated && [
        t("End the race"),
        afterAsking(
          t("End the race?"),
          t("Whoever is still solving has to stop, with no time."),
          t("Yes, end the race"),
          { type: "end", round },
        ),
      ],
    tournamentPage
      ? [t("The tournament's page"), () => location.assign(tournamentPage)]
      : me && [
          t("Leave the room"),
          afterAsking(t("Leave the room?"), costOfLeaving, t("Yes, leave the room"), { type: "leave" }),
        ],
    ...others.map(
      ({ id, name }): MenuAction => [
        t("Remove {name}", { name: isolated(name) }),
        () => removePlayer(id, name),
      ],
    ),
  ];
}

function giveUp(round: number, warning: string): MenuAction {
  return [t("Give up"), afterAsking(t("Give up?"), warning, t("Yes, give up"), { type: "give_up", round })];
}

function afterAsking(question: string, warning: string, yes: string, message: ClientMessage) {
  return async () => (await confirmed(question, warning, yes, t("No"))) && send(message);
}

function afterGivingUp(room: RoomView) {
  return sentences(t("You cannot mark again this round."), whatIsLeft(room));
}

function whatIsLeft({ managed, options: { rated, visibility, teams } }: RoomView) {
  if (managed?.waits_for_absent)
    return t("This chart then scores nothing. To come back to it later, just open another.");
  if (rated) return sentences(RATING_AT_STAKE, t("Boards stay hidden until it ends."));
  if (visibility === "after")
    return managed
      ? t("You see no other boards until the round's replay opens.")
      : t("You see no other boards until the race is over.");
  const waitsForTeam = teams === "shared" && visibility !== "open";
  if (visibility === "chosen")
    return waitsForTeam
      ? t("You can watch the boards that racers show once your team has stopped.")
      : t("You can watch the boards that racers show.");
  return waitsForTeam
    ? t("You can watch every board once your team has stopped.")
    : t("You can watch every board.");
}
