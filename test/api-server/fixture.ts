import { afterAll, beforeAll } from 'vitest';
import { ApiServer } from './server';

/** Runs a server around the tests of a file, with the CRDs under the folder that `CRD_FOLDER` names. */
export function apiServerForSuite(): () => ApiServer {
  let server: ApiServer;
  beforeAll(async () => {
    const folder = process.env.CRD_FOLDER;
    if (!folder) throw new Error('Set CRD_FOLDER to a folder with the CRDs of Gateway API, APISIX and GKE.');
    server = await ApiServer.start(folder);
  });
  afterAll(() => server?.stop());
  return () => server;
}
