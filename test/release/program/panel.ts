// `mountInspector`, which needs a browser. The test bundles this and calls it in a page.
import { battle, battleMachine, type Scenario, Session } from 'battlechart';
import { type MountedInspector, type MountOptions, mountInspector } from 'battlechart/inspector';
import { createActor } from 'xstate';

export function showBoth(scenario: Scenario, left: Element, right: Element): () => void {
  const session = new Session(battle, { scenario });
  const actor = createActor(battleMachine, { input: { scenario } }).start();
  const options: MountOptions = { actor, ruleSet: battle, language: 'ru', theme: 'dark' };
  const mounted: MountedInspector[] = [
    mountInspector(left, { actor: session }),
    mountInspector(right, options),
  ];
  session.send({ type: 'start' });
  actor.send({ type: 'start' });
  return () => {
    for (const inspector of mounted) inspector.unmount();
  };
}
