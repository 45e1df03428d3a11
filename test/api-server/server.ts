import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePorts, LOOPBACK } from '../support/ports';
import { objectsIn } from '../support/yaml-files';

const PATIENCE_MS = 90_000;
const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

export interface Reply {
  readonly status: number;
  readonly body: any;
}

/**
 * etcd and kube-apiserver, found on `PATH`, listening on loopback. There is no kubelet and no controller:
 * it validates and stores objects, and nothing acts on them.
 */
export class ApiServer {
  /** Starts a server that has the CRDs of every YAML file under `crdFolder`. */
  public static async start(crdFolder: string): Promise<ApiServer> {
    const crds = objectsIn(crdFolder).filter(({ kind }) => kind === 'CustomResourceDefinition');
    if (crds.length === 0) throw new Error(`There are no CRDs under ${crdFolder}.`);
    const [port, clientPort, peerPort] = await freePorts(3);
    const server = new ApiServer(port);
    try {
      await server.launch(`http://${LOOPBACK}:${clientPort}`, `http://${LOOPBACK}:${peerPort}`);
      await Promise.all(crds.map((crd) => server.install(crd)));
      return server;
    } catch (error) {
      await server.stop();
      throw error;
    }
  }

  private readonly folder = mkdtempSync(join(tmpdir(), 'api-server-'));
  /** A file for `kubectl --kubeconfig`. */
  public readonly kubeconfig = join(this.folder, 'kubeconfig');
  private readonly certificate = join(this.folder, 'certs', 'apiserver.crt');
  private readonly token = randomUUID();
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 8 });
  private readonly stoppers: (() => Promise<void>)[] = [];
  private failure?: Error;

  private constructor(private readonly port: number) {}

  public async request(method: string, path: string, body?: object): Promise<Reply> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    const { port, agent } = this;
    const ca = readFileSync(this.certificate);
    const outgoing = request({ host: LOOPBACK, port, agent, method, path, headers, ca });
    const [reply] = await once(outgoing.end(body && JSON.stringify(body)), 'response');
    const isJson = reply.headers['content-type'] === 'application/json';
    return { status: reply.statusCode, body: await (isJson ? json(reply) : text(reply)) };
  }

  public async stop(): Promise<void> {
    this.agent.destroy();
    await Promise.all(this.stoppers.map((stop) => stop()));
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async launch(clientUrl: string, peerUrl: string): Promise<void> {
    this.writeCredentials();
    this.startProgram('etcd', {
      'data-dir': 'etcd',
      'listen-client-urls': clientUrl,
      'advertise-client-urls': clientUrl,
      'listen-peer-urls': peerUrl,
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': `default=${peerUrl}`,
    });
    this.startProgram('kube-apiserver', {
      'etcd-servers': clientUrl,
      'bind-address': LOOPBACK,
      'advertise-address': LOOPBACK,
      'endpoint-reconciler-type': 'none',
      'secure-port': this.port,
      'cert-dir': 'certs',
      'service-cluster-ip-range': '10.96.0.0/16',
      'token-auth-file': 'tokens.csv',
      'authorization-mode': 'RBAC',
      'service-account-issuer': 'https://localhost',
      'service-account-key-file': 'service-account.key',
      'service-account-signing-key-file': 'service-account.key',
    });
    await this.waitFor('/readyz');
  }

  private writeCredentials(): void {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    writeFileSync(join(this.folder, 'service-account.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
    writeFileSync(join(this.folder, 'tokens.csv'), `${this.token},admin,admin,system:masters\n`);
    const cluster = { server: `https://${LOOPBACK}:${this.port}`, 'certificate-authority': this.certificate };
    writeFileSync(this.kubeconfig, JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [{ name: 'local', cluster }],
      users: [{ name: 'admin', user: { token: this.token } }],
      contexts: [{ name: 'local', context: { cluster: 'local', user: 'admin' } }],
      'current-context': 'local',
    }));
  }

  private startProgram(program: string, flags: Record<string, string | number>): void {
    const logFile = join(this.folder, `${program}.log`);
    const log = openSync(logFile, 'w');
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const child = spawn(program, args, { cwd: this.folder, stdio: ['ignore', log, log] });
    closeSync(log);
    // Their data is thrown away, so there is no reason to wait for a clean shutdown.
    const kill = () => child.kill('SIGKILL');
    process.on('exit', kill);
    const ended = once(child, 'close')
      .then(() => `${program} stopped:\n${readFileSync(logFile, 'utf8').slice(-2000)}`)
      .catch((error) => `${program} did not start (${error.message}). Is it on PATH?`)
      .then((message) => (this.failure ??= new Error(message)));
    this.stoppers.push(async () => {
      process.off('exit', kill);
      kill();
      await ended;
    });
  }

  private async install(crd: any): Promise<void> {
    const { status, body } = await this.request('POST', CRDS, crd);
    if (status !== 201) throw new Error(`The CRD ${crd.metadata.name} was refused: ${body.message}`);
    const { group, names, versions } = crd.spec;
    const listsKind = ({ resources }: any) => resources.some(({ kind }: any) => kind === names.kind);
    for (const { name } of versions.filter(({ served }: any) => served)) {
      await this.waitFor(`/apis/${group}/${name}/${names.plural}`);
      await this.waitFor(`/apis/${group}/${name}`, listsKind);
    }
  }

  private async waitFor(path: string, isReady = (_body: any) => true): Promise<void> {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(200)) {
      if (this.failure) throw this.failure;
      // Until the server listens there is neither a certificate nor a connection.
      const reply = await this.request('GET', path).catch(() => undefined);
      if (reply?.status === 200 && isReady(reply.body)) return;
    }
    throw new Error(`The API server did not serve ${path} in ${PATIENCE_MS / 1000} s.`);
  }
}
