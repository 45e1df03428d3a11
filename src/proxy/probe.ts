import type { ClientHello } from './messages';
import type { Pattern } from './pattern';

/** A text, or a pattern that stands for the texts which it takes and just misses. */
export type Sample = string | Pattern;

/**
 * Part of a request that a condition or a filter reacts to. Analysis lays probes over a route's plain
 * request and replays them, so a probe need not say whether it passes or fails.
 */
export interface Probe {
  readonly method?: string;
  readonly path?: Sample;
  readonly headers?: Readonly<Record<string, Sample>>;
  readonly query?: Readonly<Record<string, Sample>>;
  readonly cookies?: Readonly<Record<string, Sample>>;
  readonly body?: string;
  readonly clientIp?: string;
  readonly tls?: ClientHello;
  /** The probe holds a real credential, whose owner this names. Reports show the name in its place. */
  readonly credentialOf?: string;
  /** What the vendor does with it unasked, such as `also takes …`. Between two vendors that is only a note. */
  readonly quirk?: string;
}
