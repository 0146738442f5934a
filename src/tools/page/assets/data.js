// Unpacking what `listing.rs` wrote.

import { byId } from "./dom.js";

// In the order of `Colour`, in `outline/colours.rs`.
const COLOURS = "comment string numeral keyword type key op value block symbol attribute".split(" ");
const [IS_MARKED, IS_NAME, IS_DEFINITION, IS_HIDDEN] = [1, 2, 4, 8];
const PAIRED_SIGNS = { "<": "-", ">": "+" };

async function unpack() {
  const text = atob(byId("data").textContent.trim());
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

export const data = await unpack();

const templates = new Map();

function template(index) {
  const read = (run) => ({
    colour: COLOURS[run.charCodeAt(0) - "a".charCodeAt(0)] ?? "",
    isMarked: (run[1] & IS_MARKED) !== 0,
    isName: (run[1] & IS_NAME) !== 0,
    isDefinition: (run[1] & IS_DEFINITION) !== 0,
    text: run[1] & IS_HIDDEN ? "" : run.slice(2),
    fullName: run[1] & IS_HIDDEN ? run.slice(2) : null,
  });
  if (!templates.has(index)) templates.set(index, data.strings[index].split("\x01").slice(1).map(read));
  return templates.get(index);
}

/** The lines of a whole text, or of the hunks of a diff. */
export class Listing {
  constructor(index) {
    const { lines, names, meanings, signs, numbers } = JSON.parse(data.strings[index]);
    this.names = names;
    this.meanings = new Map(meanings.map(([name, meaning]) => [name, data.strings[meaning]]));
    this.lines = [];
    for (let at = 0, known = 0; at < lines.length; ) {
      const row = this.lines.length;
      const line = { runs: template(lines[at++]), indentation: lines[at++], names: [] };
      for (const run of line.runs) {
        if (run.isName) line.names.push(lines[at++] === 0 ? known++ : known - lines[at - 1]);
      }
      line.hasCounterpart = signs[row] in PAIRED_SIGNS;
      line.sign = PAIRED_SIGNS[signs[row]] ?? signs[row] ?? " ";
      line.numbers = signs ? numbers.slice(2 * row, 2 * row + 2) : [row + 1, row + 1];
      this.lines.push(line);
    }
  }

  /** The runs of a line, with the holes filled. `name` is the index of a run's name. */
  runs(line) {
    let hole = 0;
    const fill = (run, name) => ({ ...run, name, text: run.text || this.names[name] });
    return line.runs.map((run) => (run.isName ? fill(run, line.names[hole++]) : run));
  }

  text(line) {
    let [text, hole] = ["", 0];
    for (const run of line.runs) {
      const name = run.isName ? this.names[line.names[hole++]] : "";
      text += run.text || name;
    }
    return text;
  }

  /** Whether a line holds some text: itself, through an alias, or as the full name of its op. */
  holds(line, wanted) {
    if (line.sign === "@") return false;
    const isInAlias = line.names.some((name) => this.aliasHolds(name, wanted));
    return isInAlias || line.runs.at(-1)?.fullName === wanted || has(this.text(line), wanted);
  }

  aliasHolds(name, wanted) {
    const meaning = this.meanings.get(name);
    return has(meaning ?? "", wanted) && (data.countsLocations || !meaning.startsWith("loc("));
  }

  definesAlias(line) {
    return line.runs[0]?.isDefinition && this.meanings.has(line.names[0]);
  }
}

const LIKE_OP_NAME = /^[A-Za-z_][\w$]*\.[\w$.]*(?<=[A-Za-z0-9])$/;
const NAME_CHARACTER = /[\w$.]/;

/** Where a text has what is wanted. As with `--find`, an op's name counts only as a whole. */
export function occurrences(text, wanted) {
  const [starts, isName] = [[], LIKE_OP_NAME.test(wanted)];
  const goesOn = (at) => isName && NAME_CHARACTER.test(text[at] ?? "");
  for (let at = wanted ? text.indexOf(wanted) : -1; at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    if (!goesOn(at - 1) && !goesOn(at + wanted.length)) starts.push(at);
  }
  return starts;
}

function has(text, wanted) {
  return text.includes(wanted) && occurrences(text, wanted).length > 0;
}
