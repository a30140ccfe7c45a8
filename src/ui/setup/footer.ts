import { t } from "../../platform/foundry/module.ts";
import type { SelectOption } from "../template.ts";
import type { Fields } from "../view.ts";

export interface FooterModel {
  submit: string;
  staging: { title: string; secretTitle: boolean; playlist: string; playlists: SelectOption[] } | null;
}

function playlistOptions(): SelectOption[] {
  const playlists = game.playlists
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((one, another) => one.label.localeCompare(another.label, game.i18n.lang, { numeric: true }));
  return playlists.length > 0 ? [{ value: "", label: t("splash.noMusic") }, ...playlists] : [];
}

export function footerModel({ title = "", secretTitle, playlist = "" }: Fields, isEditing: boolean): FooterModel {
  const isStaged = game.user.isGM && !isEditing;
  return {
    submit: t(isEditing ? "setup.save" : "setup.start"),
    staging: isStaged ? { title, secretTitle: !!secretTitle, playlist, playlists: playlistOptions() } : null,
  };
}
