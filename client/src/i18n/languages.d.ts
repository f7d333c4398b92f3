// What `build/text-plugin.ts` makes of the folders in `locales/`.
declare module 'virtual:languages' {
  /** `calls` are the places of the messages that take arguments. */
  export type Chunk = Record<string, { source: string; calls: number[] }>;

  const languages: Record<
    string,
    { name: string; chunks: Record<string, () => Promise<{ default: Chunk }>> }
  >;
  export default languages;
}
