/** Measurements that each get a process of their own. The result goes to standard output as JSON. */
import { readFileSync, writeFileSync } from 'node:fs';
import { ApiObject, ApiObjectProps, App, Chart, Duration, Testing } from 'cdk8s';
import { SimulatedRequest, Simulator } from 'cdk8s-gateway';
import { inTurns, SCRATCH, timeOf } from './measure';
import { buildApp, requestsTo, Shape, simulatorFor, Vendor } from './workload';

const REQUESTS = 50_000;

function sendAll(sim: Simulator, requests: readonly SimulatedRequest[]): void {
  for (const request of requests) {
    const { status, notModelled } = sim.send(request);
    if (status !== 200 || notModelled.length > 0) throw new Error(sim.explain(request));
  }
}

const JOBS = {
  /** Microseconds a request, for each shape. */
  send(vendor: Vendor, shapes: Shape[]) {
    const measurements = shapes.map((shape) => {
      const [sim, requests] = [simulatorFor(vendor, shape), requestsTo(shape, REQUESTS)];
      sendAll(sim, requests);
      return () => (timeOf(() => sendAll(sim, requests)) * 1000) / REQUESTS;
    });
    return inTurns(9, ...measurements);
  },

  /** Megabytes of heap after 100,000 requests, and after a million more. */
  memory(vendor: Vendor, shape: Shape) {
    const [sim, requests] = [simulatorFor(vendor, shape), requestsTo(shape, REQUESTS)];
    return [100_000, 1_000_000].map((count) => {
      for (let sent = 0; sent < count; sent += REQUESTS) {
        sendAll(sim, requests);
        sim.advance(Duration.millis(300));
      }
      gc!();
      return process.memoryUsage().heapUsed / 2 ** 20;
    });
  },

  /** Writes each chart's objects to a file, for `synthBare`. */
  save(vendor: Vendor, shape: Shape, file: string) {
    writeFileSync(file, JSON.stringify(buildApp(vendor, shape).charts.map((chart) => chart.toJson())));
    return file;
  },

  /** Milliseconds to construct and synthesize, once, as `cdk8s synth` does. */
  synth(vendor: Vendor, shape: Shape) {
    return timeOf(() => buildApp(vendor, shape, SCRATCH).synth());
  },

  /** The same for the saved objects, as bare ones. */
  synthBare(file: string) {
    const objectsByChart: ApiObjectProps[][] = JSON.parse(readFileSync(file, 'utf8'));
    return timeOf(() => {
      const app = new App({ outdir: SCRATCH });
      objectsByChart.forEach((objects, index) => {
        const chart = new Chart(app, `chart-${index}`);
        objects.forEach((object, id) => new ApiObject(chart, `Object${id}`, object));
      });
      app.synth();
    });
  },

  /** Milliseconds from a new chart: to the simulator's first answer, and through `Testing.synth`. */
  firstAnswer(vendor: Vendor, shape: Shape) {
    const requests = requestsTo(shape, 1);
    const onNewChart = (work: (chart: Chart) => unknown) => () => {
      const chart = buildApp(vendor, shape).node.children[0] as Chart;
      gc!();
      return timeOf(() => work(chart));
    };
    return inTurns(
      7,
      onNewChart((chart) => sendAll(Simulator.fromChart(chart), requests)),
      onNewChart(Testing.synth),
    );
  },

  /** Writes the manifests to a folder. */
  write(vendor: Vendor, shape: Shape, folder: string) {
    buildApp(vendor, shape, folder).synth();
    return folder;
  },
};

const [name, args] = process.argv.slice(2);
console.log(JSON.stringify(Reflect.apply(JOBS[name as keyof typeof JOBS], undefined, JSON.parse(args))));
