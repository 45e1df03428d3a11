import { Chain } from './chain';
import { Choice } from './choice';
import { entryOf } from './collections';
import type { Filter } from './filter';
import type { Destination } from './route';
import type { Upstream } from './upstream';

/**
 * Most routes of a gateway run the same few filters and call one of few backends. With one copy of each such part,
 * a large model is quick to build, and stays in the processor's cache.
 */
export class SharedParts {
  private shortest: Chain | undefined = undefined;
  private readonly soleDestinations = new Map<Upstream, Choice<Destination>>();

  /** The shortest chain is that of every route with no filter of its own. */
  public chain(filters: readonly Filter[]): Chain {
    const known = this.shortest?.filters;
    if (known?.length === filters.length && known.every((filter, index) => filter === filters[index])) {
      return this.shortest!;
    }
    const chain = new Chain(filters);
    if (!known || filters.length <= known.length) this.shortest = chain;
    return chain;
  }

  public destinations(options: readonly Destination[], manner?: 'random' | 'cycle'): Choice<Destination> {
    const [{ upstream, chain }] = options;
    if (options.length > 1 || chain) return new Choice(options, manner);
    return entryOf(this.soleDestinations, upstream, () => new Choice([{ weight: 1, upstream }]));
  }
}
