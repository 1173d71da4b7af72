declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(src: string, dest: string): Promise<void>;
}
