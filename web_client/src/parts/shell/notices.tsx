import { announced, banners, toastShown } from "../../lib/notices";

export function Banner() {
  const text = Object.values(banners.value).findLast(Boolean);
  return text ? (
    <p id="connection" class="banner" role="alert">
      {text}
    </p>
  ) : null;
}

/** Above any open dialog, whose buttons may be what it answers. */
const raise = (toast: HTMLElement | null) => toast?.showPopover?.();

export function Toast() {
  const shown = toastShown.value;
  return (
    <div id="toasts" role="status">
      {shown && (
        <p key={shown.id} ref={raise} popover="manual">
          {shown.text}
        </p>
      )}
    </div>
  );
}

export function Announcer() {
  return (
    <div id="announcer" class="unseen" role="log">
      {announced.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
