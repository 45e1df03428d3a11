import { defineFindings } from '../../../../manifests/findings';

/** What goes wrong inside APISIX, whichever kind of object the configuration came from. */
export const DATA_PLANE_FINDINGS = defineFindings({
  'unknown-plugin': {
    severity: 'error',
    effect: 'APISIX refuses the resource, so it is not served.',
    fix: 'Correct the name. For a plugin of your own, or one that you have switched on, waive this finding.',
  },
  'invalid-plugin-config': {
    severity: 'error',
    effect: 'APISIX refuses the resource, so it is not served. In standalone mode it refuses every later change too.',
    fix: 'Correct the field.',
  },
});
