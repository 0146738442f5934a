// Starting the Chromium that `CHROMIUM` names, or the one on the path.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launch() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath(), args });
}
