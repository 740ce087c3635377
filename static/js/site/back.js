/** Back and Forward show a page as it is now. WebKit restores the old one despite `no-store`. */

import { closeDialogs } from "./dialogs.js";

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  closeDialogs();
  location.reload();
});
