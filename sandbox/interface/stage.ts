export type Point = { x: number; y: number };
type Listener = (event: any) => void;

// Pixi 7 sends each pointer event under a mouse name too.
const MOUSE_NAMES: Record<string, string[]> = {
  pointerdown: ["mousedown", "rightdown"],
  pointerup: ["mouseup", "rightup"],
  pointermove: ["mousemove", "mousemove"],
};

/** The pointer events of Pixi's root container (pixi.js 7, @pixi/events FederatedPointerEvent). */
export class Stage {
  #listeners: { type: string; listener: Listener; once: boolean }[] = [];

  on(type: string, listener: Listener): this {
    this.#listeners.push({ type, listener, once: false });
    return this;
  }

  once(type: string, listener: Listener): this {
    this.#listeners.push({ type, listener, once: true });
    return this;
  }

  off(type: string, listener: Listener): this {
    this.#listeners = this.#listeners.filter((entry) => entry.type !== type || entry.listener !== listener);
    return this;
  }

  dispatch(nativeEvent: MouseEvent, position: Point): void {
    const { type, button, clientX, clientY, shiftKey } = nativeEvent;
    const names = [type, MOUSE_NAMES[type]?.[button === 2 ? 1 : 0]];
    const event = {
      type,
      button,
      clientX,
      clientY,
      shiftKey,
      nativeEvent,
      getLocalPosition: () => ({ ...position }),
      preventDefault: () => nativeEvent.preventDefault(),
      stopPropagation: () => {},
    };
    for (const entry of this.#listeners.filter((candidate) => names.includes(candidate.type))) {
      if (entry.once) this.off(entry.type, entry.listener);
      entry.listener(event);
    }
  }
}
