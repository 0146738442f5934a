// Usage: node tests/page/first-screen.js PAGE    Prints the median time to its first row of code.

import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const [browser, times] = [await launch(), []];
for (let run = 0; run < 5; run++) {
  const page = await browser.newPage();
  const start = performance.now();
  await page.goto(pathToFileURL(process.argv[2]).href);
  await page.waitForSelector(".row");
  times.push(performance.now() - start);
  await page.close();
}
await browser.close();
console.log(`${Math.round(times.sort((a, b) => a - b)[2])} ms`);
