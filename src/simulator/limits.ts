/** What is simulated at most. Each is far above real use. */
export const MAX_REPEAT = 100_000;
/** In one call of `sendMany`, or in all the steps of one scenario. */
export const MAX_REQUESTS = 1_000_000;
export const MAX_BODY_LENGTH = 32 * 1024 * 1024;
/** The length of a request's body, times the number of times that it is sent. */
export const MAX_SERIES_BODY_LENGTH = 1024 * 1024 * 1024;
/** For a URL, and for the value of a header. */
export const MAX_LINE_LENGTH = 1024 * 1024;
export const MAX_REPLICAS = 1000;
/** A century, in one step. */
export const MAX_ADVANCE_MS = 100 * 365 * 24 * 60 * 60 * 1000;
export const MAX_REDIRECTS = 20;
/** Tracing is slow, so only this many requests at the start of a series are traced. */
export const MAX_TRACED = 1000;
