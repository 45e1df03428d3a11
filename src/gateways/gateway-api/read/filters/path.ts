import type { Exchange } from '../../../../proxy/exchange';
import { withoutTrailingSlash } from '../../../../proxy/url';
import { PathModifier } from '../../resources/filters';

/** The path after a rewrite or a redirect. `prefix` is that of the rule's one match, if it has just that. */
export function pathAfter(
  modifier: PathModifier | undefined,
  prefix: string | undefined,
): (exchange: Exchange) => string {
  if (!modifier) return ({ request }) => request.path;
  const { replaceFullPath, replacePrefixMatch } = modifier;
  if (replacePrefixMatch === undefined) return () => replaceFullPath || '/';
  if (prefix === undefined) {
    return (exchange) => {
      exchange.cannotModel('ReplacePrefixMatch in a rule that has not exactly one PathPrefix match');
      return exchange.request.path;
    };
  }
  const replacement = withoutTrailingSlash(replacePrefixMatch);
  const { length } = withoutTrailingSlash(prefix);
  return ({ routingPath }) => replacement + routingPath.slice(length) || '/';
}
