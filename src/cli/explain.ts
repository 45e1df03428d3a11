import { readText } from '../manifests/files/paths';
import { readScalar } from '../manifests/files/scalars';
import { entryOf } from '../proxy/collections';
import { InputError } from '../proxy/input-error';
import { checked } from '../simulator/arguments';
import { explanationOf } from '../simulator/explanation';
import { errorNotes } from '../simulator/manifest-notes';
import { checkedRequest, Request } from '../simulator/request';
import { REPEAT } from '../simulator/scenario-schema';
import { Session } from '../simulator/session';
import { Command, EXIT, loadArguments, parseCommand, Parsed } from './command';
import { WORLD_FLAGS, WORLD_HELP, worldOf } from './world-flags';

const FLAGS = {
  ...WORLD_FLAGS,
  request: { type: 'string', short: 'X' },
  header: { type: 'string', short: 'H', multiple: true },
  data: { type: 'string', short: 'd', multiple: true },
  user: { type: 'string', short: 'u' },
  location: { type: 'boolean', short: 'L' },
  cert: { type: 'string' },
  'client-ip': { type: 'string' },
  'tls-version': { type: 'string' },
  sni: { type: 'string' },
  via: { type: 'string' },
  repeat: { type: 'string', default: '1' },
} as const;

type Flags = Parsed<typeof FLAGS>['values'];

export const explain: Command = {
  name: 'explain',
  summary: "show one request's way through the gateway",
  help: `Show one request's way: the routes that won and lost, each filter's effect, and what each side saw.

Usage: cdk8s-gateway explain [OPTIONS] PATH... URL

A PATH is a file, a folder, a glob, or - for standard input. Nothing is sent over a network.

  -X, --request METHOD    the method; GET, or POST with -d
  -H, --header 'N: V'     a header
  -d, --data TEXT         the body; @FILE reads it from a file
  -u, --user USER:PASS    Basic credentials
  -L, --location          follow redirects, and keep cookies on the way
  --client-ip ADDRESS     where the connection comes from
  --tls-version VERSION   the only version to offer, such as TLSv1.2
  --sni NAME              the server name to send
  --cert FILE             the client's certificate, in PEM
  --via NAME              the gateway, where there are several
  --repeat N              send it N times, and show the last
${WORLD_HELP}

Examples:
  cdk8s-gateway explain dist/ https://shop.example.com/api/cart
  cdk8s-gateway explain dist/ -H 'x-canary: always' http://shop.example.com/
  cdk8s-gateway explain dist/ --repeat 6 http://shop.example.com/search`,

  run(args, terminal) {
    const { values, positionals } = parseCommand(args, FLAGS);
    const url = positionals.findLast((word) => word.includes('://'));
    if (url === undefined)
      throw new InputError('explain needs a URL with its scheme, such as http://shop.example.com/.');
    const request = requestOf(url, values);
    const repeat = checked('--repeat', REPEAT, readScalar(values.repeat) ?? values.repeat);
    const input = loadArguments(
      positionals.filter((word) => word !== url),
      terminal,
    );
    const session = new Session(input.allDocuments(), worldOf(values));

    session.sendMany(request, repeat - 1, {});
    const notes = errorNotes(session.compilation);
    for (const line of [...explanationOf(session, session.send(request, true)), ...notes]) {
      terminal.print(line.startsWith(' ') ? line : terminal.paint('bold', line));
    }
    return EXIT.fine;
  },
};

function requestOf(url: string, flags: Flags): Request {
  const body = flags.data?.map((part) => (part.startsWith('@') ? readText(part.slice(1)) : part)).join('&');
  const headers = new Map<string, string[]>();
  for (const line of flags.header ?? []) {
    const [, name, value] = /^([^\s:]+)\s*:(.*)$/s.exec(line) ?? [];
    if (name === undefined) throw new InputError("a header is written as -H 'name: value'.");
    entryOf(headers, name.toLowerCase(), () => []).push(value.trim());
  }
  // As curl does.
  if (body !== undefined) entryOf(headers, 'content-type', () => ['application/x-www-form-urlencoded']);
  if (flags.user !== undefined) headers.set('authorization', [`Basic ${Buffer.from(flags.user).toString('base64')}`]);

  return checkedRequest({
    url,
    method: flags.request ?? (body === undefined ? 'GET' : 'POST'),
    headers: Object.fromEntries([...headers].map(([name, lines]) => [name, lines.length === 1 ? lines[0] : lines])),
    body,
    clientIp: flags['client-ip'],
    via: flags.via,
    tls: { version: flags['tls-version'], sni: flags.sni, clientCertPem: flags.cert && readText(flags.cert) },
    followRedirects: flags.location,
    cookieJar: flags.location ? 'explain' : undefined,
  });
}
