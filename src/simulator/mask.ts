import { Cluster } from '../manifests/cluster';
import { SECRET } from '../manifests/core-kinds';
import { HIDDEN, namesCredential, withoutCredentials } from '../manifests/credential-names';
import { ReaderOptions } from '../gateways/reader';
import { Filter } from '../proxy/filter';
import { ClientRequest } from '../proxy/messages';
import { cookiesOf, decodedParameters, parseUrl, rawParameters } from '../proxy/url';

/** A shorter value would be found all over text that has nothing to do with it. It is still masked by its name. */
const SHORTEST_SOUGHT = 4;
/** Bounds the search, however many keys a test sends. An older one is still masked by its name. */
const MOST_SENT_VALUES = 200;
const LONGEST_SHOWN = 300;

/** What Secrets hold beside credentials. To seek these would hide every `/admin` and `default`. */
const PLAIN_ENTRY = /(^|[-_.])(user|username|namespace|host|port|database|db|name|type|region|env)$/i;
/** From the value on, in what a condition's description says of its subject. */
const DEMANDED_VALUE = /(?:(?<= )["[\d]|(?<= matches )|(?<= others: )).*/s;
const AUTH_SCHEME = /^(Basic|Bearer|Digest) /i;

/**
 * The one place that keeps credentials out of what people read. A value is hidden if its name suggests a
 * credential, if a filter reads one from that name, or if it is known to be one, wherever it turns up.
 */
export class Mask {
  private readonly names = new Set<string>();
  private readonly values = new Set<string>();
  private readonly sentValues = new Set<string>();
  private readonly filtersLearnt = new Set<Filter>();

  /** Takes in the values of Secrets and the keys of apps. */
  public learnCluster(cluster: Cluster): this {
    const { secrets = {}, apps = [] }: ReaderOptions = cluster.options;
    const held = cluster
      .all(SECRET)
      .flatMap(({ namespace, name }) => [...(cluster.secret(namespace, name)?.data ?? [])]);
    for (const [entry, value] of [...held, ...Object.values(secrets).flatMap((data) => Object.entries(data))]) {
      if (!PLAIN_ENTRY.test(entry)) this.learnValue(value);
    }
    for (const { key } of apps) this.learnValue(key);
    return this;
  }

  /** Takes in the credentials that a filter accepts, and the names that it looks for them under. */
  public learnFilter(filter: Filter): this {
    if (this.filtersLearnt.has(filter)) return this;
    this.filtersLearnt.add(filter);
    for (const { credentialOf, headers, query, cookies } of filter.probes?.() ?? []) {
      if (credentialOf === undefined) continue;
      for (const [name, value] of Object.entries({ ...headers, ...query, ...cookies })) {
        this.names.add(name.toLowerCase());
        if (typeof value === 'string') this.learnValue(value);
      }
    }
    return this;
  }

  /** Takes in a request's credentials, so that they stay hidden when a filter copies them elsewhere. */
  public learnRequest({ url, headers = {} }: ClientRequest): this {
    const query = parseUrl(url)?.query;
    const lines = Object.entries(headers).flatMap(([name, values]) =>
      [values].flat().flatMap((value) => (/^cookie$/i.test(name) ? cookiesOf(value) : [[name, value] as const])),
    );
    for (const [name, value] of [...lines, ...rawParameters(query), ...decodedParameters(query)]) {
      if (value === undefined || !this.hides(name)) continue;
      const credential = value.replace(AUTH_SCHEME, '');
      this.learnSent(credential);
      if (/^Basic /i.test(value)) this.learnSent(passwordIn(credential));
    }
    return this;
  }

  public hides(name: string): boolean {
    return this.names.has(name.toLowerCase()) || (namesCredential(name) && !/^access-control-/i.test(name));
  }

  public header(name: string, value: string): string {
    if (/^cookie$/i.test(name)) return value.replace(/(^|;\s*)([^=;]*=)?[^;]*/g, `$1$2${HIDDEN}`);
    if (/^set-cookie$/i.test(name)) return value.replace(/(^|,(?=[^;,\s]+=))([^=;]*=)?[^;,]*/g, `$1$2${HIDDEN}`);
    return this.hides(name) ? (AUTH_SCHEME.exec(value)?.[0] ?? '') + HIDDEN : this.text(value);
  }

  /** For a URL, a body, or any other text. */
  public text(text: string): string {
    const masked = [...this.values, ...this.sentValues]
      .filter((value) => text.includes(value))
      .sort((a, b) => b.length - a.length)
      .reduce((rest, value) => rest.replaceAll(value, HIDDEN), text);
    return withoutCredentials(masked, (name) => this.hides(name));
  }

  /** For the description of a route's condition, which names a header or a parameter and then its value. */
  public condition(description: string): string {
    const [subject, name] = /^(?:header|query parameter|cookie|variable) (\S+)/.exec(description) ?? [];
    if (!subject || !this.hides(name)) return this.text(description);
    return subject + description.slice(subject.length).replace(DEMANDED_VALUE, HIDDEN);
  }

  /** Masked, cut to a readable length and put in quotes. Name the header, if it is the value of one. */
  public quoted(text: string, header?: string): string {
    return JSON.stringify(shortened(header === undefined ? this.text(text) : this.header(header, text)));
  }

  private learnSent(value: string): void {
    // One that is sent again becomes the newest.
    this.sentValues.delete(value.trim());
    this.learnValue(value, this.sentValues);
    const [oldest] = this.sentValues;
    if (this.sentValues.size > MOST_SENT_VALUES) this.sentValues.delete(oldest);
  }

  private learnValue(value: string, known = this.values): void {
    const trimmed = value.trim();
    if (trimmed.length >= SHORTEST_SOUGHT) known.add(trimmed);
  }
}

function passwordIn(basicCredential: string): string {
  const pair = Buffer.from(basicCredential, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

export function shortened(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}… (${text.length} characters)` : text;
}
