// What a click on a name shows: its definition and uses, or what an alias stands for.

import { button, byId, counted, element } from "./dom.js";

/** `goTo` scrolls to a line. */
export function explain(listing, name, isDiff, goTo) {
  const mentions = listing.lines
    .filter((line) => line.names.includes(name))
    .flatMap((line) => listing.runs(line).filter((run) => run.name === name).map((run) => ({ line, run })));
  const definition = mentions.find((it) => it.run.isDefinition)?.line;
  const uses = mentions.filter((it) => !it.run.isDefinition).map((it) => it.line);
  const lines = [...new Set(uses)];

  const where = isDiff ? " in these hunks" : "";
  const parts = [element("b", "", listing.names[name]), `: ${counted(uses.length, "use")}${where}`];
  if (definition) parts.push(button("", "Go to definition", () => goTo(definition)));
  let next = 0;
  if (lines.length > 0) parts.push(button("", "Next use", () => goTo(lines[next++ % lines.length])));

  const shown = listing.meanings.get(name) ?? (definition && listing.text(definition).slice(0, 1000));
  const absent = `. Its definition is not in ${isDiff ? "them" : "this text"}.`;
  if (shown) parts.push(element("pre", "", shown));
  else parts.splice(2, 0, absent);
  byId("about").replaceChildren(...parts);
}
