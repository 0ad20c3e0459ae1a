import { rich } from "../../lib/messages";

/** A warning beside a link that names this computer. */
export function OnlyHere({ url }: { url: string }) {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname)) return null;
  return (
    <p id="only-here" class="muted">
      {rich(
        "This link works only on this computer. For your home network, run the server with <code>--lan</code>.",
        { code: (flag) => <code>{flag}</code> },
      )}
    </p>
  );
}
