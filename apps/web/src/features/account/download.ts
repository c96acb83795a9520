/** Hands the browser a file to save. */
export function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address a moment after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadPersonalData(data: object): void {
  download('ludoteca-data.json', 'application/json', JSON.stringify(data, null, 2));
}
