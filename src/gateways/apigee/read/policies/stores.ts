import { entryOf } from '../../../../proxy/collections';
import { ExpiringMap } from '../../../../proxy/expiring-map';
import { Reply } from '../../../../proxy/messages';
import { State } from '../../../../proxy/state';

export class KeyValueMap {
  /** What the deployed policies seed it with. */
  public readonly initial = new Map<string, readonly string[]>();
  public readonly entries = new State('shared', () => new Map(this.initial));
}

export interface CacheEntry {
  readonly reply: Reply;
  isStale(now: number): boolean;
}

/** The maps and caches of one Apigee organization, which policies find by name. */
export class Stores {
  private readonly maps = new Map<string, KeyValueMap>();
  private readonly caches = new Map<string, State<ExpiringMap<CacheEntry>>>();

  public map(name: string): KeyValueMap {
    return entryOf(this.maps, name, () => new KeyValueMap());
  }

  public cache(name: string): State<ExpiringMap<CacheEntry>> {
    return entryOf(this.caches, name, () => new State('shared', () => new ExpiringMap()));
  }
}
