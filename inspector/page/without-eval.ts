import * as z from 'zod';

// The page's security policy forbids `eval`, which zod would otherwise try.
z.config({ jitless: true });
