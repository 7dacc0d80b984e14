// `sp` in the browser's console: the session, with the camera following its viewpoint.
import type { Seedpath, Viewpoint } from 'seedpath';
import type { App } from './app';
import { fragment } from './page/route';

const STANDING_RANGE_M = 40;

type Call = (...values: never[]) => unknown;

function followedBy<Verb extends Call>(verb: Verb, then: (result: ReturnType<Verb>) => void): Verb {
  return ((...values: never[]) => {
    const result = verb(...values) as ReturnType<Verb>;
    then(result);
    return result;
  }) as Verb;
}

export function consoleSession(app: App): Seedpath {
  const { sp } = app;
  const look = (view: Viewpoint) => {
    // With the option `entity`, it was that which moved.
    if (!view.target) return;
    const target = sp.show(view.target);
    if (target.kind !== 'body') {
      app.go(app.href(view.target));
    } else if (view.mode === 'land') {
      app.go(
        app.href(view.target, {
          lat: view.latitude_deg ?? 0,
          lon: view.longitude_deg ?? 0,
          range: STANDING_RANGE_M,
        }),
      );
    } else {
      app.go(app.href(view.target, { range: Math.round(view.distance_m - target.radius_m) }));
    }
  };
  return {
    ...sp,
    orbit: followedBy(sp.orbit.bind(sp), look),
    land: followedBy(sp.land.bind(sp), look),
    step: followedBy(sp.step.bind(sp), () => app.refresh()),
    open: followedBy(sp.open.bind(sp), ({ world }) =>
      app.go(fragment(`seedpath:${world}/g:milky-way`)),
    ),
  };
}
