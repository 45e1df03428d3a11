import { Filter } from '../../../../proxy/filter';
import { Re2Pattern } from '../../../../proxy/re2';
import { withoutTrailingSlash } from '../../../../proxy/url';
import { Annotations } from '../annotations';
import { Rule } from '../rules';

type Rewrite = (path: string) => string;

export function hostRewriteOf(annotations: Annotations): Filter | undefined {
  const host = annotations.text('upstream-vhost');
  if (host === undefined) return undefined;
  if (host.includes('$'))
    annotations.report('apig-unreadable-value', 'upstream-vhost', 'upstream-vhost expands no variable');
  return {
    name: 'upstream-vhost',
    role: 'rewrite',
    origin: annotations.at('upstream-vhost'),
    settings: { host },
    forward: ({ request }) => request.headers.set('host', host),
  };
}

export function pathRewriteOf(rule: Rule): Filter | undefined {
  const { annotations } = rule;
  const name = annotations.isOn('rewrite-path') ? 'rewrite-path' : 'rewrite-target';
  const target = annotations.text(name);
  if (target === undefined) return undefined;
  const rewrite = name === 'rewrite-path' ? literalRewrite(rule, target) : targetRewrite(rule, target);
  if (!rewrite) return annotations.notModelled(name, 'a rewrite to a group that the path lacks');
  return {
    name,
    role: 'rewrite',
    origin: annotations.at(name),
    settings: { target },
    forward({ request }) {
      request.path = rewrite(request.path);
    },
  };
}

function literalRewrite({ kind, path: prefix }: Rule, target: string): Rewrite {
  if (kind !== 'prefix') return () => target;
  const { length } = withoutTrailingSlash(prefix);
  return (path) => (path.length === length ? target : withoutTrailingSlash(target) + path.slice(length));
}

function targetRewrite(rule: Rule, target: string): Rewrite | undefined {
  const { annotations, kind, path: prefix, pattern } = rule;
  if (pattern) return groupRewrite(rule, pattern, target);
  if (kind !== 'prefix') return () => target;

  const rewrite: Rewrite =
    prefix === '/' ? (path) => target + path.slice(1) : (path) => path.split(prefix).join(target);
  const example = `${withoutTrailingSlash(prefix)}/x`;
  if (rewrite(example) !== `${withoutTrailingSlash(target)}/x`) {
    annotations.report('apig-rewrite-surprise', 'rewrite-target', `${example} becomes ${rewrite(example)}`);
  }
  return rewrite;
}

function groupRewrite({ annotations, path: source }: Rule, pattern: Re2Pattern, target: string): Rewrite | undefined {
  // Text and group numbers by turns. RE2's own spelling, \1, works too.
  const parts = target.split(/[$\\](\d)/).map((part, index) => (index % 2 === 1 ? Number(part) : part));
  const missing = parts.find((part) => typeof part === 'number' && part > pattern.groupCount);
  if (missing) {
    annotations.report('apig-rewrite-group', 'rewrite-target', `${source} has no group ${missing}`);
    return undefined;
  }
  const variable = /\$\{?[a-z]\w*/i.exec(target)?.[0];
  if (variable) annotations.report('apig-rewrite-surprise', 'rewrite-target', `${variable} is sent as it is written`);
  return (path) => {
    const groups = pattern.exec(path)?.groups;
    if (!groups) return path;
    let rewritten = '';
    for (const part of parts) rewritten += typeof part === 'string' ? part : (groups[part] ?? '');
    return rewritten;
  };
}
