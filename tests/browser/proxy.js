// Runs nginx with the lines that `docs/live-board.md` gives, without TLS.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} address The bot's. */
export async function behindNginx(address) {
  const manual = readFileSync(new URL("../../docs/live-board.md", import.meta.url), "utf8");
  const lines = manual.split("```nginx")[1].split("```")[0].replace("127.0.0.1:8080", address);
  const [folder, port] = [mkdtempSync(join(tmpdir(), "faceoff-nginx-")), await freePort()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path .;`,
  );
  const http = `${temporary.join("")} access_log access.log; server { listen 127.0.0.1:${port}; ${lines} }`;
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {} http { ${http} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  await once(nginx, "spawn");
  const url = `http://127.0.0.1:${port}/faceoff`;
  while (nginx.exitCode === null && !(await fetch(url).catch(() => false))) await sleep(50);
  const stop = async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  };
  return { url, stop, log: () => readFileSync(join(folder, "access.log"), "utf8") };
}
