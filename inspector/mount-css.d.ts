/** A style sheet as text, as Vite and scripts/build-mount.ts give it. */
declare module '*.css?inline' {
  const text: string;
  export default text;
}
