import { ApiObject } from 'cdk8s';
import type { ISecret } from 'cdk8s-plus-28';
import { SecretIntent } from './intent';
import { SECRET } from './shapes';

export function secretIntent(secret: ISecret): SecretIntent {
  SECRET('secret', secret);
  const object = secret.node.defaultChild;
  return ApiObject.isApiObject(object)
    ? { name: secret.name, namespace: object.metadata.namespace ?? 'default', isExternal: false }
    : { name: secret.name, isExternal: true };
}
