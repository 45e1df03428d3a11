import { isAddressOrRange } from '../proxy/cidr';
import { ensureValue, notEmpty } from './arguments';
import { IpRuleIntent } from './intent';
import { instanceOf } from './shapes';

/** Which client addresses get in. The others get 403. */
export class IpRule {
  /** Only these addresses and CIDR ranges. */
  public static allow(...ranges: string[]): IpRule {
    return new IpRule({ action: 'allow', ranges: addressRanges('the allowed ranges', ranges) });
  }

  /** All but these addresses and CIDR ranges. */
  public static deny(...ranges: string[]): IpRule {
    return new IpRule({ action: 'deny', ranges: addressRanges('the denied ranges', ranges) });
  }

  /** @internal */
  public readonly _intent: IpRuleIntent;

  private constructor(intent: IpRuleIntent) {
    this._intent = intent;
  }
}

export const IP_RULE = instanceOf(IpRule, "an IpRule, such as IpRule.allow('10.0.0.0/8')");

export function addressRanges(what: string, ranges: readonly string[]): string[] {
  for (const range of notEmpty(what, ranges)) {
    ensureValue(
      typeof range === 'string' && isAddressOrRange(range),
      `each of ${what}`,
      range,
      'be an IP address or a CIDR range',
    );
  }
  return [...new Set(ranges)];
}
