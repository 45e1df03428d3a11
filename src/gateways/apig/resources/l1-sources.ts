import { Kind } from '../../../manifests/kind';
import { APIG_CONFIG } from './apig-config';

export const L1_KINDS: Kind[] = [APIG_CONFIG];
