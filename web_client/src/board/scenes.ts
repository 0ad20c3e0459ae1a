// A step as a row of pictures, each with its sentence.

import type { Note, Step } from "wire";
import type { Ring } from "./highlight";

export interface Scene {
  reason: string;
  focus: number[];
  framed: number[];
  glyphs: number[];
  notes: (Note & { supposed?: boolean })[];
  /** Marks that hold only within a what-if. */
  supposed: [slot: number, value: number][];
  /** Marks that follow for certain. */
  rings: Ring[];
}

/** A picture that only points. */
export function sceneOf({
  reason = "",
  focus = [],
  framed = [],
  glyphs = [],
  notes = [],
  rings = [],
}: Partial<Omit<Scene, "supposed">>): Scene {
  return { reason, focus, framed, glyphs, notes, supposed: [], rings };
}

/** One scene for each part of the chain, and a last one for the step's own reason and marks. */
export function scenesOf(step: Step): Scene[] {
  const nothing = () => ({
    marks: new Map<number, number>(),
    // A later note of a place takes over from an earlier one.
    notes: new Map<string, Scene["notes"][0]>(),
  });
  const certain = nothing();
  let tried = nothing();
  return [...(step.chain ?? []), { ...step, supposed: false, dismissed: true }].map((part) => {
    if (part.dismissed) tried = nothing();
    const { marks, notes } = part.supposed ? tried : certain;
    for (const [slot, value] of part.changes) marks.set(slot, value);
    for (const note of part.notes ?? []) notes.set(String(note.cells), { ...note, supposed: part.supposed });
    return {
      ...sceneOf(part),
      notes: [...new Map([...certain.notes, ...tried.notes]).values()],
      supposed: [...tried.marks],
      rings: [...certain.marks],
    };
  });
}
