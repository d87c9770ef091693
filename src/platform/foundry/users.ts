export function canReferee(user: User): boolean {
  return user.isGM && user.active && user.can("SETTINGS_MODIFY");
}

export function isGMConnected(): boolean {
  return game.users.some(canReferee);
}

export function players(): User[] {
  return game.users.filter((user) => !user.isGM);
}
