// What the console's sections share: reading, acting, and their cards and sheets.

import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { ConsoleSessions } from "wire";
import { toast } from "../../lib/notices";
import { api, type Refusal } from "../../net/api";
import { load, type Resource, useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { closeDialogs, confirmed, Dialog } from "../../parts/dialog/dialog";

/** The console's topic is named after the operator's session. */
const sessions = load<ConsoleSessions>("/admin/sessions");

/** The server's refusal, once the operator's session has ended. */
export const signedOut = signal<Refusal | undefined>(undefined);

const shown = new Set<Resource<unknown>>();

/**
 * Keeps a part of the console up to date. When the path changes, the last answer stays until the next has come,
 * so that the button which turned the page keeps its place.
 * @param path Under /api/admin.
 * @param topic One to follow besides the console's own.
 * @param againInMs For gauges, whose changes are not announced.
 */
export function useConsole<Value>(
  path: string,
  { topic, againInMs }: { topic?: string; againInMs?: number } = {},
): Resource<Value> {
  const session = sessions.value?.yours;
  const resource = useLoad<Value>(session !== undefined && `/admin${path}`, {
    topic: [`console:${session}`, ...(topic ? [topic] : [])],
    againInMs: () => againInMs,
  });
  const { value, refusal, refresh } = session === undefined ? { ...sessions, value: undefined } : resource;
  const last = useRef(value);
  if (value !== undefined || refusal) last.current = value;
  useEffect(() => {
    shown.add(resource);
    return () => void shown.delete(resource);
  }, [resource]);
  useEffect(() => {
    if (refusal?.code !== "no-identity") return;
    signedOut.value = refusal;
    closeDialogs();
  }, [refusal]);
  return { ...resource, refusal, refresh, value: last.current };
}

export async function refreshShown() {
  await Promise.all([...shown].map((resource) => resource.refresh()));
}

/** Where a refusal is said. A toast would lie behind a sheet. */
const Complaints = createContext<(message: string) => void>((message) => message && toast(message));

export function Sheet({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const [error, setError] = useState("");
  return (
    <Dialog class="console-sheet" title={<bdi>{title}</bdi>} onClose={() => onClose()}>
      <Complaints.Provider value={setError}>{children}</Complaints.Provider>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}

let isBusy = false;

/** Does one thing at a time, says why if it fails, and shows the console as it then is. */
export function WorkButton({
  label,
  work,
  guarded,
}: {
  label: string;
  work: () => Promise<unknown>;
  guarded?: boolean;
}) {
  const complain = useContext(Complaints);

  async function press({ detail }: MouseEvent) {
    // The next row slides under the pointer, where a second click would land on its button.
    if (isBusy || (guarded && detail > 1)) return;
    isBusy = true;
    complain("");
    await work().catch(({ message }) => complain(message));
    isBusy = false;
    await refreshShown();
  }

  return (
    <Button guarded={guarded} onClick={press}>
      {label}
    </Button>
  );
}

/** A question and a warning, to confirm first. */
export type Question = readonly [string, string];

export interface ActionProps {
  label: string;
  /** Under /api/admin. */
  path: string;
  body?: object;
  /** What is said afterwards. */
  done: string;
  ask?: Question;
  after?: () => void;
}

export function Action({ label, path, body = {}, done, ask, after }: ActionProps) {
  async function work() {
    if (ask && !(await confirmed(...ask, label))) return;
    await api(`/admin${path}`, body);
    after?.();
    toast(done);
  }
  return <WorkButton label={label} work={work} guarded />;
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
