import { Kind } from '../../../manifests/kind';
import { GATEWAY, GATEWAY_CLASS } from './gateway';
import { HTTP_ROUTE } from './http-route';
import { REFERENCE_GRANT } from './reference-grant';

export const L1_KINDS: Kind[] = [GATEWAY, GATEWAY_CLASS, HTTP_ROUTE, REFERENCE_GRANT];
