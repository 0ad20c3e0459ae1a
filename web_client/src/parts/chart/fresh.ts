import type { FreshChart } from "wire";
import type { Genre } from "../../lib/site";

/** A fresh chart with nothing left to the server's defaults. */
export interface FreshChoice extends FreshChart {
  genre: string;
  size: string;
  difficulty: string;
}

export interface Wish {
  genre?: string | null;
  size?: string | null;
  difficulty?: string | null;
}

/** What is not on offer becomes the default. */
export function offeredChoice(genres: Genre[], wish: Wish): FreshChoice {
  const genre = genres.find(({ id }) => id === wish.genre) ?? genres[0];
  const size = genre.sizes.find((each) => each === wish.size) ?? genre.first_size;
  const grades = genre.difficulties[size];
  const difficulty = grades.find((grade) => grade === wish.difficulty) ?? grades[0];
  return { source: "fresh", genre: genre.id, size, difficulty };
}

/** A size that was only suggested is not carried over to another genre. */
export function inGenre(genres: Genre[], choice: FreshChoice, genre: string) {
  const wasSuggested = choice.size === genres.find(({ id }) => id === choice.genre)?.first_size;
  return offeredChoice(genres, { ...choice, genre, size: wasSuggested ? null : choice.size });
}
