import { SecretIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';

/** What the emitter knows of the APISIX that it writes for. */
export interface Installation {
  readonly intents: Intents;
  readonly className: string;
  /** What every object must declare as external, for an installation that is wired elsewhere. */
  readonly external: readonly string[];
  readonly replicas?: number;
  readonly redis?: {
    readonly host: string;
    readonly port: number;
    readonly database?: number;
    readonly tls: boolean;
    readonly secret?: SecretIntent;
  };
}
