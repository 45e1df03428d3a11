import { unescape } from 'node:querystring';
import { Filter } from '../../../../proxy/filter';
import { HttpRequest } from '../../../../proxy/messages';
import { Annotations } from '../annotations';
import { redirectTo } from '../replies';

export interface Redirect {
  readonly filter: Filter;
  /** It leads to HTTPS, and so lets requests on port 443 pass. */
  readonly httpOnly: boolean;
}

const URL_PARTS = /^(https?):\/\/(?:[^/?#@\s]*@)?([^/?#\s]+)([^?#\n]*)(\?[^#\n]*)?(#.*)?$/i;
const STATUSES = [301, 302, 303, 307, 308];

/** Temporal comes first, then permanent, then HTTPS. */
export function redirectOf(annotations: Annotations): Redirect | undefined {
  const filter = urlRedirect(annotations, 'temporal-redirect') ?? urlRedirect(annotations, 'permanent-redirect');
  if (filter) return { filter, httpOnly: false };

  const name = (['ssl-redirect', 'force-ssl-redirect'] as const).find((each) => annotations.bool(each));
  return (
    name && {
      httpOnly: true,
      filter: {
        name,
        role: 'redirect',
        origin: annotations.at(name),
        settings: { scheme: 'https', status: 308 },
        isUpgrade: true,
        access: ({ url, request }) =>
          url.scheme === 'http'
            ? redirectTo(`https://${request.host.replace(/:80$/, '')}${request.target}`, 308)
            : undefined,
      },
    }
  );
}

function urlRedirect(annotations: Annotations, name: 'temporal-redirect' | 'permanent-redirect'): Filter | undefined {
  const url = annotations.text(name);
  if (url === undefined) return undefined;
  const [, scheme, authority, escapedPath, query, fragment] = URL_PARTS.exec(url) ?? [];
  if (!scheme) {
    annotations.report('apig-unreadable-value', name, `${name} is ignored, since it is not an http or https URL`);
    return undefined;
  }
  if (query || fragment || url.includes('$')) {
    annotations.report('apig-unreadable-value', name, `${name} loses its query and fragment, and expands no variable`);
  }

  const code = name === 'temporal-redirect' ? 302 : annotations.int('permanent-redirect-code')!;
  const status = code >= 300 && code <= 308 ? code : 301;
  if (code !== status)
    annotations.report('apig-unreadable-value', 'permanent-redirect-code', `${code} is taken as 301`);
  if (!STATUSES.includes(status)) {
    annotations.report(
      'apig-invalid-route',
      'permanent-redirect-code',
      `Envoy redirects only with ${STATUSES.join(', ')}`,
    );
    return annotations.notModelled('permanent-redirect-code', `a redirect with status ${status}`);
  }
  const path = unescape(escapedPath);
  const site = `${scheme.toLowerCase()}://${authority}`;
  return {
    name,
    role: 'redirect',
    origin: annotations.at(name),
    settings: { site, path, status },
    access: ({ request }) => redirectTo(site + (path ? withQueryOf(request, path) : request.target), status),
  };
}

export function appRootRedirect(annotations: Annotations): Filter {
  const path = annotations.text('app-root')!.replace(/^(?!\/)/, '/');
  return {
    name: 'app-root',
    role: 'redirect',
    origin: annotations.at('app-root'),
    settings: { path, status: 302 },
    access: ({ url, request }) => redirectTo(`${url.scheme}://${request.host}${withQueryOf(request, path)}`, 302),
  };
}

function withQueryOf({ query }: HttpRequest, path: string): string {
  return query === undefined ? path : `${path}?${query}`;
}
