/** Moves a folder's files into a bucket, and returns how many there were. */
export async function archive(folder, bucket) {
  const names = await folder.list();
  names.forEach(async (name) => {
    await bucket.put(name, await folder.read(name));
  });
  await folder.remove();
  return names.length;
}
