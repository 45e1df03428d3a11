/** A fault in what the user gave us. Its message is the whole story, so it is shown without a stack trace. */
export class InputError extends Error {}
