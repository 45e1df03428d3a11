/** The peer for `send()`: one nginx worker on loopback, proxying the same routes under wrk. */
import { ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePorts } from '../test/support/ports';
import { median, run, SCRATCH } from './measure';
import { placesOf, requestsTo, Shape } from './workload';

const SECONDS = 3;
const MICROSECONDS_PER_TICK = 10_000;

/** The worker's CPU time for a request, in microseconds. */
export async function nginxCost(shape: Shape): Promise<number> {
  const [port, backendPort] = await freePorts(2);
  const servers = [
    start('backend', `server { listen 127.0.0.1:${backendPort}; return 200; }`),
    start('proxy', proxyConfig(shape, port, backendPort)),
  ];
  try {
    await sleep(2000);
    const script = writeScript(shape);
    const costOfRun = () => {
      const before = ticksOf(servers[1]);
      const { stdout } = run('wrk', ['-t1', '-c32', `-d${SECONDS}s`, '-s', script, `http://127.0.0.1:${port}`]);
      if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`nginx did not serve every request:\n${stdout}`);
      return ((ticksOf(servers[1]) - before) * MICROSECONDS_PER_TICK) / Number(/(\d+) requests in/.exec(stdout)![1]);
    };
    return median([costOfRun(), costOfRun(), costOfRun()]);
  } finally {
    await Promise.all(servers.map((server) => server.kill() && once(server, 'exit')));
  }
}

/** With no master process, the one process is the worker. */
function start(name: string, http: string): ChildProcess {
  const file = join(SCRATCH, `${name}.conf`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${SCRATCH};`);
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${file}.pid; error_log stderr; events {}
     http { access_log off; keepalive_requests 10000000; ${temporary.join(' ')} ${http} }`,
  );
  return spawn('nginx', ['-e', 'stderr', '-c', file], { stdio: 'inherit' });
}

function proxyConfig(shape: Shape, port: number, backendPort: number): string {
  const locationsByHost = new Map<string, string>();
  for (const { host, path, exact } of placesOf(shape)) {
    const location = `location ${exact ? `= ${path}` : `${path}/`} { proxy_pass http://backend; }\n`;
    locationsByHost.set(host, (locationsByHost.get(host) ?? '') + location);
  }
  const servers = [...locationsByHost].map(
    ([host, locations]) => `server { listen 127.0.0.1:${port}; server_name ${host}; ${locations} }`,
  );
  return `upstream backend { server 127.0.0.1:${backendPort}; keepalive 64; keepalive_requests 10000000; }
    proxy_http_version 1.1; proxy_set_header Connection ""; proxy_set_header Host $host;
    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; proxy_set_header X-Forwarded-Proto $scheme;
    ${servers.join('\n')}`;
}

/** The hosts of the URLs go in the Host header only: every connection is to loopback. */
function writeScript(shape: Shape): string {
  const requests = requestsTo(shape, 10_000).map(({ url }) => {
    const { host, pathname, search } = new URL(url);
    return JSON.stringify(`GET ${pathname}${search} HTTP/1.1\r\nHost: ${host}\r\nAccept: application/json\r\n\r\n`);
  });
  const file = join(SCRATCH, 'requests.lua');
  writeFileSync(
    file,
    `local requests, sent = {${requests.join(',\n')}}, 0
     function request() sent = sent + 1; return requests[sent % #requests + 1] end`,
  );
  return file;
}

function ticksOf({ pid }: ChildProcess): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return Number(user) + Number(system);
}
