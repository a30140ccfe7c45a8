// foundry-vtt-types, client/documents/user and client/documents/collections/users.
import { CONST } from "../constants.ts";
import { Document } from "../document.ts";
import { game } from "../globals.ts";
import type { Data } from "../types.ts";
import { WorldCollection } from "../world-collection.ts";

export class User extends Document {
  static override documentName = "User";
  active = false;
  targets = new Set<any>();

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  /** True in every tab of that user. */
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get character(): any {
    return game.actors.get(this._source.character) ?? null;
  }

  hasRole(role: string | number): boolean {
    return this.role >= (typeof role === "string" ? (CONST.USER_ROLES as Data)[role] : role);
  }

  override getUserLevel(user: Data = game.user): number {
    return user === this ? 3 : 0;
  }
}

export class Users extends WorldCollection {
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** The highest role, then the lowest id. It does not ask whether the user is connected. */
  getDesignatedUser(test: (user: User) => unknown): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
