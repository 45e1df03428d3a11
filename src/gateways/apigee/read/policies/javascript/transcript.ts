import { Host, Outcome, Program, runInSandbox } from './sandbox';

interface Call {
  readonly request: string;
  readonly answer: string;
}

/**
 * What a script does follows from the host's answers alone. So its last run's calls are made again, and the engine,
 * which takes a hundred times longer, is needed only once an answer differs.
 */
export function scriptRunner(program: Program): (host: Host) => Outcome {
  let last: { readonly calls: readonly Call[]; readonly outcome: Outcome } | undefined;

  return (host) => {
    const calls: Call[] = [];
    const make = (request: string): Call => {
      calls.push({ request, answer: host(request) });
      return calls[calls.length - 1];
    };
    if (last?.calls.every(({ request, answer }) => make(request).answer === answer)) return last.outcome;

    // The calls that were made already have had their effect, and are answered as they were then.
    const outcome = runInSandbox(program, () => {
      let position = 0;
      return (request) => (calls[position++] ?? make(request)).answer;
    });
    last = { calls, outcome };
    return outcome;
  };
}
