import type { Exchange } from '../../../proxy/exchange';
import type { ClientRequest } from '../../../proxy/messages';
import type { SimulatedRequest } from '../../../simulator/api/request';
import type { SendResult } from '../../../simulator/api/result';
import { Mask } from '../../../simulator/mask';
import { resultOf } from '../../../simulator/session';
import { requestOf, variationsOf } from '../../probes/draft';
import { conditionVariations } from '../../probes/examples';
import type { Difference } from '../change';
import { Prints } from '../search/prints';
import { filtersAround } from '../search/settings';
import { Both, both, SideName, SIDES } from '../sides';
import type { Comparison, Ending } from '../trials/comparison';
import { ASPECT } from '../trials/facts';
import type { Side } from '../trials/target';

/** A signed request has them beside its signature. */
const PUBLIC_PARTS = ['date', 'digest'];

/**
 * Keeps credentials out of a report. What a probe made up, such as a wrong key or a canary's cookie, stays as it is, so
 * that the request can be sent again.
 */
export class Redaction {
  public readonly mask = new Mask();
  /** On each side, the owner of each real credential, and all who have one. */
  private readonly owners = both(() => ({ byCredential: new Map<string, string>(), names: new Set<string>() }));
  /** Header values that a probe carried. */
  private readonly probed = new Set<string>();
  private readonly learnt = both(() => new Set<unknown>());
  private readonly prints = new Prints('ordered');

  constructor(sides: Both<Side>) {
    for (const side of SIDES) this.mask.learnCluster(sides[side].compilation.cluster);
  }

  /** Takes in the credentials that a trial carried, or that the routes it met know. */
  public learn({ trial, endings }: Comparison): void {
    for (const side of SIDES) this.learnRoute(endings[side], side);
    for (const request of trial.steps.flatMap((step) => step.request ?? [])) {
      if (!trial.draft) this.mask.learnRequest(request);
      else for (const value of Object.values(request.headers ?? {})) this.probed.add(String(value));
    }
  }

  public request({ url, method, headers = {}, body, clientIp, tls }: ClientRequest): SimulatedRequest {
    const single: [string, string][] = [];
    const repeated: [string, string[]][] = [];
    for (const [name, value] of Object.entries(headers)) {
      if (typeof value === 'string') single.push([name, this.header(name, value)]);
      else repeated.push([name, value.map((each) => this.header(name, each))]);
    }
    return {
      url: this.mask.text(url),
      ...(method && { method }),
      ...(single.length > 0 && { headers: Object.fromEntries(single) }),
      ...(repeated.length > 0 && { multiValueHeaders: Object.fromEntries(repeated) }),
      ...(body !== undefined && { body: this.mask.text(body) }),
      ...(clientIp && { clientIp }),
      ...(tls && { tls }),
    };
  }

  public observation(exchange: Exchange): SendResult {
    const result = resultOf(exchange);
    const { upstream: sent } = result;
    const upstream = sent && {
      ...sent,
      host: this.mask.text(sent.host),
      path: this.mask.text(sent.path),
      headers: this.headers(sent.headers),
      body: this.mask.text(sent.body),
    };
    return { ...result, headers: this.headers(result.headers), body: this.mask.text(result.body), upstream };
  }

  public difference({ aspect, before, after }: Difference): Difference {
    // An answer holds a status and names of Services, which a short password could only garble.
    if (aspect === ASPECT.answer) return { aspect, before, after };
    const name = /^\w+ header (.+)/.exec(aspect)?.[1];
    const shown = (value?: string) => value && (name ? this.header(name, value) : this.mask.text(value));
    return { aspect, before: shown(before), after: shown(after) };
  }

  private learnRoute(ending: Ending, side: SideName): void {
    for (const filter of filtersAround(ending)) {
      const key = this.prints.probeKeyOf(filter);
      if (this.learnt[side].has(key)) continue;
      this.learnt[side].add(key);
      this.mask.learnFilter(filter);
      for (const { credentialOf, headers, query, cookies } of (filter.probes?.() ?? []).flatMap(variationsOf)) {
        if (credentialOf === undefined) continue;
        this.owners[side].names.add(credentialOf);
        for (const [name, value] of Object.entries({ ...headers, ...query, ...cookies })) {
          if (!PUBLIC_PARTS.includes(name)) this.owners[side].byCredential.set(value, credentialOf);
        }
      }
    }
    // A route that asks for a certain token in a header has a credential in its condition.
    for (const { headers, query } of conditionVariations(ending.route?.conditions ?? [])) {
      this.mask.learnRequest(requestOf({ scheme: 'http', host: 'x', port: 80, path: '/', headers, query }));
    }
  }

  private headers(headers: Record<string, string>): Record<string, string> {
    return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, this.header(name, value)]));
  }

  private header(name: string, value: string): string {
    return this.standIn(value) ?? (this.probed.has(value) ? this.mask.text(value) : this.mask.header(name, value));
  }

  /** `<credential of acme>`. Where the owner has another on the other side, it says which this is. */
  private standIn(credential: string): string | undefined {
    const { before, after } = both((side) => this.owners[side].byCredential.get(credential));
    if (before && !after && this.owners.after.names.has(before)) return `<old credential of ${before}>`;
    if (after && !before && this.owners.before.names.has(after)) return `<new credential of ${after}>`;
    return (after ?? before) && `<credential of ${after ?? before}>`;
  }
}
