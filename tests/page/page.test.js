// The pages of `log --html` and `diff --html`, in a real browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const MARKUP = `</script><img src=x onerror=alert(1)>&amp;é`;
const module = (...ops) =>
  `#layout = #my.tiled<#my.rows<4>>\nmodule {\n  func.func @f(%arg0: f32) {\n${ops.map((op) => `    ${op}\n`).join("")}  }\n` +
  `  func.func @g(%arg0: f32) {\n    my.print %arg0 {note = "${MARKUP}"}\n  }\n}\n`;
const dump = (pass, text, failed = "") => `// -----// IR Dump After P ${failed}(${pass}) //----- //\n${text}\n`;
const FIRST = module("%0 = my.mul %arg0, %arg0 : f32", "my.print %0");
const SECOND = module("%0 = my.load : !my.t<#layout>", "%1 = my.mul %arg0, %0 : f32", "my.print %1", "return");
const LOG = [
  dump("parse", FIRST),
  dump("cse", FIRST),
  dump("dce", FIRST),
  dump("lower", SECOND),
  dump("strip", "func.func @g(%arg0: f32) {\n}"),
  "in.mlir:3:5: error: no pattern for <my.load>\n",
  dump("select", "func.func @g(%arg0: f32) {\n}", "Failed "),
].join("");

const folder = mkdtempSync(join(tmpdir(), "mlir-text-page-"));
const browser = await launch();
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

function run(...words) {
  return spawnSync(resolve(process.env.MLIR_TEXT), words, { cwd: folder, encoding: "utf8" });
}

writeFileSync(join(folder, "passes.log"), LOG);
assert.equal(run("log", "--html", "log.html", "passes.log").status, 0);

/** Fails the test on an error in the script, and on any request but for the page itself. */
async function open(context, name, hash, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1300, height: 700 }, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url().includes(name) || faults.push(request.url()));
  context.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(`${pathToFileURL(join(folder, name))}#${hash}`);
  await page.waitForSelector(".row");
  return page;
}

const texts = async (page, selector) => (await page.locator(selector).allTextContents()).map((it) => it.trim());
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor({ timeout: 10_000 });

test("passes that changed nothing are folded, and a failed one has its error", async (context) => {
  const page = await open(context, "log.html", "");
  assert.deepEqual(await texts(page, ".entry .index, .fold"), ["1", "▸ 2 passes changed nothing", "4", "5", "6"]);
  assert.match(await page.textContent("#note"), /^Failed: .*no pattern for <my.load>/);
  await page.click(".fold");
  assert.deepEqual(await texts(page, ".entry .index"), ["1", "2", "3", "4", "5", "6"]);
  await page.selectOption("#symbol", "@g");
  await page.waitForURL(/symbol/);
  await page.waitForFunction(() => document.querySelectorAll(".entry").length === 2);
  assert.deepEqual(await texts(page, ".entry .index"), ["5", "6"]);
});

test("a changed line stands beside its counterpart, with the changed words marked", async (context) => {
  const page = await open(context, "log.html", "dump=4");
  const row = page.locator(".row", { has: page.locator(".removed") });
  const sides = await row.locator(".text").allTextContents();
  assert.deepEqual(sides.map((it) => it.trim()), ["%0 = my.mul %arg0, %arg0 : f32", "%1 = my.mul %arg0, %0 : f32"]);
  assert.deepEqual(await texts(page, ".added .marked"), ["%1", "%0"]);
});

test("keys go from change to change and from view to view", async (context) => {
  const page = await open(context, "log.html", "dump=1");
  for (const [key, heading] of [["j", "4 lower"], ["j", "5 strip"], ["k", "4 lower"]]) {
    await page.keyboard.press(key);
    await shows(page, "#heading", heading);
  }
  await page.keyboard.press("v");
  await page.waitForSelector("#code.unified");
  assert.match(page.url(), /#dump=4&view=unified$/);
});

test("the plot counts the whole program, and a click goes to a pass", async (context) => {
  const page = await open(context, "log.html", "dump=1");
  const position = { x: (1300 / 6) * 4.5, y: 50 };
  await page.hover("#plot", { position });
  assert.equal(await page.textContent("#plot figcaption"), "7 ops (−1) after 5 strip @g");
  await page.click("#plot", { position });
  await shows(page, "#heading", "5 strip");
});

test("a click marks a value within its scope, and explains an alias", async (context) => {
  const page = await open(context, "log.html", "dump=4&view=new");
  await page.locator("[data-name]", { hasText: "%arg0" }).first().click();
  assert.equal(await page.locator(".picked").count(), 2);
  assert.equal(await page.locator(".picked.definition").count(), 1);
  await page.locator("[data-name]", { hasText: "#layout" }).last().click();
  assert.equal(await page.textContent("#about pre"), "#my.tiled<#my.rows<4>>");
});

test("in a diff, a removed value is not the added one of its name", async (context) => {
  const page = await open(context, "log.html", "dump=4&view=unified");
  await page.locator(".added [data-name]", { hasText: "%0" }).first().click();
  assert.deepEqual([await page.locator(".added .picked").count(), await page.locator(".removed .picked").count()], [2, 0]);
  await page.locator(".removed [data-name]", { hasText: "%arg0" }).first().click();
  assert.equal(await page.locator(".picked").count(), 4);
});

test("the search lists the passes that --find does", async (context) => {
  for (const wanted of ["my.load", "my.loa", "my.", "my.print", "my.rows", "my.mul", "func.return"]) {
    const page = await open(context, "log.html", "dump=1");
    await page.fill("#find", wanted);
    await shows(page, "#found", "added or removed");
    const records = run("log", "--json", "--find", wanted, "passes.log").stdout.split("\n").filter(Boolean);
    const expected = records.map((record) => String(JSON.parse(record).index));
    assert.deepEqual(await texts(page, ".entry.changed .index"), expected, wanted);
  }
});

test("markup in the IR is shown as it is", async (context) => {
  const page = await open(context, "log.html", "dump=1");
  assert.deepEqual(await texts(page, ".string"), [`"${MARKUP}"`]);
  assert.equal(await page.locator("img").count(), 0);
});

test("a narrow dark window gets the unified view, and does not scroll sideways", async (context) => {
  const page = await open(context, "log.html", "dump=4", { viewport: { width: 400, height: 700 }, colorScheme: "dark" });
  const look = () => page.evaluate(() => [getComputedStyle(document.body).backgroundColor, document.body.scrollWidth]);
  assert.equal(await page.getAttribute("#code", "class"), "unified");
  assert.deepEqual(await look(), ["rgb(15, 19, 24)", 400]);
  await page.click("#theme");
  assert.deepEqual(await look(), ["rgb(255, 255, 255)", 400]);
});

test("diff shows two files, and reaches a match far down a long one", async (context) => {
  const filler = Array.from({ length: 5000 }, (_, number) => `my.op ${number}`);
  writeFileSync(join(folder, "old.mlir"), module(...filler));
  writeFileSync(join(folder, "new.mlir"), module(...filler, "my.last").replaceAll("\n", "\r\n"));
  assert.equal(run("diff", "--html", "diff.html", "old.mlir", "new.mlir").status, 1);
  assert.deepEqual(await texts(await open(context, "diff.html", ""), ".added"), ["my.last"]);
  const page = await open(context, "diff.html", "view=new&find=my.last");
  assert.deepEqual(await texts(page, ".arrived > *"), ["5004", "my.last"]);
  assert.ok((await page.locator(".row").count()) < 1000);
});
