export function findUser(database, name) {
  return database.get(`SELECT * FROM users WHERE name = '${name}'`);
}
