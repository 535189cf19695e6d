// Back closes a sheet. An open sheet stands on a history entry of its own, at its page's address.
// Closing it in another way leaves that entry for the next sheet, since removing one is
// asynchronous and would race whatever the sheet's button does next.

/** The address of the sheet's entry, while that is the current one. */
let address = "";

export const isOnSheetEntry = () => history.state === "sheet";

export function enterSheetEntry() {
  if (!isOnSheetEntry()) history.pushState("sheet", "");
  address = location.href;
}

export function forgetSheetEntry() {
  address = "";
}

/** Call at every change of entry. True if it went from the sheet's entry to the page beneath. */
export function hasLeftSheetEntry() {
  const hasLeft = address === location.href && !isOnSheetEntry();
  address = isOnSheetEntry() ? location.href : "";
  return hasLeft;
}
