import { useLayoutEffect, useState } from 'preact/hooks';

/** Follows `value` one frame late, so that what is drawn from it delays nothing else. */
export function useNextFrame<Value>(value: Value, identity: unknown = value): Value {
  const [late, setLate] = useState(value);
  useLayoutEffect(() => {
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => setLate(value));
    });
    return () => cancelAnimationFrame(frame);
  }, [identity]);
  return late;
}
