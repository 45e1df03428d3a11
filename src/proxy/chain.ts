import type { Exchange } from './exchange';
import type { Filter, Handlers, Phase } from './filter';
import type { Reply } from './messages';
import type { Runtime } from './runtime';

/** One filter's part in one phase. */
export interface Step {
  readonly filter: Filter;
  readonly run: NonNullable<Handlers[Phase]>;
  /** The last runtime to have noted the filter as touched, which spares later requests the lookup. */
  touchedIn: Runtime | undefined;
}

const NO_STEPS: readonly Step[] = [];

export function stepsOf(filters: readonly Filter[], phase: Phase): readonly Step[] {
  const taking = filters.filter((filter) => filter[phase]);
  return taking.length === 0
    ? NO_STEPS
    : taking.map((filter) => ({ filter, run: filter[phase]!, touchedIn: undefined }));
}

/** Filters sorted into phases. Within a phase they run in the order given. */
export class Chain implements Record<Phase, readonly Step[]> {
  public static readonly EMPTY = new Chain([]);

  public readonly arrive: readonly Step[];
  public readonly identify: readonly Step[];
  public readonly access: readonly Step[];
  public readonly forward: readonly Step[];
  public readonly respond: readonly Step[];
  public readonly deliver: readonly Step[];
  public readonly finish: readonly Step[];

  /** `runsAs` is a chain whose filters do the same as these, which only describe themselves otherwise. */
  constructor(
    public readonly filters: readonly Filter[],
    runsAs?: Chain,
  ) {
    this.arrive = runsAs?.arrive ?? stepsOf(filters, 'arrive');
    this.identify = runsAs?.identify ?? stepsOf(filters, 'identify');
    this.access = runsAs?.access ?? stepsOf(filters, 'access');
    this.forward = runsAs?.forward ?? stepsOf(filters, 'forward');
    this.respond = runsAs?.respond ?? stepsOf(filters, 'respond');
    this.deliver = runsAs?.deliver ?? stepsOf(filters, 'deliver');
    this.finish = runsAs?.finish ?? stepsOf(filters, 'finish');
  }
}

/** Runs steps until one answers. A filter with `inner` filters runs them through here, so that each is traced. */
export function runSteps(steps: readonly Step[], exchange: Exchange): Reply | undefined {
  for (const step of steps) {
    if (step.touchedIn !== exchange.runtime) {
      if (step.filter.origin) exchange.runtime.touched.add(step.filter);
      step.touchedIn = exchange.runtime;
    }
    const reply = exchange.trace ? exchange.trace.watch(step, exchange) : step.run(exchange, exchange.response!);
    if (reply) return reply;
  }
  return undefined;
}
