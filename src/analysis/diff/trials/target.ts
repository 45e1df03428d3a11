import { Compilation, compile } from '../../../gateways/compile';
import type { GatewayReader } from '../../../gateways/reader';
import type { Document } from '../../../manifests/document';
import { entryOf } from '../../../proxy/collections';
import { Exchange } from '../../../proxy/exchange';
import type { Proxy } from '../../../proxy/proxy';
import { Runtime, RuntimeOptions } from '../../../proxy/runtime';
import { serve } from '../../../proxy/serve';
import { Trace } from '../../../proxy/trace';
import { readerOptionsOf, runtimeOptionsOf, World } from '../../../simulator/world';
import type { Draft } from '../../probes/draft';
import type { Step } from '../../../proxy/chain';
import type { FilterRole } from '../../../proxy/filter';
import type { ClientRequest, Reply } from '../../../proxy/messages';

export type Backends = NonNullable<World['backends']>;

export interface TrialStep {
  readonly request?: ClientRequest;
  readonly repeat?: number;
  readonly concurrent?: boolean;
  readonly advanceMs?: number;
}

/** A small scenario, which is run from a fresh start on both sides. */
export interface Trial {
  readonly steps: readonly TrialStep[];
  /** Laid over the backends of the world. */
  readonly backends?: Backends;
  /** What its request was made from, unless the user gave it. */
  readonly draft?: Draft;
  /** A backend fails or is slow in it. */
  readonly isFault?: boolean;
  /** Chance is left to the seed, so it has one outcome: that of its last request. */
  readonly isSeries?: boolean;
  /** Only who gets through is looked at, and the first refusal, which makes a long series quick. */
  readonly isCounting?: boolean;
  /** Aspects that differ for its request anyway, and so tell nothing here. */
  readonly known?: readonly string[];
}

export interface RunOptions extends Pick<RuntimeOptions, 'choose' | 'seed'> {
  readonly tracer?: typeof Trace;
  /** Told of each backend that is called, for a callout or a copy too. */
  readonly onCall?: (backend: string) => void;
}

export function requestCount(steps: readonly { readonly request?: unknown; readonly repeat?: number }[]): number {
  return steps.reduce((sum, { request, repeat = 1 }) => sum + (request ? repeat : 0), 0);
}

const CHECKS: readonly FilterRole[] = ['authentication', 'authorization', 'ip-rule', 'validation'];

/** Every step of a traced request runs through its trace, which can thus leave the checks out. */
class WavingTrace extends Trace {
  public override watch(step: Step, exchange: Exchange): Reply | undefined | void {
    return CHECKS.includes(step.filter.role) ? undefined : super.watch(step, exchange);
  }
}

/** The old manifests or the new, in their world. */
export class Side {
  public readonly compilation: Compilation;
  private readonly withOtherPods = new Map<string, Compilation>();

  constructor(
    public readonly documents: readonly Document[],
    public readonly world: World,
  ) {
    this.compilation = compile(documents, readerOptionsOf(world));
  }

  public get targets(): Target[] {
    return this.compilation.gateways.flatMap(({ reader, proxies }) =>
      proxies.map((proxy) => new Target(this, reader, proxy)),
    );
  }

  public worldWith(backends: Backends): World {
    const laid = Object.entries(backends).map(([name, over]) => [name, { ...this.world.backends?.[name], ...over }]);
    return { ...this.world, backends: { ...this.world.backends, ...Object.fromEntries(laid) } };
  }

  /** How many documents were read again for other pods. */
  public get documentsReread(): number {
    return this.withOtherPods.size * this.documents.length;
  }

  /** Pods are part of the model, so other pods mean reading the manifests again. */
  public compilationWith(backends: Backends): Compilation {
    if (!Object.values(backends).some((backend) => backend?.down || backend?.pods)) return this.compilation;
    return entryOf(this.withOtherPods, JSON.stringify(backends), () =>
      compile(this.documents, readerOptionsOf(this.worldWith(backends))),
    );
  }
}

/** One gateway of one side, which trials are run on. */
export class Target {
  private readonly runtimeOptions: RuntimeOptions;

  constructor(
    public readonly side: Side,
    public readonly vendor: GatewayReader,
    public readonly proxy: Proxy,
  ) {
    this.runtimeOptions = runtimeOptionsOf(side.world);
  }

  /** Every request of the trial, as it ended. */
  public run({ steps, backends, draft }: Trial, { tracer, choose, seed, onCall }: RunOptions = {}): Exchange[] {
    const given = backends ? runtimeOptionsOf(this.side.worldWith(backends)) : this.runtimeOptions;
    const responsesOf = (backend: string) => {
      onCall?.(backend);
      return given.responsesOf?.(backend);
    };
    const trustsClients = draft?.isTrusted;
    const runtime = new Runtime({ ...given, seed: seed ?? given.seed, choose, responsesOf, trustsClients });
    const proxy = backends ? this.proxyIn(this.side.compilationWith(backends)) : this.proxy;

    return steps.flatMap(({ request, repeat = 1, concurrent, advanceMs = 0 }) => {
      runtime.now += advanceMs;
      if (!request) return [];
      const exchanges = Array.from({ length: repeat }, () => {
        const exchange = trustsClients
          ? new Exchange({ ...request, tls: { clientCertPem: 'trusted', ...request.tls } }, runtime, new WavingTrace())
          : new Exchange(request, runtime, tracer && new tracer());
        serve(proxy, exchange);
        if (!concurrent) exchange.finish();
        return exchange;
      });
      if (concurrent) exchanges.forEach((exchange) => exchange.finish());
      return exchanges;
    });
  }

  private proxyIn({ gateways }: Compilation): Proxy {
    const proxies = gateways.find(({ reader }) => reader === this.vendor)?.proxies;
    return proxies?.find(({ names }) => names[0] === this.proxy.names[0]) ?? this.proxy;
  }
}
