import { atLeast, pluginConfig } from './common';

export const CLIENT_CONTROL = pluginConfig('Limits the size of request bodies.', {
  max_body_size: atLeast(0, 'In bytes; 0 for no limit. A larger body gets 413.'),
});
