// The genres and the collection. They change only with a release, so a page asks once.

import type { Catalogue } from "wire";
import { api } from "./api";
import { load, type Resource } from "./load";

let asked: Promise<Catalogue> | undefined;
let shared: Resource<Catalogue> | undefined;

/** A failure is not kept. */
export function readCatalogue(): Promise<Catalogue> {
  asked ??= api<Catalogue>("/catalogue").catch((refusal) => {
    asked = undefined;
    throw refusal;
  });
  return asked;
}

/** For a view. */
export function catalogue(): Resource<Catalogue> {
  shared ??= load(readCatalogue);
  return shared;
}
