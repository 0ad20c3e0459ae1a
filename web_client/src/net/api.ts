import { t } from "../lib/messages";

export class Refusal extends Error {
  code: string;
  /** The parts of the message, where docs/protocol.md says that a route gives them. */
  about?: unknown;

  constructor(code: string, message: string, about?: unknown) {
    super(message);
    this.code = code;
    this.about = about;
  }
}

/** A GET, or with a body a POST. Whatever goes wrong is a Refusal with a sentence for the player. */
export async function api<Answer = unknown>(
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Answer> {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  let response: Response;
  let answer: Answer & Refusal;
  try {
    response = await fetch(`/api${path}`, body && post);
    answer = await response.json();
  } catch {
    throw new Refusal("unavailable", t("The server cannot be reached. Try again in a moment."));
  }
  if (!response.ok) throw new Refusal(answer.code, answer.message, answer.about);
  return answer;
}
