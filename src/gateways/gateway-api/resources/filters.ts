import {
  boolean,
  Infer,
  integer,
  list,
  object,
  oneOf,
  required,
  Schema,
  string,
  withDefault,
  withRule,
} from '../../../manifests/schema';
import {
  backendFields,
  domainName,
  localReference,
  NAME_LENGTH,
  port,
  withDistinctNames,
  withServicePort,
} from './common';

export const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'CONNECT', 'OPTIONS', 'TRACE', 'PATCH'] as const;

export function token(description: string) {
  return string({ description, minLength: 1, maxLength: 256, pattern: /^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$/ });
}

const headerName = token("The header's name, in any case.");

const header = object(
  { name: required(headerName), value: required(string({ description: 'Its value.', minLength: 1, maxLength: 4096 })) },
  { title: 'HttpHeader', description: 'A header.' },
);

function headerModifier(description: string) {
  const headers = (what: string) => withDistinctNames(list(header, { description: what, maxItems: 16 }));
  return object(
    {
      set: headers('Headers that replace all values of the same name.'),
      add: headers('Headers that follow any values of the same name.'),
      remove: list(string(), { description: 'The names of headers to take away.', maxItems: 16, uniqueItems: true }),
    },
    { title: 'HeaderModifier', description },
  );
}

const fraction = withRule(
  object(
    {
      numerator: required(integer({ description: 'How many are copied.', minimum: 0 })),
      denominator: withDefault(integer({ description: 'Out of how many.', minimum: 1 }), 100),
    },
    { title: 'Fraction', description: 'The share of requests to copy, where a percentage is too coarse.' },
  ),
  'the numerator cannot exceed the denominator',
  ({ numerator, denominator }) => numerator <= denominator,
);

const mirrorBackend = object(backendFields, { title: 'MirrorBackend', description: 'Who gets the copies.' });

const requestMirror = withRule(
  object(
    {
      backendRef: required(withServicePort(mirrorBackend)),
      percent: integer({ description: 'The percentage of requests to copy.', minimum: 0, maximum: 100 }),
      fraction,
    },
    { title: 'RequestMirror', description: 'Sends copies of requests to another backend, and drops its answers.' },
  ),
  'takes a percent or a fraction, not both',
  (mirror) => mirror.percent === undefined || mirror.fraction === undefined,
);

/** An object whose `type` says which one of its other fields is set. */
function withFieldOfType<T extends { readonly type: string }>(schema: Schema<T>, fields: Record<string, keyof T>) {
  return Object.entries(fields).reduce(
    (ruled, [type, field]) =>
      withRule(
        ruled,
        `${String(field)} must be set when type is ${type}, and only then`,
        (value) => (value.type === type) === (value[field] !== undefined),
      ),
    schema,
  );
}

const pathModifier = withFieldOfType(
  object(
    {
      type: required(
        oneOf(['ReplaceFullPath', 'ReplacePrefixMatch'], {
          title: 'PathModifierType',
          description: 'What to replace.',
        }),
      ),
      replaceFullPath: string({ description: 'The new path.', maxLength: 1024 }),
      replacePrefixMatch: string({ description: 'What takes the place of the prefix that matched.', maxLength: 1024 }),
    },
    { title: 'PathModifier', description: 'A change to the path.' },
  ),
  { ReplaceFullPath: 'replaceFullPath', ReplacePrefixMatch: 'replacePrefixMatch' },
);

const requestRedirect = object(
  {
    scheme: oneOf(['http', 'https'], { title: 'RedirectScheme', description: 'The scheme to go to.' }),
    hostname: domainName('The host to go to.'),
    port: port("The port to go to. Without it, the usual port of `scheme`, or else the listener's."),
    path: pathModifier,
    statusCode: withDefault(oneOf([301, 302, 303, 307, 308], 'The status of the answer.'), 302),
  },
  { title: 'RequestRedirect', description: 'Answers with a redirect. What it does not set stays as requested.' },
);

const urlRewrite = object(
  { hostname: domainName('The Host that the backend sees.'), path: pathModifier },
  { title: 'UrlRewrite', description: 'Changes the host or the path on the way to the backend.' },
);

function corsList<T extends string>(item: Schema<T>, description: string, maxItems = 64) {
  return withRule(
    list(item, { description, maxItems, uniqueItems: true }),
    'cannot have * beside other items',
    (items) => items.length === 1 || !items.some((each) => each === '*'),
  );
}

const origin = string({
  ...NAME_LENGTH,
  pattern: /(^\*$)|(^(http(s)?):\/\/(((\*\.)?([a-zA-Z0-9\-]+\.)*[a-zA-Z0-9-]+|\*)(:([0-9]{1,5}))?)$)/,
});

const cors = object(
  {
    allowOrigins: corsList(origin, 'Origins with their scheme, such as `https://*.example.com`; or `*`.'),
    allowMethods: corsList(oneOf([...METHODS, '*'], { title: 'CorsMethod' }), 'Methods that scripts may use.', 9),
    allowHeaders: corsList(headerName, 'Headers that scripts may send; or `*`.'),
    exposeHeaders: list(headerName, { description: 'Headers that scripts may read.', maxItems: 64, uniqueItems: true }),
    allowCredentials: boolean('Whether browsers may send cookies and other credentials.'),
    maxAge: withDefault(integer({ description: 'For how many seconds a preflight holds.', minimum: 1 }), 5),
  },
  { title: 'CorsFilter', description: 'Answers preflights, and adds CORS headers to responses.' },
);

const commonFields = {
  requestHeaderModifier: headerModifier("Changes the request's headers."),
  responseHeaderModifier: headerModifier("Changes the response's headers."),
  requestMirror,
  extensionRef: localReference("A filter of the gateway's own."),
};

const COMMON_TYPES = {
  RequestHeaderModifier: 'requestHeaderModifier',
  ResponseHeaderModifier: 'responseHeaderModifier',
  RequestMirror: 'requestMirror',
  ExtensionRef: 'extensionRef',
} as const;

const HTTP_TYPES = {
  ...COMMON_TYPES,
  RequestRedirect: 'requestRedirect',
  URLRewrite: 'urlRewrite',
  CORS: 'cors',
} as const;

function typeOf<Type extends string>(types: Record<Type, string>, title: string) {
  return required(oneOf(Object.keys(types) as Type[], { title, description: 'Which of the other fields is set.' }));
}

const httpFilter = withFieldOfType(
  object(
    { type: typeOf(HTTP_TYPES, 'HttpFilterType'), ...commonFields, requestRedirect, urlRewrite, cors },
    { title: 'HttpFilter', description: 'One thing to do to a request or its response.' },
  ),
  HTTP_TYPES,
);

const grpcFilter = withFieldOfType(
  object({ type: typeOf(COMMON_TYPES, 'GrpcFilterType'), ...commonFields }),
  COMMON_TYPES,
);

function filterList<T extends { readonly type: string }>(filter: Schema<T>) {
  const isRepeatable = ({ type }: T) => type === 'RequestMirror' || type === 'ExtensionRef';
  return withRule(
    list(filter, { description: 'Filters, in running order.', maxItems: 16 }),
    'only RequestMirror and ExtensionRef may be repeated',
    (filters) => filters.every((a) => isRepeatable(a) || filters.every((b) => a === b || a.type !== b.type)),
  );
}

export const httpFilters = withRule(
  filterList(httpFilter),
  'cannot have both a RequestRedirect and a URLRewrite',
  (filters) => !filters.some((each) => each.requestRedirect) || !filters.some((each) => each.urlRewrite),
);

export const grpcFilters = filterList(grpcFilter);

/** A GRPCRoute's filters are a subset of these. */
export type RouteFilter = Infer<typeof httpFilter>;
export type HeaderModifier = NonNullable<RouteFilter['requestHeaderModifier']>;
export type PathModifier = Infer<typeof pathModifier>;
export type RequestMirror = Infer<typeof requestMirror>;
export type RequestRedirect = Infer<typeof requestRedirect>;
export type UrlRewrite = Infer<typeof urlRewrite>;
export type CorsFilter = Infer<typeof cors>;
