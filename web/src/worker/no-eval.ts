import { config } from 'zod';

// Zod would try `new Function`, which the Content-Security-Policy reports as a violation.
config({ jitless: true });
