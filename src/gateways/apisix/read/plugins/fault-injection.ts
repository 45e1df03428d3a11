import { chance } from '../../../../proxy/choice';
import { FAULT_INJECTION } from '../../resources/plugins/fault-injection';
import { combined } from '../data-plane/expressions';
import { bare } from '../data-plane/replies';
import { definePlugin } from './plugin';

interface Fault {
  readonly percentage?: number;
  readonly vars?: readonly (readonly unknown[])[];
}

export const faultInjection = definePlugin('other', FAULT_INJECTION, ({ abort, delay }, reader) => {
  const conditionOf = ({ vars }: Fault = {}, field: string) =>
    vars && combined('OR', vars.map((each, index) => reader.condition(each, field, 'vars', index)));
  const abortsIf = conditionOf(abort, 'abort');
  const delaysIf = conditionOf(delay, 'delay');
  const body = abort?.body === undefined ? undefined : reader.template(abort.body, 'abort', 'body');
  const headers = reader.headerTemplates(abort?.headers, 'abort', 'headers');

  return {
    probes: () => abortsIf?.probes() ?? [],
    rewrite(context) {
      const { exchange } = context;
      // A delay changes nothing that can be observed, so it draws no random number.
      if (delay && (delaysIf?.holds(exchange) ?? true)) {
        exchange.trace?.note(`${delay.percentage ?? 100}% of these requests wait ${delay.duration} s`);
      }
      if (!abort || abortsIf?.holds(exchange) === false || !chance(exchange, (abort.percentage ?? 100) / 100)) return;
      for (const [name, value] of headers) context.setResponseHeader(name, value.render(context));
      return body ? { status: abort.http_status, body: body.render(context) } : bare(abort.http_status);
    },
  };
});
