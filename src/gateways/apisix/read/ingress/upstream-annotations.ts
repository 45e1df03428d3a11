import { AnnotationName } from '../../resources/annotations';
import { DEFAULT_TIMEOUT_SECONDS, TIMEOUT_PHASES, timeoutsBy } from '../durations';
import { UpstreamSettings } from '../nodes';
import { Annotations, integerOf } from './annotations';

const SCHEMES = ['http', 'https', 'grpc', 'grpcs'];

export type UpstreamOverrides = Pick<UpstreamSettings, 'scheme' | 'retries' | 'timeout'>;

/** What the five `upstream-*` annotations lay over a BackendTrafficPolicy. One that cannot be read drops them all. */
export function upstreamOverrides(annotations: Annotations): UpstreamOverrides {
  let isReadable = true;
  const unreadable = (name: AnnotationName, expected: string) => {
    isReadable = false;
    annotations.report(name, `"${annotations.text(name)}" is not ${expected}, so all five upstream-* are dropped`);
    return 0;
  };

  const scheme = annotations.text('upstream-scheme').toLowerCase();
  if (scheme && !SCHEMES.includes(scheme)) unreadable('upstream-scheme', `one of ${SCHEMES.join(', ')}`);
  const writtenRetries = annotations.text('upstream-retries');
  const retries = integerOf(writtenRetries || '0') ?? unreadable('upstream-retries', 'an integer');
  const written = timeoutsBy((phase) => {
    const name = `upstream-${phase}-timeout` as const;
    return integerOf(annotations.text(name).replace(/s$/, '') || '0') ?? unreadable(name, 'whole seconds');
  });
  if (!isReadable) return {};

  if (writtenRetries && retries <= 0) {
    annotations.report('upstream-retries', 'this counts as not set; only a BackendTrafficPolicy can turn retries off');
  }
  const hasTimeout = TIMEOUT_PHASES.some((phase) => written[phase] > 0);
  for (const phase of TIMEOUT_PHASES.filter((each) => hasTimeout && written[each] < 0)) {
    annotations.translation.blockSync(annotations.place(`upstream-${phase}-timeout`), 'the timeout is negative');
  }
  return {
    ...(scheme && { scheme }),
    ...(retries > 0 && { retries }),
    ...(hasTimeout && { timeout: timeoutsBy((phase) => written[phase] || DEFAULT_TIMEOUT_SECONDS) }),
  };
}
