import "./chat.css";
import { computed, signal } from "@preact/signals";
import { createRef } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine } from "wire";
import { isolated } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { toast } from "../../../lib/notices";
import { site } from "../../../lib/site";
import { mutes } from "../../../lib/storage";
import { isInTournament, isSolving, type Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { Check, Form } from "../../../parts/controls/form";
import { Name } from "../../../parts/people/name";
import { HouseRules } from "../../../parts/shell/house_rules";
import { connection, latest, live, mode, send, teamNews, useRefusal } from "../state";

const roomLines = computed(() => live.value?.chat);
const teamLines = computed(() => (latest.value?.me?.team ? teamNews.value.chat : undefined));
const seesBoards = computed(() => Object.keys(live.value?.boards ?? {}).length > 0);

// The card is made anew between a lobby and its race, and these outlast it.
const draft = signal("");
const isForTeam = signal(false);
const log = createRef<HTMLDivElement>();
let lastSent = "";
let hadFocus = false;
let lastTeamLine: number | undefined;

connection.listen((message, before) => {
  const model = live.peek();
  if (!model) return;
  const { room, me } = model;
  // What is said during a race may give marks away. A line that is being typed keeps its audience.
  if (room.phase !== before?.room.phase && !draft.peek())
    isForTeam.value =
      room.phase === "racing" && room.people.some((one) => one !== me && one.team === me?.team);
  if (message.type !== "team") return;
  const line = message.chat.at(-1);
  const isNews = line && line.id !== lastTeamLine && line.player !== model.you;
  lastTeamLine = line?.id;
  // On a phone the chat is out of sight, below the board.
  if (isNews && isSolving(model) && (log.current?.getBoundingClientRect().bottom ?? 0) > innerHeight)
    toast(t("{name}: {text}", { name: isolated(line.name), text: line.text }));
});

export function Chat({ model }: { model: Model }) {
  const { room, me, hosting } = model;
  const isContest = isInTournament(model) && room.managed?.waits_for_absent;
  if (room.solo || isContest || mode === "stream") return null;

  const marked = teamLines.value?.map((line) => ({
    ...line,
    name: t("{name} (to the team)", { name: line.name }),
  }));
  const lines = [...(roomLines.value ?? []), ...(marked ?? [])].sort((a, b) => a.id - b.id);
  const muted = mutes.load().players;
  const heard = lines.filter(({ player }) => !muted.includes(player));
  const unmute = () =>
    mutes.save({ players: muted.filter((one) => !lines.some(({ player }) => player === one)) });
  const isOn = room.options.chat;
  const isHeld = me && room.phase === "racing" && room.options.visibility !== "open" && seesBoards.value;
  return (
    <section id="chat" class="card stack" aria-labelledby="chat-title">
      <header>
        <h2 id="chat-title">{t("Chat")}</h2>
        {hosting && (
          // The second click of a double one would undo the first.
          <Button
            look="link"
            onClick={({ detail }) => detail > 1 || send({ type: "allow_chat", allowed: !isOn })}
          >
            {isOn ? t("Turn chat off") : t("Turn chat on")}
          </Button>
        )}
      </header>
      <Log lines={heard} model={model} />
      {me && isOn && <ChatForm hasTeam={Boolean(me.team)} />}
      <p class="muted">
        {isOn
          ? isHeld
            ? t("You can see boards, so racers read your lines when they finish.")
            : !me && !heard.length && t("Nothing said yet.")
          : t("The host has turned chat off.")}
      </p>
      {heard.length < lines.length && (
        <Button look="link" onClick={unmute}>
          {t("{count, plural, one {# muted line} other {# muted lines}}: unmute", {
            count: lines.length - heard.length,
          })}
        </Button>
      )}
      <HouseRules />
    </section>
  );
}

function Log({ lines, model: { you, hosting } }: { lines: ChatLine[]; model: Model }) {
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current && lines.length) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.length, lines.at(-1)?.id]);
  return (
    <div
      ref={log}
      id="chat-log"
      class="chat-log"
      role="log"
      aria-label={t("Chat lines")}
      tabIndex={lines.length ? 0 : undefined}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < 24;
      }}
    >
      {lines.map((line) => {
        const isOwn = line.player === you;
        const deleteLine = hosting ? () => send({ type: "delete_line", line: line.id }) : undefined;
        return (
          <p key={line.id}>
            <Name
              name={line.name}
              subject={(hosting || !isOwn) && { player: line.player, line, isOwn, deleteLine }}
            />
            <bdi>{line.text}</bdi>
          </p>
        );
      })}
    </div>
  );
}

function ChatForm({ hasTeam }: { hasTeam: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current;
    if (hadFocus) input?.focus({ preventScroll: true });
    hadFocus = false;
    return () => {
      hadFocus = document.activeElement === input;
    };
  }, []);
  // A refused line comes back, so that it need not be typed again.
  useRefusal("chat", () => {
    draft.value ||= lastSent;
  });

  function say() {
    lastSent = draft.value;
    if (send({ type: "chat", text: lastSent, team: hasTeam && isForTeam.value })) draft.value = "";
  }

  return (
    <>
      <Form class="row" onSubmit={say}>
        <input
          ref={field}
          class="grow"
          required
          maxLength={site.max_chat_length}
          autocomplete="off"
          dir="auto"
          aria-label={t("Message")}
          placeholder={t("Say something")}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
        <Button type="submit">{t("Send")}</Button>
      </Form>
      {hasTeam && (
        <Check
          label={t("Only to my team")}
          checked={isForTeam.value}
          onChange={(checked) => {
            isForTeam.value = checked;
          }}
        />
      )}
    </>
  );
}
