import { didYouMean } from '../../../../manifests/spelling';
import { APIM_TEMPLATE_RULE } from '../../resources';
import { ObjectOf } from '../objects';
import { canonicalKind } from '../spellings';

/** How a template that uses these kinds of policy breaks a rule. */
export function violationsOf(rule: ObjectOf<typeof APIM_TEMPLATE_RULE>, used: ReadonlySet<string>): string[] {
  const { requiredList = [], allowList = [], denyList = [] } = rule.body.spec;
  const [required, allowed, denied] = [requiredList, allowList, denyList].map((kinds) => kinds.map(canonicalKind));
  const permitted = [...required, ...allowed];
  const missing = required.filter((kind) => !used.has(kind));
  const unlisted = [...used].filter((kind) => !permitted.includes(kind) && !denied.includes(kind));
  return [
    ...missing.map((kind) => `${rule.object} requires a policy of kind ${kind}, and the template has none`),
    ...denied.filter((kind) => used.has(kind)).map((kind) => `${rule.object} denies ${kind}`),
    ...unlisted.map((kind) => `${rule.object} neither requires nor allows ${kind}.${didYouMean(kind, permitted)}`),
  ];
}
