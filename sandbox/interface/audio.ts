/** The sandbox has no sounds; it keeps what was asked for (foundry-vtt-types, client/audio/helper). */
export class AudioHelper {
  static readonly played: { src: string; volume?: number; channel?: string; broadcast: boolean }[] = [];

  static async play(data: { src: string }, broadcast: unknown = false): Promise<void> {
    AudioHelper.played.push({ ...data, broadcast: !!broadcast });
  }
}
