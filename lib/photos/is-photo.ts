/** Goes by what the file claims to be. Some systems give an iPhone's photos no type. */
export function isPhoto(file: File): boolean {
  return file.type.startsWith('image/') || /\.hei[cf]$/i.test(file.name);
}
