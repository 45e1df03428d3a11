import type { Infer } from '../../../../manifests/schema';
import type { Runtime } from '../../../../proxy/runtime';
import { State } from '../../../../proxy/state';
import { REQUEST_ID } from '../../resources/plugins/request-id';
import { definePlugin } from './plugin';

type Config = Infer<typeof REQUEST_ID>;

const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const KSUID_EPOCH_SECONDS = 1_400_000_000;
const LONGEST_ID = 65536;

/** By header name. */
const IDS = new State('request', () => new Map<string, string>());

function ksuid({ random, now }: Runtime): string {
  let value = (BigInt(Math.floor(now / 1000) - KSUID_EPOCH_SECONDS) << 128n) + BigInt(`0x${random.text(32)}`);
  let id = '';
  for (; id.length < 27; value /= 62n) id = BASE62[Number(value % 62n)] + id;
  return id;
}

function uuid7({ random, now }: Runtime): string {
  const time = Math.floor(now).toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${random.uuid().slice(15)}`;
}

const GENERATORS: Record<Config['algorithm'], (runtime: Runtime, config: Config) => string> = {
  uuid: ({ random }) => random.uuid(),
  uuidv7: uuid7,
  nanoid: ({ random }) => random.text(21, `${BASE62}_-`),
  ksuid,
  range_id: ({ random }, { range_id }) => random.text(Math.min(range_id.length, LONGEST_ID), range_id.char_set),
};

export const requestId = definePlugin('headers', REQUEST_ID, (config) => {
  const name = config.header_name.toLowerCase();
  const generate = GENERATORS[config.algorithm];
  return {
    probes: () => [{ headers: { [name]: 'probe' } }],
    rewrite(context) {
      if (!context.header(name)) context.setHeader(name, generate(context.exchange.runtime, config));
      if (config.include_in_response)
        IDS.of(context.exchange).set(name, context.headers.joined(name) ?? context.header(name)!);
    },
    headerFilter(context, { headers }) {
      if (!config.include_in_response || headers.first(name)) return;
      context.setResponseHeader(name, IDS.of(context.exchange).get(name));
    },
  };
});
