import { styleText } from 'node:util';

type Style = 'red' | 'green' | 'yellow' | 'cyan' | 'bold' | 'dim';
type Stream = Pick<NodeJS.WriteStream, 'write'> & { readonly isTTY?: boolean };

const QUIET_START_MS = 1000;
const PROGRESS_EVERY_MS = { terminal: 100, log: 10_000 };
const CLEAR_LINE = '\r\x1b[K';

/** Where a command writes: results to standard output, and everything else to standard error. */
export class Terminal {
  private readonly hasColour: boolean;
  private nextProgressAt = performance.now() + QUIET_START_MS;
  private showsProgress = false;

  constructor(
    private readonly out: Stream = process.stdout,
    private readonly err: Stream = process.stderr,
    env: NodeJS.ProcessEnv = process.env,
  ) {
    this.hasColour = Boolean(out.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
  }

  public write(text: string): void {
    this.clearProgress();
    this.out.write(text);
  }

  public print(text = ''): void {
    this.write(`${text}\n`);
  }

  public printJson(value: unknown): void {
    this.print(JSON.stringify(value, undefined, 2));
  }

  public complain(text: string): void {
    this.clearProgress();
    this.err.write(`${text}\n`);
  }

  public paint(style: Style, text: string): string {
    return this.hasColour ? styleText(style, text, { validateStream: false } as object) : text;
  }

  /** Says what is being done, once the work has turned out to be long. */
  public progress(text: string): void {
    const now = performance.now();
    if (now < this.nextProgressAt) return;
    this.showsProgress = Boolean(this.err.isTTY);
    this.nextProgressAt = now + PROGRESS_EVERY_MS[this.showsProgress ? 'terminal' : 'log'];
    this.err.write(this.showsProgress ? `${CLEAR_LINE}${text}` : `${text}\n`);
  }

  private clearProgress(): void {
    if (this.showsProgress) this.err.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
