import type { Reply } from '../../../../proxy/messages';
import type { Probe } from '../../../../proxy/probe';
import type { Consumer, Consumers, Credential } from '../data-plane/consumers';
import type { RequestContext } from '../data-plane/context';
import { jsonReply } from '../data-plane/replies';
import type { Behaviour } from './plugin';

interface AuthConfig {
  readonly realm: string;
  readonly anonymous_consumer?: string;
}

/** The caller's credential; or the message for a 401; or another answer, which no anonymous consumer averts. */
export type Verdict = Credential | string | Reply;

export interface AuthMethod {
  readonly plugin: string;
  /** The word in WWW-Authenticate. */
  readonly scheme: string;
  verify(context: RequestContext): Verdict;
  /** Takes credentials out of a request that is let through. */
  hide?(context: RequestContext, isAnonymous: boolean): void;
  probes(consumers: Consumers): readonly Probe[];
}

function attach(context: RequestContext, consumer: Consumer, credentialId?: string): void {
  context.consumer = consumer;
  context.exchange.consumer = consumer.name;
  context.setHeader('x-consumer-username', consumer.name);
  context.setHeader('x-credential-identifier', credentialId);
  context.setHeader('x-consumer-custom-id', consumer.labels.get('custom_id'));
}

/** What the four authentication plugins do around their own check. */
export function authenticating({ realm, anonymous_consumer: anonymous }: AuthConfig, method: AuthMethod): Behaviour {
  const challenge = `${method.scheme} realm="${realm}"`;
  return {
    consumerNames: anonymous ? [{ name: anonymous, path: ['anonymous_consumer'] }] : undefined,
    takes: [method.plugin],
    probes: ({ consumers }) => method.probes(consumers),
    rewrite(context) {
      const verdict = method.verify(context);
      if (typeof verdict !== 'string') {
        if ('status' in verdict) return verdict;
        method.hide?.(context, false);
        return attach(context, verdict.consumer, verdict.id);
      }
      const guest = anonymous && context.gateway.consumers.named(anonymous);
      if (guest) {
        method.hide?.(context, true);
        return attach(context, guest);
      }
      context.setResponseHeader('www-authenticate', challenge);
      return jsonReply(401, { message: anonymous ? 'Invalid user authorization' : verdict });
    },
  };
}

/** A request with a wrong credential, and one with each real credential that can be presented. */
export function credentialProbes<Config>(
  credentials: readonly Credential<Config>[],
  wrong: Probe,
  presenting: (config: Config) => Probe | undefined,
): Probe[] {
  const real = credentials.flatMap(({ config, consumer }) => {
    const probe = presenting(config);
    return probe ? [{ ...probe, credentialOf: consumer.name }] : [];
  });
  return [wrong, ...real];
}

/** For the plugins that read Authorization. */
export function hideAuthorization(context: RequestContext): void {
  context.setHeader('authorization', undefined);
}
