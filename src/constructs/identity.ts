import { IConstruct } from 'constructs';
import { entryOf } from '../proxy/collections';
import { ensure } from './arguments';

interface Holder {
  readonly path: string;
  readonly listener?: string;
}

const holdersByApp = new WeakMap<IConstruct, Map<string, Holder[]>>();

/**
 * Records which gateway a construct stands for, or which one listener of it. A second construct would plan its routes
 * blind to the first one's routes and hosts, and so rank them wrongly, or serve plain HTTP on a host that redirects.
 */
export function standFor({ node: { root, path } }: IConstruct, identity: string, listener?: string): void {
  const byIdentity = entryOf(holdersByApp, root, () => new Map<string, Holder[]>());
  const holders = entryOf(byIdentity, identity, (): Holder[] => []);
  const other = holders.find((each) => !each.listener || !listener || each.listener === listener);
  ensure(
    !other,
    `${other?.path} and ${path} both stand for ${identity}. Give the first to the routes of every chart, or change ` +
      'a name. For another cluster, use another App.',
  );
  holders.push({ path, listener });
}
