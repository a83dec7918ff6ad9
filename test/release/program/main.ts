// A user's program, written against the first release as its manual describes it. It is never edited:
// if it stops compiling or running, the package has broken a promise. It runs from the folder above `src`.
await import('./embedding.js');
await import('./pathing.js');
await import('./own-rules.js');
await import('./analysis.js');
await import('./watching.js');
await import('./commands.js');
console.log('The program ran to its end.');
