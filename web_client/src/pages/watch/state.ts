import type { FeaturedRace } from "wire";
import { api } from "../../net/api";
import { load } from "../../net/load";
import { live } from "./live";
import { recorded } from "./recorded";
import type { Showing } from "./showing";

const MOST_REMEMBERED = 50;

export interface Programme {
  /** Tells two showings of one race apart. */
  turn: number;
  featured: FeaturedRace;
  showing: Showing;
}

let seen: string[] = [];
let playing: Programme | undefined;

/** Only a press asks again, so a page that is left open costs the server nothing. */
export const programme = load(async () => {
  const featured = await api<FeaturedRace>(`/watch?${new URLSearchParams({ seen: seen.join() })}`);
  seen = [...seen.filter((id) => id !== featured.id), featured.id].slice(-MOST_REMEMBERED);
  playing?.showing.stop();
  const { replay, code, round } = featured;
  const showing = replay ? recorded(replay) : live(code ?? "", round ?? 1);
  playing = { turn: (playing?.turn ?? 0) + 1, featured, showing };
  return playing;
});
