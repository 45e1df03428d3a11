export { APISIX_KINDS as L1_KINDS } from './kinds';
