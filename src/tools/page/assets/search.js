// Which passes added or removed a text.

import { Listing, data } from "./data.js";

const diffs = new Map();

function diffOf(entry) {
  if (!diffs.has(entry)) diffs.set(entry, new Listing(entry.diff));
  return diffs.get(entry);
}

/** How many more statements hold the text after a pass than before it. */
function growth(entry, wanted) {
  const listing = diffOf(entry);
  let [statements, aliases] = [0, 0];
  for (const line of listing.lines) {
    if (line.sign === " " || !listing.holds(line, wanted)) continue;
    const step = line.sign === "+" ? 1 : -1;
    if (listing.definesAlias(line)) aliases += step;
    else statements += step;
  }
  // When only the value of an alias changes, the diff does not list its users.
  return statements || aliases;
}

/** `hits` has the growth of each pass with one. `firstHolder` had the text before any pass made it. */
export function search(wanted) {
  const hits = new Map();
  for (const entry of data.entries) {
    const grown = entry.diff === null ? 0 : growth(entry, wanted);
    if (grown !== 0) hits.set(entry, grown);
  }
  const maker = [...hits].find(([, grown]) => grown > 0)?.[0];
  // What a judged pass added is in its diff, so only the first sights are left to look at.
  const isFirstSight = (entry) => entry === data.entries[0] || !["same", "changed"].includes(entry.result);
  const holds = (entry) => {
    const shown = entry.new ?? entry.old;
    const listing = shown === null ? null : new Listing(shown);
    return listing?.lines.some((line) => listing.holds(line, wanted));
  };
  const earlier = data.entries.filter((entry) => !maker || entry.index < maker.index);
  return { hits, firstHolder: earlier.filter(isFirstSight).find(holds) };
}
