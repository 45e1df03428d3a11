import { Filter } from '../../../../proxy/filter';
import { editHeaders, HeaderEdit } from '../../../../proxy/headers';
import { AnnotationName } from '../../resources/annotations';
import { Annotations, itemsOf } from '../annotations';
import { answeredPreflight } from './cors';

type Side = 'request' | 'response';

const VARIABLE = /%[A-Za-z_]+(?:\([^)]*\))?(?::\d+)?%/;

/** The request's filter and the response's. */
export function headerControlOf(annotations: Annotations): (Filter | undefined)[] {
  return [filterFor(annotations, 'request'), filterFor(annotations, 'response')];
}

function filterFor(annotations: Annotations, side: Side): Filter | undefined {
  const names = (['remove', 'update', 'add'] as const).map((verb) => `${side}-header-control-${verb}` as const);
  const present = names.find((name) => annotations.isOn(name));
  if (!present) return undefined;

  const [remove, update, add] = names;
  const unknowns: Filter[] = [];
  const removals = annotations
    .list(remove)
    .map((name) => name.toLowerCase())
    .filter((name) => {
      const isFixed = name === 'host' || name.startsWith(':');
      if (isFixed) annotations.report('apig-unreadable-value', remove, `${name} cannot be removed`);
      return !isFixed;
    });
  const edits: HeaderEdit[] = [
    ...removals.map((name) => ({ action: 'remove', name }) as const),
    ...pairsOf(annotations, update, unknowns).map(([name, value]) => ({ action: 'set', name, value }) as const),
    ...pairsOf(annotations, add, unknowns).map(
      ([name, value]) => ({ action: name === 'host' ? 'set' : 'add', name, value }) as const,
    ),
  ];

  const filter: Filter = {
    name: `${side}-header-control`,
    role: 'headers',
    origin: annotations.at(present),
    settings: { edits, unknown: unknowns.map(({ settings }) => settings) },
    arrive: unknowns[0]?.arrive,
  };
  if (side === 'request') return { ...filter, forward: ({ request }) => editHeaders(request.headers, edits) };
  return {
    ...filter,
    respond(exchange, { headers }) {
      if (!answeredPreflight(exchange)) editHeaders(headers, edits);
    },
  };
}

function pairsOf(annotations: Annotations, annotation: AnnotationName, unknowns: Filter[]): [string, string][] {
  const pairs = new Map<string, string>();
  for (const line of itemsOf(annotations.text(annotation), '\n')) {
    const [, first, rest = ''] = /^(\S+)(?:\s+(.*))?$/s.exec(line)!;
    const name = unquoted(first)
      .replace(/^:authority$/, 'host')
      .toLowerCase();
    const value = unquoted(rest);
    const unescaped = value.replaceAll('%%', '');
    if (name.includes(':', 1)) {
      annotations.report('apig-header-syntax', annotation, `${annotation} has a colon after ${name.split(':')[0]}`);
      unknowns.push(annotations.notModelled(annotation, 'a header line with a colon after the name'));
    } else if (VARIABLE.test(unescaped)) {
      unknowns.push(annotations.notModelled(annotation, `an Envoy variable in the value of header ${name}`));
    } else if (unescaped.includes('%')) {
      annotations.breakHosts(annotation, `the value of header ${name} has a lone %, which must be written %%`);
    } else if (rest === '') {
      annotations.report('apig-unreadable-value', annotation, `a line of ${annotation} has no value, and is skipped`);
    } else {
      pairs.set(name, value.replaceAll('%%', '%'));
    }
  }
  return [...pairs].filter(([name, value]) => value !== '' && !name.startsWith(':'));
}

function unquoted(text: string): string {
  return text.replace(/^(["'])(.*)\1$/s, '$2');
}
