import { Icon } from "../../parts/controls/icon";

export function Pin() {
  return (
    <span class="pin">
      <Icon path="M8 3h8M9.5 3v7L6 15h12l-3.5-5V3M12 15v7" />
    </span>
  );
}
