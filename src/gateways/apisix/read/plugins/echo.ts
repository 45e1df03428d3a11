import { ECHO } from '../../resources/plugins/echo';
import { definePlugin } from './plugin';
import { forgetBodyHeaders } from './response-rewrite';

export const echo = definePlugin('other', ECHO, ({ before_body = '', body, after_body = '', headers = {} }) => ({
  headerFilter(context, response) {
    forgetBodyHeaders(response);
    for (const [name, value] of Object.entries(headers)) context.setResponseHeader(name.toLowerCase(), String(value));
  },
  bodyFilter(_context, response) {
    response.body = before_body + (body ?? response.body) + after_body;
  },
}));
