/** Keeping the address in step with the page, so that a reload comes back to the same place. */

/** WebKit throws after 100 changes in ten seconds, even to the same address. */
const LEAST_GAP_MS = 350;

let wanted = "";
let resting = false;

/** The page's address, with any change that has yet to be made. */
export function currentAddress() {
  const { pathname, search } = new URL(wanted, location.href);
  return pathname + search;
}

/** @param {string} address It may be relative. */
export function replaceAddress(address) {
  wanted = address;
  if (resting || new URL(wanted, location.href).href === location.href) return;
  history.replaceState(null, "", wanted);
  resting = true;
  setTimeout(() => {
    resting = false;
    replaceAddress(wanted);
  }, LEAST_GAP_MS);
}
