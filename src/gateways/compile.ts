import { Cluster } from '../manifests/cluster';
import { Document } from '../manifests/document';
import { didYouMean } from '../manifests/spelling';
import { InputError } from '../proxy/input-error';
import { Proxy } from '../proxy/proxy';
import { READERS } from './index';
import { GatewayReader, ReaderOptions } from './reader';

/** Manifests, read once. The findings are in `cluster.reports`. */
export interface Compilation {
  readonly cluster: Cluster;
  /** Empty where no reader recognises the manifests. */
  readonly gateways: readonly { readonly reader: GatewayReader; readonly proxies: readonly Proxy[] }[];
}

export function compile(documents: readonly Document[], options: ReaderOptions = {}): Compilation {
  const cluster = new Cluster(documents, options);
  const readers = options.gateway === undefined ? recognising(cluster) : [readerNamed(options.gateway)];
  return { cluster, gateways: readers.map((reader) => ({ reader, proxies: reader.read(cluster, options) })) };
}

function recognising(cluster: Cluster): GatewayReader[] {
  const readers = READERS.filter((reader) => reader.recognises(cluster));
  const vendors = readers.filter((reader) => !reader.isStandard);
  return vendors.length > 0 ? vendors : readers;
}

function readerNamed(name: string): GatewayReader {
  const reader = READERS.find((each) => each.name === name);
  if (reader) return reader;
  const names = READERS.map((each) => each.name);
  throw new InputError(
    `unknown gateway ${JSON.stringify(name)}: use one of ${names.join(', ')}.${didYouMean(name, names)}`,
  );
}
