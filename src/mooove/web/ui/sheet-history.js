// Back closes a sheet. An open sheet stands on a history entry of its own, at its page's address.
// Closing it in another way leaves that entry for the next sheet, since removing one is
// asynchronous and would race whatever the sheet's button does next.

/** The sheet's entry, while it is the current one. @type {{ address: string, beneath: string } | undefined} */
let entry;

export const isOnSheetEntry = () => Boolean(history.state?.beneath);

/** Whether the current entry is a sheet's, and the one beneath it would show the same. */
export const isOnSpareEntry = () => history.state?.beneath === location.href;

function noteEntry() {
  entry = isOnSheetEntry() ? { address: location.href, beneath: history.state.beneath } : undefined;
}

export function enterSheetEntry() {
  if (!isOnSheetEntry()) history.pushState({ beneath: location.href }, "");
  noteEntry();
}

export function forgetSheetEntry() {
  entry = undefined;
}

/** For a page whose address changes as it is used: Back from a sheet then keeps the new one. @param {string | URL} address */
export function replaceAddress(address) {
  history.replaceState(history.state, "", address);
  noteEntry();
}

/** Call at every change of entry. True if it went from the sheet's entry to the page beneath. */
export function hasLeftSheetEntry() {
  const left = entry;
  noteEntry();
  if (entry || left?.beneath !== location.href) return false;
  replaceAddress(left.address);
  return true;
}
