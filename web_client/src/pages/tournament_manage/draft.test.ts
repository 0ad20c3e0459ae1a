import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { Draft } from "./draft";

const storage = new Map<string, string>();
beforeEach(() => {
  storage.clear();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key),
    setItem: (key: string, value: string) => storage.set(key, value),
    removeItem: (key: string) => storage.delete(key),
  });
});

function opened(title = "Old") {
  const saved = signal({ title, about: "" });
  return { saved, draft: new Draft("T.settings", () => saved.value) };
}

test("news changes only the fields that were left alone", () => {
  const { saved, draft } = opened();
  draft.enter({ title: "Mine" });
  saved.value = { title: "Old", about: "Theirs" };
  expect(draft.values).toEqual({ title: "Mine", about: "Theirs" });
  expect(draft.clashes).toEqual([]);
});

test("a field that both changed clashes, even after more typing and a reload", () => {
  const { saved, draft } = opened();
  draft.enter({ title: "Mi" });
  saved.value = { title: "Theirs", about: "" };
  draft.enter({ title: "Mine" });
  expect(draft.clashes).toEqual(["title"]);
  const reloaded = opened("Theirs").draft;
  expect([reloaded.values.title, reloaded.clashes]).toEqual(["Mine", ["title"]]);
});

test("it keeps the stored format, and leaves nothing once the edit is typed back", () => {
  const { draft } = opened();
  draft.enter({ title: "Mine" });
  expect(JSON.parse(storage.get("stonefall.draft.T.settings") ?? "")).toEqual({
    format: 1,
    value: { edits: { title: "Mine" }, began: { title: "Old" } },
  });
  draft.enter({ title: "Old" });
  expect([draft.isEdited, storage.size]).toEqual([false, 0]);
});

test("an edit that the server caught up with does not come back", () => {
  const { saved, draft } = opened();
  draft.enter({ title: "Same" });
  saved.value = { title: "Same", about: "" };
  saved.value = { title: "Later", about: "" };
  expect([draft.isEdited, draft.values.title]).toEqual([false, "Later"]);
});

test("what is typed during a save stays, and does not clash with that save", () => {
  const { saved, draft } = opened();
  draft.enter({ title: "Mine", about: " padded " });
  const sent = draft.edits;
  draft.enter({ title: "Mine too" });
  saved.value = { title: "Mine", about: "padded" };
  draft.drop(sent);
  expect([draft.edits, draft.clashes]).toEqual([{ title: "Mine too" }, []]);
});

test("it works where storage is blocked", () => {
  vi.stubGlobal("localStorage", undefined);
  const { draft } = opened();
  draft.enter({ title: "Mine" });
  expect(draft.values.title).toBe("Mine");
});
