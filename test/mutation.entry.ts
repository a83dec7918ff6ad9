// The rules' example tests as one bundle, which vitest.mutation.config.ts makes.
import 'bundled-tests';
