export { APISIX_KINDS as L1_KINDS } from './kinds';
export { PLUGIN_STRUCTS as L1_STRUCTS } from './plugins';
