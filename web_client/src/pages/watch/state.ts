import type { FeaturedRace } from "wire";
import { api } from "../../net/api";
import { load } from "../../net/load";

const MOST_REMEMBERED = 50;

let seen: string[] = [];

/** Only a press asks again, so a page that is left open costs the server nothing. */
export const chosen = load(async () => {
  const featured = await api<FeaturedRace>(`/watch?${new URLSearchParams({ seen: seen.join() })}`);
  seen = [...seen.filter((id) => id !== featured.id), featured.id].slice(-MOST_REMEMBERED);
  return featured;
});
