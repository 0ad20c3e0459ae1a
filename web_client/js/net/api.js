export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * A GET, or with a body a POST. Whatever goes wrong is a Refusal with a sentence for the player.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response;
  let answer;
  try {
    response = await fetch(`/api${path}`, body && post);
    answer = await response.json();
  } catch {
    throw new Refusal("unavailable", "The server cannot be reached. Try again in a moment.");
  }
  if (!response.ok) throw new Refusal(answer.code, answer.message);
  return answer;
}
