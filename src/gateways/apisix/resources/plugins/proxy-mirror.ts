import { number, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { pluginConfig } from './common';

export const PROXY_MIRROR = pluginConfig('Sends a copy of requests to another service, and drops its answers.', {
  host: required(string({
    description: 'Where the copy goes, such as http://shadow.shop.svc.cluster.local:8080.',
    pattern: /^(?:http|grpc)s?:\/\/(?:[\da-zA-Z.-]+|\[[\da-fA-F:]+\])(?::\d+)?$/,
  })),
  path: string({ description: 'The path of the copy.', pattern: /^\/[^?&]+$/ }),
  path_concat_mode: withDefault(oneOf(['replace', 'prefix'], "What path does to the request's own."), 'replace'),
  sample_ratio: withDefault(number({ description: 'The share that is copied.', minimum: 0.00001, maximum: 1 }), 1),
});
