import { unescape } from 'node:querystring';
import { lazy } from '../../../../../proxy/lazy';
import { escapePattern } from '../../../../../proxy/pattern';
import { compileWholeRe2 } from '../../../../../proxy/re2';
import { Pair } from '../../../../../proxy/url';
import { PathPattern, PathPatterns } from '../../path-patterns';
import { Fit, fitOf, listOf, Node, OpenApiDocument, recordOf } from './document';
import { Parameter, readParameter } from './parameters';

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace'];
const PLACEHOLDER = /\{([^{}/]*)\}/;

/** What the document says of a request, or of a response. */
export interface Contract {
  readonly parameters: readonly Parameter[];
  readonly needsBody: boolean;
  /** By media type, in lower case. */
  readonly content: ReadonlyMap<string, Fit>;
}

export interface Operation {
  readonly method: string;
  readonly request: Contract;
  /** By status, range (`2xx`) or `default`. */
  readonly responses: ReadonlyMap<string, Contract>;
}

export interface PathItem {
  readonly template: string;
  readonly operations: readonly Operation[];
  /** The values of its placeholders; undefined if the path does not fit. */
  capture(path: string): Pair[] | undefined;
}

/** The paths of a document. The base path in `servers` plays no part. */
export class Paths {
  public readonly items: readonly PathItem[];
  private readonly patterns = new PathPatterns<PathItem>();

  constructor(document: OpenApiDocument) {
    const entries = Object.entries(recordOf(document.root.paths)).filter(([template]) => template.startsWith('/'));
    this.items = entries.map(([template, item]) => pathItem(document, template, document.resolve(item)));
    for (const item of this.items) this.patterns.add(new PathPattern(item.template.replace(/[%*]/g, '%$&')), item);
  }

  /** The items that fit a path, those with the most fixed text first. */
  public matching(path: string): { item: PathItem; values: Pair[] }[] {
    const fixedLength = ({ template }: PathItem) => template.replace(new RegExp(PLACEHOLDER, 'g'), '').length;
    const candidates = this.patterns.matching(path).toSorted((a, b) => fixedLength(b) - fixedLength(a));
    return candidates.flatMap((item) => {
      const values = item.capture(path);
      return values ? [{ item, values }] : [];
    });
  }
}

function pathItem(document: OpenApiDocument, template: string, item: Node): PathItem {
  const parts = template.split(PLACEHOLDER);
  const names = parts.filter((_, index) => index % 2);
  const pattern = lazy(() =>
    compileWholeRe2(parts.map((part, index) => (index % 2 ? '([^/]+)' : escapePattern(part))).join('')),
  );
  return {
    template,
    operations: METHODS.filter((method) => method in item).map((method) => operation(document, item, method)),
    capture(path) {
      const groups = pattern()?.exec(path)?.groups;
      return groups && names.map((name, index) => [name, unescape(groups[index + 1]!)]);
    },
  };
}

function operation(document: OpenApiDocument, item: Node, method: string): Operation {
  const { parameters, requestBody, responses } = recordOf(item[method]);
  const declared = [...listOf(item.parameters), ...listOf(parameters)].map((each) => document.resolve(each));
  const body = document.resolve(requestBody);
  const answers = Object.entries(recordOf(responses)).map(([status, each]): [string, Contract] => {
    const { headers, content } = document.resolve(each);
    const named = Object.entries(recordOf(headers)).map(([name, header]) => ({
      ...document.resolve(header),
      name,
      in: 'header',
    }));
    return [status.toLowerCase(), contract(document, named, content, Object.keys(recordOf(content)).length > 0)];
  });
  return {
    method: method.toUpperCase(),
    request: contract(document, declared, body.content, body.required === true),
    responses: new Map(answers),
  };
}

function contract(
  document: OpenApiDocument,
  declared: readonly Node[],
  content: unknown,
  needsBody: boolean,
): Contract {
  const parameters = declared.flatMap((node) => readParameter(document, node) ?? []);
  const types = Object.entries(recordOf(content)).map(
    ([type, media]) => [type.split(';')[0].trim().toLowerCase(), fitOf(document, recordOf(media).schema)] as const,
  );
  return {
    // An operation's own parameter replaces its path's.
    parameters: [...new Map(parameters.map((each) => [`${each.location} ${each.name}`, each])).values()],
    needsBody,
    content: new Map(types),
  };
}
