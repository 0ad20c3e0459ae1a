// What the server wrote into the page.

import type { GenreInfo } from "wire";

export type Genre = Omit<GenreInfo, "faults">;

interface Site {
  site_name: string;
  logo: string;
  house_rules: string[];
  max_frame_bytes: number;
  max_name_length: number;
  max_chat_length: number;
  /** The first is the main one. The home page is given only their ids and names. */
  genres: Genre[];
  /** What this page's route added, such as a room's code. */
  page: Record<string, string>;
}

export const site: Site = JSON.parse(document.querySelector("#page-data")?.textContent ?? "");

export function genreOf(id: string) {
  return site.genres.find((genre) => genre.id === id);
}
