// The number of ops through the pipeline.

import { byId, counted, element, signed } from "./dom.js";

/** A click this many pixels from a change goes to that change. */
const REACH = 4;
/** The plot's own height. The caption has the room above the highest point. */
const [PLOT_HEIGHT, HIGHEST] = [100, 72];

const svgElement = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

export class Plot {
  constructor(entries, choose) {
    const [box, svg] = [byId("plot"), svgElement("svg")];
    Object.assign(this, { entries, svg, places: new Map(entries.map((entry, at) => [entry, at])) });
    svg.setAttribute("viewBox", `0 0 ${entries.length} ${PLOT_HEIGHT}`);
    svg.setAttribute("preserveAspectRatio", "none");
    for (const name of ["area", "hits", "failed", "pointed", "current"]) {
      svg.appendChild(svgElement("path")).classList.add(name);
    }
    const most = entries.reduce((most, entry) => Math.max(most, entry.totalOps), 1);
    // One lowering can multiply the ops a hundredfold, which would flatten all before it.
    const median = entries.map((entry) => entry.totalOps).sort((a, b) => a - b)[entries.length >> 1];
    const scale = most > 10 * median ? Math.log1p : Number;
    const height = (entry) => (scale(entry.totalOps) / scale(most)) * HIGHEST;
    const steps = entries.map((entry) => `V${(PLOT_HEIGHT - height(entry)).toFixed(1)}h1`);
    svg.querySelector(".area").setAttribute("d", `M0 ${PLOT_HEIGHT}${steps.join("")}V${PLOT_HEIGHT}`);
    this.mark("failed", entries.filter((entry) => entry.result === "FAILED"));

    const resting = `Ops after each pass, at most ${most.toLocaleString("en")}${scale === Number ? "" : " (log scale)"}`;
    const caption = element("figcaption", "", resting);
    box.append(svg, caption);
    box.onclick = (event) => choose(this.entryAt(event));
    box.onpointermove = (event) => {
      const entry = this.entryAt(event);
      const change = entry.opChange === 0 ? "" : ` (${signed(entry.opChange)})`;
      const name = `${entry.index} ${entry.name} ${entry.symbol ?? ""}`;
      caption.textContent = `${counted(entry.totalOps, "op")}${change} after ${name}`;
      this.mark("pointed", [entry]);
    };
    box.onpointerleave = () => {
      caption.textContent = resting;
      this.mark("pointed", []);
    };
  }

  entryAt({ clientX }) {
    const { left, width } = this.svg.getBoundingClientRect();
    const count = this.entries.length;
    const at = (x) => Math.max(0, Math.min(count - 1, Math.floor(((x - left) / width) * count)));
    const weight = (entry) => Math.abs(entry.opChange) + (entry.diff !== null) + (entry.error ? Infinity : 0);
    const near = this.entries.slice(at(clientX - REACH), at(clientX + REACH) + 1);
    return near.reduce((best, entry) => (weight(entry) > weight(best) ? entry : best), this.entries[at(clientX)]);
  }

  /** Draws a line of a kind at each of these entries. */
  mark(kind, entries) {
    const lines = entries.map((entry) => `M${this.places.get(entry) + 0.5} ${PLOT_HEIGHT}v-${HIGHEST + 4}`);
    this.svg.querySelector(`.${kind}`).setAttribute("d", lines.join(""));
  }
}
