import { IpRuleIntent } from '../../../constructs/intent';
import { CidrSet } from '../../../proxy/cidr';
import { Draft } from './draft';

/**
 * A narrower IP list replaces a wider one on APIG, so it must say all that both do. That takes one list, since allow
 * and deny lists do not combine.
 */
export function narrowed(draft: Draft, rule: IpRuleIntent, wider: IpRuleIntent | undefined): IpRuleIntent {
  if (!wider) return rule;
  if (rule.action === 'deny' && wider.action === 'deny') {
    return { action: 'deny', ranges: [...new Set([...rule.ranges, ...wider.ranges])] };
  }
  const within = (inner: IpRuleIntent, outer: IpRuleIntent) => {
    const ranges = new CidrSet(outer.ranges);
    return inner.ranges.filter((range) => ranges.encloses(range));
  };
  if (rule.action === wider.action) {
    const common = [...new Set([...within(rule, wider), ...within(wider, rule)])];
    if (common.length > 0) return { action: 'allow', ranges: common };
    draft.refuse(
      'ipRule',
      "it allows no address that the host's or the gateway's rule does",
      'allow ranges within that rule',
    );
    return rule;
  }

  const [allowed, denied] = rule.action === 'allow' ? [rule, wider] : [wider, rule];
  const gone = within(allowed, denied);
  const left: IpRuleIntent = { action: 'allow', ranges: allowed.ranges.filter((range) => !gone.includes(range)) };
  if (left.ranges.length > 0 && within(denied, left).length === 0) return left;
  const why =
    "it replaces the host's or the gateway's rule, and one list cannot both allow a range and deny a part of it";
  draft.refuse('ipRule', why, 'allow just the ranges that both rules admit');
  return rule;
}
