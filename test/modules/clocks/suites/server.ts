import { useServer } from '../../../support/server.js';
import { TestClock } from '../../../support/test-clock.js';

export const clock = new TestClock();
export const server = useServer({ clock });
