// The page's state, which lives in its address so that any view can be linked to.

import { CodeView } from "./code.js";
import { Listing, data } from "./data.js";
import { button, byId, counted, element, signed } from "./dom.js";
import { EntryList } from "./list.js";
import { Plot } from "./plot.js";
import { search } from "./search.js";

const TYPING_PAUSE_MS = 200;
const VIEWS = [
  { id: "split", title: "Side by side", part: "diff" },
  { id: "unified", title: "Unified", part: "diff" },
  { id: "old", title: data.isLog ? "Whole dump, before" : "Old file", part: "old" },
  { id: "new", title: data.isLog ? "Whole dump" : "New file", part: "new" },
];
const FIELDS = ["find", "pass", "symbol"];

const isNews = (entry) => entry.result === "changed" || entry.result === "FAILED";
const symbolsOf = (entry) => [entry.symbol, ...entry.touched];
const setting = (key) => new URLSearchParams(location.hash.slice(1)).get(key) ?? "";

function address(changes) {
  const settings = { ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))), ...changes };
  return `#${new URLSearchParams(Object.entries(settings).filter(([, value]) => value))}`;
}

const go = (changes) => location.assign(address(changes));
const list = new EntryList((entry) => address({ dump: entry.index }));
const plot = data.isLog && data.entries.length > 0 ? new Plot(data.entries, (it) => go({ dump: it.index })) : null;
let [found, listed, current, views, view, code] = [{ wanted: "" }, [], null, [], null, null];

function showAll() {
  const [wanted, pass, symbol] = FIELDS.map(setting);
  FIELDS.filter((id) => byId(id) !== document.activeElement).forEach((id) => (byId(id).value = setting(id)));
  if (wanted !== found.wanted) found = { wanted, ...(wanted && search(wanted)) };
  const isFound = (entry) => !wanted || found.hits.has(entry) || entry === found.firstHolder;
  const passes = (entry) => (!pass || entry.name === pass) && (!symbol || symbolsOf(entry).includes(symbol));
  listed = data.entries.filter((entry) => passes(entry) && isFound(entry));
  const named = data.entries.find((entry) => String(entry.index) === setting("dump"));
  const failed = listed.find((entry) => entry.result === "FAILED");
  current = named ?? (wanted ? listed[0] : (failed ?? listed.find(isNews))) ?? listed[0] ?? data.entries[0];

  byId("found").textContent = wanted ? describeSearch() : "";
  list.show(listed, current, found.hits);
  list.revealCurrent();
  plot?.mark("hits", wanted ? listed : []);
  plot?.mark("current", [current]);
  if (current) showEntry();
  else byId("note").textContent = data.isLog ? "No pass was chosen." : "There is no difference.";
}

function describeSearch() {
  const count = listed.filter((entry) => found.hits.has(entry)).length;
  const which = data.isLog ? counted(count, "pass", "passes") : counted(count, "file");
  const already = found.firstHolder ? ` It is already in dump ${found.firstHolder.index}.` : "";
  return `${which} added or removed it.${already}`;
}

function showEntry() {
  const facts = [current.symbol, current.opChange && `${signed(current.opChange)} ops`, current.place];
  const name = data.isLog ? `${current.index} ${current.name} ` : `${current.name} `;
  byId("heading").replaceChildren(name, element("small", "", facts.filter(Boolean).join(" · ")));
  const failure = current.result === "FAILED" && `Failed: ${current.error ?? "the log has no message."}`;
  byId("note").textContent = failure || (current.explanation ?? "");
  byId("note").classList.toggle("failed", Boolean(failure));
  byId("next").disabled = !neighbour(1);
  byId("previous").disabled = !neighbour(-1);

  views = VIEWS.filter((it) => current[it.part] !== null);
  const preferred = setting("view") || (matchMedia("(max-width: 1000px)").matches ? "unified" : "split");
  view = views.find((it) => it.id === preferred) ?? (["old", "new"].includes(preferred) ? views.at(-1) : views[0]);
  const tab = (it) => Object.assign(button("", it.title, () => go({ view: it.id })), { ariaPressed: it === view });
  byId("views").replaceChildren(...views.map(tab));
  code?.close();
  const layout = view?.part === "diff" ? view.id : "whole";
  code = view && new CodeView(new Listing(current[view.part]), layout, found.wanted);
}

function neighbour(direction) {
  const stops = listed.filter((entry) => isNews(entry) || entry === found.firstHolder);
  return direction > 0
    ? stops.find((entry) => entry.index > current?.index)
    : stops.findLast((entry) => entry.index < current?.index);
}

function move(direction) {
  const entry = neighbour(direction);
  if (entry) go({ dump: entry.index });
}

const KEYS = {
  j: () => move(1),
  k: () => move(-1),
  n: () => code?.step(1),
  p: () => code?.step(-1),
  v: () => view && go({ view: views[(views.indexOf(view) + 1) % views.length].id }),
  "/": () => byId("find").select(),
  Escape: () => code?.pick(),
};

function onKey(event) {
  if (event.target === byId("find")) {
    if (event.key === "Enter") event.target.blur();
  } else if (KEYS[event.key] && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    KEYS[event.key]();
  }
}

function fillFilter(id, all, values) {
  byId(id).append(new Option(all, ""), ...[...new Set(values)].filter(Boolean).sort().map((it) => new Option(it, it)));
  byId(id).onchange = () => go({ [id]: byId(id).value, dump: "" });
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function start() {
  document.title = byId("title").textContent = data.title;
  const count = (result) => data.entries.filter((entry) => entry.result === result).length;
  const all = data.isLog ? `${counted(data.entries.length, "pass", "passes")}, ` : "";
  const failed = count("FAILED") > 0 ? `, ${count("FAILED")} failed` : "";
  byId("summary").textContent = `${all}${count("changed")} changed${failed}`;
  byId("plot").hidden = !plot;
  byId("filters").hidden = !data.isLog;
  if (!data.isLog) byId("find").placeholder = "Find a text  ( / )";
  document.body.classList.toggle("one-file", !data.isLog && data.entries.length <= 1);
  fillFilter("pass", "All passes", data.entries.map((entry) => entry.name));
  fillFilter("symbol", "All symbols", data.entries.flatMap(symbolsOf));

  let typing;
  byId("find").oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => location.replace(address({ find: byId("find").value, dump: "" })), TYPING_PAUSE_MS);
  };
  byId("next").onclick = KEYS.j;
  byId("previous").onclick = KEYS.k;
  byId("theme").onclick = switchTheme;
  addEventListener("keydown", onKey);
  addEventListener("hashchange", showAll);
  showAll();
}

start();
