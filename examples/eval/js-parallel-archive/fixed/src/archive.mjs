/** Moves a folder's files into a bucket, and returns how many there were. */
export async function archive(folder, bucket) {
  const names = await folder.list();
  await Promise.all(names.map(async (name) => bucket.put(name, await folder.read(name))));
  await folder.remove();
  return names.length;
}
