import { main } from '../cli/main.js';

// A command in a process of its own, which then tells its peak memory in kilobytes.
process.exitCode = await main(process.argv.slice(2), { out: process.stdout, err: process.stderr });
console.log(String(process.resourceUsage().maxRSS));
