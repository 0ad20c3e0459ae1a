import { batch, computed, signal } from "@preact/signals";
import { site } from "../../lib/site";
import { cheering } from "./cheers";
import { noteOnAir } from "./commentary";
import { roomSource } from "./room_source";
import type { Finisher, Scene } from "./scene";
import { type Turn, turnAt } from "./slideshow";
import { tournamentSource } from "./tournament_source";

/** However fast a race's news comes, the stage looks only this often. */
const LOOK_EVERY_MS = 200;

const { kind, code } = site.page;
const asked = new URLSearchParams(location.search).get("show");

export const withBoards = signal(asked ? asked === "boards" : kind === "room");
export const source = (kind === "room" ? roomSource : tournamentSource)(code, withBoards);
export const scene = signal<Scene | undefined>(undefined);
export const turn = signal<Turn | undefined>(undefined);
export const slideName = computed(() => turn.value?.slide.name);
export const cheered = signal<Finisher[] | null>(null);
/** How many the list on show has, which depends on its size. */
export const pages = signal(1);

const whomToCheer = cheering();

function look(last = turn.value) {
  const [now, seen] = [performance.now(), source.scene()];
  if (!seen?.slides.length) return;
  batch(() => {
    scene.value = seen;
    turn.value = turnAt(now, seen, last, pages.value);
    noteOnAir(seen.race, turn.value.slide.duel ?? null);
    cheered.value = whomToCheer(now, seen.race, seen.finishers);
  });
}

setInterval(() => look(), LOOK_EVERY_MS);

/** Turns to the next page or slide now. */
export function skip() {
  look(turn.value && { ...turn.value, since: -Infinity });
}

export function showBoards(wanted: boolean) {
  history.replaceState(null, "", `?show=${wanted ? "boards" : "standings"}`);
  withBoards.value = wanted;
}
