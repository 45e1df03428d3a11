import type { Difference } from '../change';
import type { Comparison } from '../trials/comparer';
import { filtersAround } from '../search/settings';
import { Both, SIDES } from '../sides';
import type { Side } from '../trials/target';
import type { Exchange } from '../../../proxy/exchange';
import type { ClientRequest } from '../../../proxy/messages';
import type { SimulatedRequest } from '../../../simulator/api/request';
import type { SendResult } from '../../../simulator/api/result';
import { Mask } from '../../../simulator/mask';
import { resultOf } from '../../../simulator/session';
import { requestOf, variationsOf } from '../../probes/draft';
import { conditionVariations } from '../../probes/examples';

/**
 * Keeps credentials out of a report. What a probe made up, such as a wrong key or a canary's cookie, stays as it is, so
 * that the request can be sent again.
 */
export class Redaction {
  public readonly mask = new Mask();
  /** What stands in a request for each real credential. */
  private readonly owners = new Map<string, string>();
  /** Header values that a probe made up. */
  private readonly invented = new Set<string>();
  private readonly learnt = new Set<object>();

  constructor(sides: Both<Side>) {
    for (const side of SIDES) this.mask.learnCluster(sides[side].compilation.cluster);
  }

  /** Takes in the credentials that a trial carried, or that the routes it met know. */
  public learn({ trial, outcomes }: Comparison): void {
    for (const { exchange } of SIDES.flatMap((side) => outcomes[side])) this.learnRoute(exchange);
    for (const { request } of trial.steps) {
      if (request && !trial.draft) this.mask.learnRequest(request);
      const values = Object.values((trial.draft && request?.headers) ?? {}).flat();
      values.filter((value) => this.named(value) === value).forEach((value) => this.invented.add(value));
    }
  }

  public request({ url, headers, body, ...rest }: ClientRequest, via?: string): SimulatedRequest {
    const lines = Object.entries(headers ?? {}).map(([name, value]) => [name, this.header(name, String(value))]);
    return {
      url: this.text(url),
      ...rest,
      ...(headers && { headers: Object.fromEntries(lines) }),
      ...(body !== undefined && { body: this.text(body) }),
      ...(via !== undefined && { via }),
    };
  }

  public observation(exchange: Exchange): SendResult {
    const result = resultOf(exchange);
    const { upstream: sent } = result;
    const upstream = sent && {
      ...sent,
      path: this.text(sent.path),
      headers: this.headers(sent.headers),
      body: this.text(sent.body),
    };
    return { ...result, headers: this.headers(result.headers), body: this.text(result.body), upstream };
  }

  public difference({ aspect, before, after }: Difference): Difference {
    const name = /^\w+ header (.+)/.exec(aspect)?.[1];
    // An answer holds a status and names of Services, which a short password could only garble.
    const shown = (value?: string) =>
      value === undefined || aspect === 'answer' ? value : name ? this.header(name, value) : this.text(value);
    return { aspect, before: shown(before), after: shown(after) };
  }

  private learnRoute(exchange: Exchange): void {
    for (const filter of filtersAround(exchange)) {
      if (this.learnt.has(filter)) continue;
      this.learnt.add(filter);
      this.mask.learnFilter(filter);
      for (const { credentialOf, headers, query, cookies } of (filter.probes?.() ?? []).flatMap(variationsOf)) {
        if (credentialOf === undefined) continue;
        const values = Object.entries({ ...headers, ...query, ...cookies }).filter(
          ([name]) => !/^(date|digest)$/.test(name),
        );
        for (const [, value] of values) this.owners.set(value, `<credential of ${credentialOf}>`);
      }
    }
    // A route that asks for a certain token in a header has a credential in its condition.
    for (const { headers, query } of conditionVariations(exchange.route?.conditions ?? [])) {
      this.mask.learnRequest(requestOf({ scheme: 'http', host: 'x', port: 80, path: '/', headers, query }));
    }
  }

  private headers(headers: Record<string, string>): Record<string, string> {
    return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, this.header(name, value)]));
  }

  private header(name: string, value: string): string {
    return this.owners.get(value) ?? (this.invented.has(value) ? this.mask.text(value) : this.mask.header(name, value));
  }

  private text(text: string): string {
    return this.mask.text(text);
  }

  /** The text with the owner's name in place of a credential that is the whole of it or of one of its values. */
  private named(text: string): string {
    return this.owners.get(text) ?? text.replace(/(?<==)[^&;]+/g, (value) => this.owners.get(value) ?? value);
  }
}
