/** Printing a key, and reading one from its QR code's address. */

document.querySelector("[data-print]")?.addEventListener("click", () => print());

function takeKey() {
  const field = document.getElementById("id_code");
  if (!(field instanceof HTMLTextAreaElement) || !location.hash) return;
  field.value = location.hash.slice(1).replaceAll("-", " ");
  history.replaceState(null, "", location.pathname + location.search);
}

takeKey();
addEventListener("hashchange", takeKey);
