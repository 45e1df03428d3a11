import type { Cluster } from '../../../../manifests/cluster';
import type { Place } from '../../../../manifests/resource';
import type { FieldPath, Schema } from '../../../../manifests/schema';
import type { FilterRole, LimitFacts } from '../../../../proxy/filter';
import type { HttpResponse, Reply } from '../../../../proxy/messages';
import type { Probe } from '../../../../proxy/probe';
import type { PluginEntry, PluginSite } from '../data-plane/config';
import { ConfigReader } from '../data-plane/config-reader';
import type { Gateway, RequestContext } from '../data-plane/context';

export type PluginRequestHandler = (context: RequestContext) => Reply | undefined | void;
export type PluginResponseHandler = (context: RequestContext, response: HttpResponse) => void;

/** What a plugin does with one config. The handlers have the names of APISIX's phases. */
export interface Behaviour {
  readonly rewrite?: PluginRequestHandler;
  readonly access?: PluginRequestHandler;
  readonly beforeProxy?: PluginRequestHandler;
  readonly headerFilter?: PluginResponseHandler;
  readonly bodyFilter?: PluginResponseHandler;
  readonly log?: PluginResponseHandler;
  readonly limit?: LimitFacts;
  /** The authentication plugins whose credentials it takes. */
  readonly takes?: readonly string[];
  probes?(gateway: Gateway): readonly Probe[];
  /** The consumers that the config names, which are checked once the gateway's consumers are known. */
  readonly consumerNames?: readonly { readonly name: string; readonly path: FieldPath }[];
}

export class PluginReader extends ConfigReader {
  /** The behaviour may name this entry, and so cannot serve another. */
  public hasGivenPlace = false;

  constructor(
    private readonly entry: PluginEntry,
    public readonly site: PluginSite,
    public readonly cluster: Cluster,
  ) {
    super(entry.confidential);
  }

  public get place(): Place {
    this.hasGivenPlace = true;
    return this.entry.place;
  }

  /** The field before validation. */
  public written(field: string): unknown {
    return this.entry.config[field];
  }

  /** Whether the field was written, and is not just its default. */
  public wasGiven(field: string): boolean {
    return this.written(field) != null;
  }
}

export interface Plugin<Config = unknown> {
  readonly role: FilterRole;
  readonly schema: Schema<Config>;
  /** For an authentication plugin, what it is on a consumer. */
  readonly credential?: CredentialKind;
  /** The result is shared by every route that has this config, so it holds no state. */
  read(config: Config, reader: PluginReader): Behaviour;
}

export interface CredentialKind<Config = unknown> {
  readonly schema: Schema<Config>;
  /** The field that a consumer is looked up by. */
  readonly lookupField: string;
  /** Why no request can present this credential, if none can. */
  whyUnusable?(config: Config): string | undefined;
}

export function definePlugin<Config>(role: FilterRole, schema: Schema<Config>, read: Plugin<Config>['read']): Plugin {
  return { role, schema, read };
}
