/** The library's own calls: requests, synth, and loading it. */
import { join } from 'node:path';
import { inTurns, job, report, run, SCRATCH } from './measure';
import { nginxCost } from './nginx';
import { Shape, VENDORS } from './workload';

const micros = (...costs: number[]) => `${costs.map((cost) => cost.toFixed(2)).join(' against ')} µs`;
export const millis = (...costs: number[]) => `${costs.map((cost) => cost.toFixed(0)).join(' against ')} ms`;

export async function send(): Promise<void> {
  const plain: Shape = { routes: 1000, style: 'plain' };
  const nginx = await nginxCost(plain);
  for (const vendor of VENDORS) {
    const [routing, guarded] = job<number[]>('send', vendor, [plain, { ...plain, style: 'guarded' }]);
    report(
      `${vendor}: send(), 1,000 routes, times nginx's rate`,
      nginx / routing,
      { atLeast: 3 },
      micros(routing, nginx),
    );
    report(
      `${vendor}: the same with a check, a limit and a rewrite`,
      nginx / guarded,
      { atLeast: 1.5 },
      micros(guarded, nginx),
    );
  }
}

export function scale(): void {
  for (const vendor of VENDORS) {
    const shapes: Shape[] = [10, 10_000].flatMap((routes) => [
      { routes, style: 'mixed', hosts: 1 },
      { routes, style: 'mixed', hosts: routes / 2 },
    ]);
    const [few, fewSpread, many, manySpread] = job<number[]>('send', vendor, shapes);
    const what = `${vendor}: rate at 10,000 routes over that at 10`;
    report(`${what}, one host`, few / many, { atLeast: 0.5 }, micros(many, few));
    report(`${what}, many hosts`, fewSpread / manySpread, { atLeast: 0.5 }, micros(manySpread, fewSpread));

    const [before, after] = job<number[]>('memory', vendor, { routes: 1000, style: 'guarded' });
    report(`${vendor}: heap after a million more requests`, after / before, { atMost: 1.05 }, `${after.toFixed(0)} MB`);
  }
}

export function synth(): void {
  for (const vendor of VENDORS) {
    for (const routes of [1000, 10_000]) {
      for (const charts of [1, 100]) {
        const shape: Shape = { routes, charts, style: 'mixed' };
        const saved = job<string>('save', vendor, shape, join(SCRATCH, 'objects.json'));
        const [ours, bare] = inTurns(
          3,
          () => job('synth', vendor, shape),
          () => job('synthBare', saved),
        );
        const what = `${vendor}: synth, ${routes.toLocaleString('en')} routes in ${charts}, over bare objects`;
        report(what, ours / bare, { atMost: 2 }, millis(ours, bare));
      }
    }
    const [answer, plain] = job<number[]>('firstAnswer', vendor, { routes: 1000, style: 'mixed' });
    report(
      `${vendor}: fromChart to first answer, over Testing.synth`,
      answer / plain,
      { atMost: 1.5 },
      millis(answer, plain),
    );
  }
}

export function load(): void {
  const peers = ['constructs', 'cdk8s', 'cdk8s-plus-28'];
  const requiring = (names: string[]) => () => {
    const loads = names.map((name) => `require('${name}');`).join(' ');
    const script = `const start = performance.now(); ${loads} String(performance.now() - start)`;
    return Number(run(process.execPath, ['-p', script]).stdout);
  };
  const [ours, theirs] = inTurns(21, requiring([...peers, 'cdk8s-gateway']), requiring(peers));
  report('require with its peers, over its peers alone', ours / theirs, { atMost: 1.3 }, millis(ours, theirs));
}
