// Showing a listing: side by side, unified, or as a whole text.

import { occurrences } from "./data.js";
import { LazyRows, button, byId, counted, element } from "./dom.js";
import { explain } from "./names.js";

const LINE_HEIGHT = 18;
const LONGEST_RUN = 600;
const CHANGES = { "-": "removed", "+": "added", " ": "" };

/** Each row of a side-by-side view: a removed line beside an added one, or one line on both sides. */
function paired(lines) {
  const rows = [];
  for (let at = 0; at < lines.length; ) {
    const take = (sign) => {
      const start = at;
      while (lines[at]?.sign === sign) at++;
      return lines.slice(start, at);
    };
    const sides = [take("-"), take("+")].map((side) => side.reverse());
    if (sides.every((side) => side.length === 0)) rows.push([lines[at], lines[at++]]);
    while (sides.some((side) => side.length > 0)) {
      // A line with a counterpart waits until that is next too.
      const waits = sides.map((side) => side.at(-1)?.hasCounterpart);
      rows.push(sides.map((side, which) => (waits[which] && !waits[1 - which] ? undefined : side.pop())));
    }
  }
  return rows;
}

/** A run that starts at `offset` of its line, with the matches in it marked. */
function withMatches(text, offset, starts, length) {
  const parts = [];
  let copied = 0;
  for (const start of starts) {
    const [from, to] = [Math.max(start - offset, 0), Math.min(start + length - offset, text.length)];
    if (from >= to) continue;
    parts.push(text.slice(copied, from), element("mark", "", text.slice(from, to)));
    copied = to;
  }
  return [...parts, text.slice(copied)];
}

export class CodeView {
  constructor(listing, layout, wanted) {
    Object.assign(this, { listing, layout, wanted, picked: null, current: -1, box: byId("code") });
    this.rows = layout === "split" ? paired(listing.lines) : listing.lines.map((line) => [line]);
    this.box.className = layout;
    this.box.onclick = (event) => this.pick(event.target.closest("[data-name]")?.dataset.name);
    this.lazy = new LazyRows(this.box, this.rows.length, LINE_HEIGHT, (row) => this.row(this.rows[row]));
    this.box.scrollTop = 0;

    const matches = (line) => line && (layout === "whole" || line.sign !== " ") && listing.holds(line, wanted);
    const rowsWhere = (test) => this.rows.flatMap((lines, row) => (lines.some(test) ? [row] : []));
    const found = wanted ? rowsWhere(matches) : [];
    this.stops = found.length > 0 ? found : rowsWhere((line) => line?.sign === "@");
    if (found.length > 0) this.step(1);
  }

  row(lines) {
    const number = (line, side) => element("span", "number", line?.numbers[side] || "");
    const [left, right] = lines;
    if (left?.sign === "@") return element("div", "hunk", this.listing.text(left) || "⋯");
    const cells = {
      split: () => [number(left, 0), this.cell(left), number(right, 1), this.cell(right)],
      unified: () => [number(left, 0), number(left, 1), this.cell(left)],
      whole: () => [number(left, 0), this.cell(left)],
    };
    return element("div", "row", ...cells[this.layout]());
  }

  cell(line) {
    if (!line) return element("span", "missing");
    const cell = element("span", `text ${CHANGES[line.sign]}`, " ".repeat(line.indentation));
    cell.style.setProperty("--indent", Math.min(line.indentation, 16));
    const starts = occurrences(this.listing.text(line), this.wanted);
    let offset = 0;
    for (const run of this.listing.runs(line)) {
      cell.append(this.span(run, offset, starts));
      offset += run.text.length;
    }
    return cell;
  }

  span(run, offset, starts) {
    const marked = (text) => withMatches(text, offset, starts, this.wanted.length);
    const span = element("span", run.colour, ...marked(run.text.slice(0, LONGEST_RUN)));
    span.classList.toggle("marked", run.isMarked);
    if (run.text.length > LONGEST_RUN) {
      const rest = counted(run.text.length - LONGEST_RUN, "more character");
      span.append(button("", `… ${rest}`, () => span.replaceChildren(...marked(run.text))));
    }
    if (run.isName) {
      span.dataset.name = run.name;
      span.classList.toggle("definition", run.isDefinition);
      span.classList.toggle("picked", run.name === this.picked);
      const meaning = this.listing.meanings.get(run.name);
      if (meaning) span.title = meaning;
      if (this.wanted && this.listing.aliasHolds(run.name, this.wanted)) {
        span.replaceChildren(element("mark", "", run.text));
      }
    }
    return span;
  }

  /** Marks a name wherever it stands, or none. */
  pick(name) {
    this.picked = name === undefined ? null : Number(name);
    this.box.querySelectorAll(".picked").forEach((span) => span.classList.remove("picked"));
    this.box.querySelectorAll(`[data-name="${this.picked}"]`).forEach((span) => span.classList.add("picked"));
    byId("about").hidden = this.picked === null;
    const goTo = (line) => this.goTo(this.rows.findIndex((lines) => lines.includes(line)), "center");
    if (this.picked !== null) explain(this.listing, this.picked, this.layout !== "whole", goTo);
  }

  /** Goes to the next or previous match, or hunk if there is none. */
  step(direction) {
    const stop =
      direction > 0
        ? this.stops.find((row) => row > this.current)
        : this.stops.findLast((row) => row < this.current);
    if (stop !== undefined) this.goTo(stop, this.rows[stop][0]?.sign === "@" ? "start" : "center");
  }

  goTo(row, where) {
    this.current = row;
    this.box.querySelector(".arrived")?.classList.remove("arrived");
    this.lazy.reveal(row, where).classList.add("arrived");
  }

  close() {
    this.pick();
    this.lazy.close();
    this.box.replaceChildren();
  }
}
